#include "ui/widgets/FormDialog.h"

#include <QPushButton>

namespace mw {

QSpinBox* spinBox(int lowest, int highest, int value, const QString& lowestText)
{
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setSpecialValueText(lowestText);
    return box;
}

QComboBox* comboBox(const QStringList& items, int current)
{
    auto* box = new QComboBox;
    box->addItems(items);
    box->setCurrentIndex(current);
    return box;
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText) : QDialog(parent)
{
    setWindowTitle(title);
    if (!acceptText.isEmpty())
        m_buttons->addButton(QDialogButtonBox::Ok)->setText(acceptText);
    m_buttons->addButton(acceptText.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_buttons);
}

bool FormDialog::event(QEvent* event)
{
    const bool handled = QDialog::event(event);
    // Qt's least height for a window takes no account of text that wraps, and lets it overlap its neighbours.
    if ((event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) && layout()->hasHeightForWidth())
        setMinimumHeight(layout()->totalMinimumHeightForWidth(width()));
    return handled;
}

QPushButton* FormDialog::addButton(const QString& text, const std::function<void()>& clicked)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, clicked);
    return button;
}

void FormDialog::setAcceptable(bool acceptable)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(acceptable);
}

} // namespace mw
