#pragma once

#include "core/language/Allowance.h"
#include "ui/model/play/Player.h"
#include "ui/model/profile/Profile.h"
#include "ui/model/program/Offers.h"

namespace mw {

/// Every edit that a view of the queue can make, with the selection that all views share. A refusal throws an Error.
class ProgramEditor : public QObject {
    Q_OBJECT

public:
    ProgramEditor(Player& player, const Profile& profile);

    Player& player() const { return m_player; }
    const Program& queue() const { return m_player.game().queue(); }
    /// The queue or, where that is empty, the play so far.
    Program programToKeep() const { return queue().isEmpty() ? m_player.session().programSoFar() : queue(); }
    /// The words that may be typed in this level.
    QStringList vocabulary() const;

    Offers offersAt(int row) const;

    /// The row after which new lines go: -1 for the top, and nothing for the end.
    std::optional<int> caret() const { return m_caret; }
    int insertionRow() const { return m_caret ? *m_caret + 1 : static_cast<int>(queue().size()); }
    void setCaret(std::optional<int> row);
    /// The rows that the user has picked or, without any, the caret's. Empty while a run is on show.
    QList<RowRange> selection() const;
    bool hasSelection() const { return !selection().isEmpty(); }
    /// Puts the caret on the last of them.
    void select(const QList<RowRange>& ranges);
    void selectAll();
    /// Whole statements; all of the queue where nothing is selected.
    Program selectedLines() const;

    /// What a command's key gives: where no move is allowed, up, left and right are `forward` and the turns.
    std::optional<Command> commandFor(Command wanted) const;
    /// Whether the keys of the four moves give the turns and the step that lead that way, as they do on other shapes
    /// than squares. A block limit calls for loops, in which a line has no one facing, so there they do not.
    bool steersByArrows() const;
    void issue(Command wanted);
    /// Queues the lines at the caret, or in direct play acts them out, with any macros that they call.
    void enter(Program lines, Help help = Help::None);
    /// As at the prompt, where `}` steps out of a block and `else` extends one.
    void enterText(const QString& text);
    /// What a click in a palette does. Statements go in at the caret, but a `def` goes above the program; a term goes
    /// into the nearest slot that suits it.
    void take(const Offer& offer);
    /// Whole statements, so that they stand before that row. The caret goes into them if they are a block.
    void insertAt(int row, const Program& lines);
    /// The selected statements or, without any, the whole queue.
    void wrapSelection(const Line& opener);
    void setValue(int row, Part part, const Expression& value);
    /// The caret stays with its line.
    void change(const Splice& splice);
    void replaceLine(int row, const QString& text);
    void replaceAll(const Program& program);
    /// As the Player's, but it tells what the queue would need where the level no longer allows that.
    void playOrPause();
    /// With nothing selected, the last line.
    void deleteSelection();
    void clear();
    /// The rows that a move or a wrap would take.
    RowRange selectedStatements() const;
    /// So that it stands before that row.
    void moveSelectionTo(int row);
    void moveSelectionBy(int rows);

    /// The lines with the macros that they call, for running apart from the queue.
    Program standalone(const Program& lines) const { return withMacrosFor(lines, {}); }

signals:
    void selectionChanged();
    /// Comes just before the Error that refuses an edit or a run. `retry` tries it again, once the level allows that.
    void forbidden(const mw::Allowance& needed, const std::function<void()>& retry);

private:
    void requireAllowed(const Program& lines, const std::function<void()>& retry);
    void insert(const Program& lines, int blocksOpened, Help help);
    void extendBlock(const Program& lines, int endRow);
    void shiftCaret(const Splice& splice);
    void followQueue();
    Program withMacrosFor(const Program& lines, const Program& program) const;
    void putInNearestSlot(const Offer& offer);
    int rowBelowDefs() const;
    std::optional<int> endOfOpenBlock() const;
    QStringList knownCalls() const;

    Player& m_player;
    const Profile& m_profile;
    mutable std::optional<Fit> m_fit; ///< Of the level in play, once it has been asked for.
    std::optional<int> m_caret;
    QList<RowRange> m_picked;
};

} // namespace mw
