#pragma once

#include "ui/model/profile/Profile.h"
#include "ui/widgets/common/Actions.h"
#include "ui/widgets/tabs/Tab.h"

#include <QBoxLayout>
#include <QPointer>

class QListView;
class QToolButton;

namespace mw {

class EventLog;
class ProgramPane;
class Workspace;
struct Comparison;
struct Marks;

/// The content of a dock. One panel serves every tab.
class Panel : public QWidget {
public:
    /// The size is for a usual font. It grows with a taller one, and its width with a wider one too.
    explicit Panel(QSize wanted);
    QSize sizeHint() const override;
    /// Called after anything has changed, so it must be cheap where nothing of its own has.
    void present(Tab& tab);

protected:
    virtual void refresh(Tab& tab) = 0;
    virtual void attach(Tab&) {}
    /// The tab that it last showed. While the panel is hidden, there may be none.
    Tab* current() const { return m_tab; }
    QVBoxLayout& column() { return *m_column; }
    void addList(QListView* list, const QString& name);
    /// Returns the area that scrolls it.
    QWidget* addScrolling(QWidget* content);
    static QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextOnly);

private:
    QSize m_wanted;
    QVBoxLayout* m_column;
    QPointer<Tab> m_tab;
};

Panel* makeTilePalette(const Settings& settings, ToolState& toolState, Actions& actions);
Panel* makeLevelsPanel(Workspace& workspace, const Settings& settings, Profile& profile, Actions& actions);
Panel* makeCommandsPanel(ProgramPane& pane, const Settings& settings, Actions& actions);
Panel* makeBotPanel(Actions& actions);
Panel* makePropertiesPanel(Actions& actions);
Panel* makeCheckPanel(Workspace& workspace, const Settings& settings);
Panel* makeHistoryPanel();
Panel* makeLogPanel(const EventLog& log);
/// Students by levels. A click replays that attempt in a tab.
QWidget* makeMarksPanel(const Marks& marks, Workspace& workspace);
/// Mazes by bots. A click replays that run in a tab.
QWidget* makeComparisonPanel(const Comparison& comparison, Workspace& workspace);
/// A picture of each file's maze. Choosing one opens it, in place of the one before.
QWidget* makeFolderPanel(const QStringList& files, Workspace& workspace, const Look& look);

} // namespace mw
