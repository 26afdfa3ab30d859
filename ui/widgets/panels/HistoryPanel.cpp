#include "ui/widgets/common/Theme.h"
#include "ui/widgets/panels/Panels.h"

#include <QUndoGroup>
#include <QUndoView>

namespace mw {
namespace {

class HistoryPanel : public Panel {
public:
    HistoryPanel() : Panel({290, 130})
    {
        addList(m_view, Text::tr("History"));
        m_view->setEmptyLabel(Text::tr("Start"));
        m_view->setUniformItemSizes(true);
        m_view->setIconSize({13, 13});
        m_view->setFocusPolicy(Qt::StrongFocus);
        // A click takes the focus first, which commits a field that is being typed in, and then gives it back.
        connect(m_view, &QUndoView::clicked, this, [this] { current()->view().setFocus(); });

        m_view->setGroup(&m_group);
    }
    ~HistoryPanel() override { m_view->setGroup(nullptr); }

private:
    void resizeEvent(QResizeEvent*) override
    {
        QMetaObject::invokeMethod(
            m_view, [this] { m_view->scrollTo(m_view->currentIndex()); }, Qt::QueuedConnection);
    }

    void refresh(Tab& tab) override
    {
        if (m_group.activeStack() != &tab.history()) {
            m_view->setCleanIcon(tab.mode() == Mode::Edit ? themedIcon("saved") : QIcon());
            m_group.addStack(&tab.history());
            m_group.setActiveStack(&tab.history());
        }
        m_view->setEnabled(tab.mode() == Mode::Edit || !tab.player().isLocked());
    }

    QUndoGroup m_group;
    QUndoView* m_view = new QUndoView;
};

} // namespace

Panel* makeHistoryPanel()
{
    return new HistoryPanel;
}

} // namespace mw
