#include "ui/widgets/common/Banner.h"

#include "core/base/Error.h"
#include "ui/widgets/common/PlainText.h"

#include <QEvent>
#include <QGridLayout>
#include <QScrollArea>
#include <QToolButton>
#include <QWidget>

namespace mw {

namespace {

/// Asks for the room that its content does.
class SnugScrollArea : public QScrollArea {
public:
    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return widget()->heightForWidth(width); }
};

} // namespace

Banner::Banner(QWidget* parent)
    : QFrame(parent), m_label(plainLabel()), m_message(new SnugScrollArea), m_layout(new QGridLayout(this))
{
    setObjectName("banner");
    setAttribute(Qt::WA_NoMousePropagation);
    m_label->setObjectName("message");
    m_message->setWidget(m_label);
    m_label->setAutoFillBackground(false);
    m_message->viewport()->setAutoFillBackground(false);
    m_message->setWidgetResizable(true);
    m_message->setFrameShape(QFrame::NoFrame);
    m_message->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_layout->addWidget(m_message);
    m_layout->setContentsMargins(12, 6, 6, 6);

    parent->installEventFilter(this);
    hide();
}

void Banner::say(const QString& text, const QList<Choice>& choices)
{
    for (QWidget* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    m_label->setText(text.left(1000));
    m_message->ensureVisible(0, 0);
    for (const Choice& choice : choices + QList<Choice>{{"×", [] {}}}) {
        auto* button = new QToolButton(this);
        button->setText(choice.text);
        button->setObjectName(choice.standsOut ? "main" : "");
        button->setAccessibleName(m_buttons.size() == choices.size() ? tr("Close") : choice.text);
        button->setAutoRaise(m_buttons.size() == choices.size());
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, run = choice.run] {
            hide();
            if (const auto failure = failureOf(run))
                say(*failure);
        });
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->show();
        m_buttons.append(button);
    }
    show();
    place();
    raise();
    announce(parentWidget(), text);
}

void Banner::arrange(int width)
{
    int buttonsWidth = 0;
    int widest = 1;
    for (const QWidget* button : std::as_const(m_buttons)) {
        buttonsWidth += button->sizeHint().width() + m_layout->spacing();
        widest = std::max(widest, button->sizeHint().width() + m_layout->spacing());
    }
    const int fitting = std::clamp((width - 24 - m_buttons.back()->sizeHint().width()) / widest, 1, 2);
    // The choices go below the text where they would squeeze it, and into columns where one row is too long.
    const int choices = static_cast<int>(m_buttons.size()) - 1;
    const bool beside = choices == 0 || width - buttonsWidth > fontMetrics().averageCharWidth() * 36;
    const int columns = beside ? choices + 1 : std::min(choices, width - 24 > buttonsWidth ? choices : fitting);
    while (const QLayoutItem* item = m_layout->takeAt(0))
        delete item;
    for (int column = 0; column < std::max(m_layout->columnCount(), columns); ++column)
        m_layout->setColumnStretch(column, column < (beside ? 1 : columns) ? 1 : 0);
    m_layout->addWidget(m_message, 0, 0, 1, beside ? 1 : columns);
    for (int index = 0; index < choices; ++index)
        m_layout->addWidget(m_buttons[index], beside ? 0 : 1 + index / columns, beside ? 1 + index : index % columns);
    m_layout->addWidget(m_buttons.back(), 0, columns);
}

/// A long message scrolls, so that the maze keeps about half of the room.
void Banner::place()
{
    if (isHidden())
        return;
    const int width = parentWidget()->width() - 16;
    m_message->setMaximumHeight(std::max(parentWidget()->height() * 2 / 5, 2 * fontMetrics().lineSpacing()));
    arrange(width);
    const int height = std::max(m_layout->totalHeightForWidth(width), m_layout->totalMinimumSize().height());
    setGeometry(8, parentWidget()->height() - height - gap, width, height);
    m_layout->activate();
    // A bar that came by itself would narrow the text, which would then need it for good.
    const bool scrolls = m_label->heightForWidth(m_message->width()) > m_message->height();
    m_message->setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_message->setFocusPolicy(scrolls ? Qt::TabFocus : Qt::NoFocus);
    m_message->setAccessibleName(scrolls ? m_label->text() : QString());
    emit coverChanged(height + gap);
}

bool Banner::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace mw
