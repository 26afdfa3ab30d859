#include "ui/widgets/Banner.h"

#include "ui/widgets/Prompts.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QToolButton>

namespace mw {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(plainLabel()), m_layout(new QHBoxLayout(this))
{
    setObjectName("banner");
    setAttribute(Qt::WA_NoMousePropagation);
    m_label->setObjectName("message");
    m_layout->setContentsMargins(12, 6, 6, 6);
    m_layout->addWidget(m_label, 1);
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
    for (const Choice& choice : choices + QList<Choice>{{"×", [] {}}}) {
        auto* button = new QToolButton;
        button->setText(choice.text);
        button->setAccessibleName(m_buttons.size() == choices.size() ? tr("Close") : choice.text);
        button->setAutoRaise(m_buttons.size() == choices.size());
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, run = choice.run] {
            hide();
            if (const auto failure = failureOf(run))
                say(*failure);
        });
        m_layout->addWidget(button);
        button->show();
        m_buttons.append(button);
    }
    place();
    show();
    raise();
    announce(parentWidget(), text);
}

void Banner::place()
{
    const int width = parentWidget()->width() - 16;
    const int height = std::max(m_layout->heightForWidth(width), m_layout->minimumSize().height());
    setGeometry(8, parentWidget()->height() - height - 4, width, height);
}

bool Banner::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace mw
