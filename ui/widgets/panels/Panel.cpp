#include "ui/widgets/panels/Panels.h"

#include <QListView>
#include <QScrollArea>
#include <QToolButton>

namespace mw {

Panel::Panel(QSize wanted) : m_wanted(wanted), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(6, 2, 6, 4);
    m_column->setSpacing(5);
}

QSize Panel::sizeHint() const
{
    constexpr qreal usualLineHeight = 15;
    constexpr qreal usualDigitWidth = 8.2;
    const qreal taller = fontMetrics().height() / usualLineHeight;
    const qreal wider = QFontMetricsF(font()).horizontalAdvance('0') / usualDigitWidth;
    return {qRound(m_wanted.width() * std::max(taller, wider)), qRound(m_wanted.height() * taller)};
}

void Panel::present(Tab& tab)
{
    if (m_tab != &tab) {
        if (m_tab)
            m_tab->disconnect(this);
        m_tab = &tab;
        attach(tab);
    }
    refresh(tab);
}

void Panel::addList(QListView* list, const QString& name)
{
    list->setAccessibleName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(40);
    list->viewport()->setBackgroundRole(QPalette::Window);
    m_column->addWidget(list, 1);
}

QWidget* Panel::addScrolling(QWidget* content)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_column->addWidget(scroller);
    return scroller;
}

QToolButton* Panel::buttonFor(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace mw
