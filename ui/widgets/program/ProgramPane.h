#pragma once

#include "ui/widgets/common/Actions.h"
#include "ui/widgets/program/DebuggerView.h"
#include "ui/widgets/program/ProgramViewer.h"

class QLabel;
class QStackedLayout;
class QPushButton;

namespace mw {

/// The program in the view that the user has chosen, with the debugger and the buttons that all views share.
class ProgramPane : public QWidget {
    Q_OBJECT

public:
    ProgramPane(Actions& actions, Settings& settings);

    void setListing(Listing* listing);

    /// Makes the views anew, since each has measured its font.
    void followTextSize();

    /// Goes to the terminal, if need be.
    void focusPrompt();
    /// In the terminal, opens the current line for typing; among blocks, asks which part of it to change.
    void editLine();
    /// Asks which block to wrap the selection in.
    void offerWrappers();
    /// On the line that the run has reached, or else the caret's.
    void toggleBreakpoint();
    /// The selected lines, or the whole program where it is shown as Python.
    QString textToCopy() const;

signals:
    /// The keys should go back to the maze.
    void left();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    ProgramViewer& viewer();
    ProgramViewer* makeViewer(ProgramView view);
    void addEditBar();
    void refresh();
    void showRefusal(const QString& message);

    Actions& m_actions;
    Settings& m_settings;
    QPointer<Listing> m_listing;
    std::array<ProgramViewer*, programViewNames.spellings.size()>
        m_viewers{}; ///< Each is made when it is first wanted.
    QStackedLayout* m_stack;
    QLabel* m_error;
    DebuggerView* m_debugger;
    QWidget* m_editBar = nullptr;
    QPushButton* m_wrap = nullptr;
    QPushButton* m_bin = nullptr;
};

} // namespace mw
