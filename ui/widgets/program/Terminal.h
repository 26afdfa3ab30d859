#pragma once

#include "ui/widgets/program/LineList.h"
#include "ui/widgets/program/Prompt.h"
#include "ui/widgets/program/QueueModel.h"

#include <QFrame>

class QLabel;

namespace mw {

/// The command list and its prompt. Its editing functions work on the selected lines, and throw an Error for a refusal.
class Terminal : public QFrame {
    Q_OBJECT
public:
    explicit Terminal(const Profile& profile);

    void setPlayer(Player* player);
    void focusPrompt() { m_prompt->setFocus(); }
    bool hasSelection() const;
    /// Whole statements; all of the queue where nothing is selected.
    Program selectedLines() const;
    void selectAll();
    void clearSelection();
    /// With nothing selected, the last line.
    void deleteLines();
    void moveLines(int rows);
    void editLine();
    void toggleBreakpoint();
    /// Wraps the selected lines in the block, or adds it empty.
    void addBlock(const Line& opener);
    void addElse();

signals:
    void left();
    void selectionChanged();

private:
    void refresh();
    void showCaret();
    void submit();
    void enterText(const QString& text);
    void replaceLine(int row, const QString& text);
    void moveSelectionTo(int row);
    void select(RowRange rows);
    RowRange selectedStatements() const;
    std::optional<int> endOfOpenBlock() const;
    QStringList knownCalls() const;
    bool showingErrors(const std::function<void()>& work);

    const Profile& m_profile;
    QPointer<Player> m_player;
    QueueModel m_model;
    LineList* m_list;
    Prompt* m_prompt = new Prompt;
    QLabel* m_error;
    bool m_syncing = false;
    bool m_pickedByUser = false;
};

} // namespace mw
