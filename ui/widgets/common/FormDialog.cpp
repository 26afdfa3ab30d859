#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/Theme.h"

#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>
#include <QSettings>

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
    m_columns->addLayout(m_form, 1);
    layout->addLayout(m_columns, 1);
    layout->addWidget(m_buttons);
    constexpr int leastLetters = 50; // Or a dialog with one field would be too narrow for its title, and for a name.
    layout->addStrut(fontMetrics().averageCharWidth() * leastLetters);
}

QLabel* FormDialog::addHeading(const QString& text)
{
    QLabel* heading = plainLabel(text, false);
    heading->setFont(scaledFont(1, QFont::Bold));
    heading->setContentsMargins(0, m_form->rowCount() > 0 ? fontMetrics().height() / 2 : 0, 0, 0);
    m_form->addRow(heading);
    return heading;
}

void FormDialog::relabel(QWidget* field, const QString& label)
{
    qobject_cast<QLabel*>(m_form->labelForField(field))->setText(label);
    field->setAccessibleName(withoutMnemonic(label));
}

/// The first field that takes the focus has it when the dialog opens.
void FormDialog::offerFocus(QWidget* field)
{
    if (!focusWidget() && (field->focusPolicy() & Qt::TabFocus) != 0)
        field->setFocus();
}

void FormDialog::rememberFields(const QString& group, const QMap<QString, QWidget*>& fields)
{
    m_settingsGroup = group;
    m_remembered = fields;
    QSettings settings;
    settings.beginGroup(group);
    for (const QString& key : settings.childKeys()) {
        QWidget* field = fields.value(key);
        if (auto* box = qobject_cast<QComboBox*>(field))
            box->setCurrentIndex(std::clamp(settings.value(key).toInt(), 0, box->count() - 1));
        else if (field)
            field->metaObject()->userProperty().write(field, settings.value(key));
    }
    connect(this, &QDialog::accepted, this, &FormDialog::storeFields);
}

void FormDialog::storeFields() const
{
    QSettings settings;
    settings.beginGroup(m_settingsGroup);
    for (const auto& [key, field] : m_remembered.asKeyValueRange()) {
        if (field->isEnabled())
            settings.setValue(key, field->inherits("QComboBox") ? field->property("currentIndex")
                                                                : field->metaObject()->userProperty().read(field));
    }
}

bool FormDialog::event(QEvent* event)
{
    const bool handled = QDialog::event(event);
    // Qt's least height for a window takes no account of text that wraps, and lets it overlap its neighbours.
    if ((event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) && layout()->hasHeightForWidth())
        setMinimumHeight(layout()->totalMinimumHeightForWidth(width()));
    return handled;
}

void FormDialog::onAnyChange(const std::function<void()>& changed)
{
    for (int row = 0; row < m_form->rowCount(); ++row) {
        const QLayoutItem* item = m_form->itemAt(row, QFormLayout::FieldRole);
        QWidget* field = item ? item->widget() : nullptr;
        if (auto* box = qobject_cast<QComboBox*>(field))
            connect(box, &QComboBox::currentIndexChanged, this, changed);
        else if (auto* number = qobject_cast<QSpinBox*>(field))
            connect(number, &QSpinBox::valueChanged, this, changed);
        else if (auto* line = qobject_cast<QLineEdit*>(field))
            connect(line, &QLineEdit::textChanged, this, changed);
        else if (auto* button = qobject_cast<QAbstractButton*>(field))
            connect(button, &QAbstractButton::toggled, this, changed);
    }
}

QPushButton* FormDialog::addButton(const QString& text, const std::function<void()>& clicked)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, clicked);
    return button;
}

QPushButton* FormDialog::addMainButton(const QString& text, const std::function<void()>& clicked)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ApplyRole);
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, clicked);
    return button;
}

void FormDialog::setAcceptable(bool acceptable)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(acceptable);
}

} // namespace mw
