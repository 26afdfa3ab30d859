#pragma once

#include "ui/model/program/ProgramEditor.h"
#include "ui/widgets/program/LineList.h"
#include "ui/widgets/program/Prompt.h"
#include "ui/widgets/program/QueueModel.h"

#include <QFrame>

class QLabel;

namespace mw {

/// The command list and its prompt: a view of a ProgramEditor.
class Terminal : public QFrame {
    Q_OBJECT

public:
    Terminal();

    void setEditor(ProgramEditor* editor);
    void focusPrompt() { m_prompt->setFocus(); }
    /// Opens the current line for typing.
    void editLine();
    /// On the line that the run has reached, or else the caret's.
    void toggleBreakpoint();

signals:
    void left();

private:
    void refresh();
    void showSelection();
    void passOnSelection();
    void submit();
    bool showingErrors(const std::function<void()>& work);

    QPointer<ProgramEditor> m_editor;
    QueueModel m_model;
    LineList* m_list;
    Prompt* m_prompt = new Prompt;
    QLabel* m_error;
    bool m_syncing = false;
};

} // namespace mw
