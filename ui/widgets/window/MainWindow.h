#pragma once

#include "ui/model/play/EventLog.h"
#include "ui/widgets/common/Actions.h"
#include "ui/widgets/program/ProgramPane.h"
#include "ui/widgets/tabs/Workspace.h"
#include "ui/widgets/window/Docks.h"

#include <QMainWindow>

namespace mw {

class StatusBar;

/// Wires tabs, panels and actions together, and holds no logic of theirs.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window with these files, or else with those of last time, and offers back unsaved work.
    void launch(const QStringList& files, Mode mode);
    void logTo(const QString& path) { m_log.writeTo(path); }

    Settings& settings() { return m_settings; }
    ToolState& toolState() { return m_toolState; }
    Profile& profile() { return m_profile; }
    Actions& actionTable() { return m_actions; }
    Workspace& workspace() { return *m_workspace; }
    Docks& docks() { return m_docks; }
    ProgramPane& programPane() { return *m_programPane; }
    Tab& tab() { return m_workspace->tab(); }
    Document& document() { return tab().document(); }
    Editor& editor() { return tab().editor(); }
    Player& player() { return tab().player(); }
    ProgramEditor& program() { return tab().program(); }
    bool isEditing() { return tab().mode() == Mode::Edit; }
    /// Whether the pack or the course has a level so many steps on from this one.
    bool hasLevelAt(int step) { return levelAt(step).has_value(); }
    /// Goes there, if it has.
    void stepLevel(int step);
    /// The course has its map, and its first chapter no need of a history; but the user's own choice comes first.
    bool showsPanel(Option option);
    void resetLayout();

signals:
    /// The user wants the program to end and start again, as a new language needs.
    void restartWanted();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    std::optional<int> levelAt(int step);
    void followTheme();
    void addDocks();
    void adopt(Tab* added);
    void switchTab();
    void refresh();

    Settings m_settings;
    Profile m_profile;
    ToolState m_toolState;
    Speaker m_speaker{m_settings};
    Actions m_actions{*this};
    EventLog m_log;
    Workspace* m_workspace;
    ProgramPane* m_programPane = nullptr;
    Docks m_docks{*this};
    QPointer<Tab> m_current;
    StatusBar* m_statusBar;
    std::function<void()> m_refreshToolBar;
    QByteArray m_firstLayout;
    std::optional<std::pair<bool, int>> m_theme; ///< Whether it is dark, and the size of its text.
    bool m_refreshing = false;
};

} // namespace mw
