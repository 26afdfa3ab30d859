#include "ui/model/play/EventLog.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/panels/Panels.h"

#include <QListView>
#include <QScrollBar>
#include <QStringListModel>

namespace mw {
namespace {

class LogPanel : public Panel {
public:
    explicit LogPanel(const EventLog& log) : Panel({300, 120}), m_log(log)
    {
        m_view->setAccessibleName(Text::tr("Log"));
        m_view->setFont(terminalFont());
        m_view->setUniformItemSizes(true);
        m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_view->setModel(&m_model);
        connect(m_view->verticalScrollBar(), &QScrollBar::rangeChanged, m_view, &QListView::scrollToBottom);
        column().addWidget(m_view);
    }

private:
    void refresh(Tab&) override
    {
        if (m_model.stringList() != m_log.recentLines()) {
            m_model.setStringList(m_log.recentLines());
            m_view->scrollToBottom();
        }
    }

    const EventLog& m_log;
    QStringListModel m_model;
    QListView* m_view = new QListView;
};

} // namespace

Panel* makeLogPanel(const EventLog& log)
{
    return new LogPanel(log);
}

} // namespace mw
