#pragma once

#include "core/language/Run.h"
#include "core/language/Splice.h"

namespace mw {

/// Who chose a command. Each is more help than the one before.
enum class Help : std::uint8_t { None, Assisted, Autopilot };
inline constexpr Names<Help, 3> helpNames{{"none", "assisted", "autopilot"}};

/// The sum of all that was not taken back. An attempt is the commands from one return to the checkpoint to the next.
struct Tally {
    int commands = 0;
    int counted = 0; ///< Towards stars: all commands but those of attempts that gained nothing.
    int attemptCommands = 0;
    bool attemptGained = false; ///< A new checkpoint, or a change to the world.
    Help help = Help::None;
    bool wasPlaced = false;      ///< Play did not begin at the start.
    std::optional<QPoint> guess; ///< In a prediction, where the player says that the bot will stop.

    bool operator==(const Tally&) const = default;
};

/// A reversible change to a Game. Applying or reverting it cannot fail.
struct GameChange {
    struct Side {
        BotState bot;

        Tally tally;
        Splice splice; ///< What turns the other side's queue into this one's.
    };

    int maze = 0;
    CellEdits edits;
    Side before;
    Side after;

    bool altersQueue() const { return after.splice.inserted != before.splice.inserted; }
    bool altersWorld() const { return after.bot != before.bot || !edits.isEmpty(); }
    bool isEmpty() const { return !altersWorld() && after.tally == before.tally && !altersQueue(); }
};

/// A level in play: its world and its queue. The `plan` functions are pure: each gives a change or throws a refusal.
class Game {
public:
    Game() = default;
    explicit Game(Level level, Program queue = {});

    const Level& level() const { return m_level; }
    const World& world() const { return m_world; }
    const Program& queue() const { return m_queue; }
    const Tally& tally() const { return m_tally; }
    int maze() const { return m_maze; }
    const LineCounts& counts() const { return m_counts; }
    int blocks() const { return m_counts.blocks; }
    bool isWon() const { return m_world.bot().fate == Fate::Won; }
    bool hasControls() const { return m_counts.controls > 0; }
    /// A plain list leaves the queue as it runs; a program stays, to be mended.
    bool keepsQueue() const { return hasControls() || m_level.needsOneRun(); }
    /// Empty where the level can be played.
    const QString& whyDraft() const { return m_whyDraft; }

    /// Throws unless the bot can be given these lines now.
    void checkRunnable(const Program& program) const;

    GameChange planEdit(const Splice& splice, Help help) const;
    /// Ends the run where it stands, as if the program had run out there.
    /// A direct run leaves the queue alone, and the bot where it is unless it fell.
    GameChange planRunEnd(const Run& run, bool direct, Help help) const;
    GameChange planRestart() const;
    /// The maze is as it began, but the cell is the bot's place and its checkpoint. The queue stays.
    GameChange planPlacing(QPoint cell) const;
    GameChange planGuess(QPoint cell) const;

    void apply(const GameChange& change) { become(change.maze, change.edits, change.after); }
    void revert(const GameChange& change) { become(change.maze, reversed(change.edits), change.before); }
    /// Between the runs of a program level every maze is untouched, so this is no change to undo.
    void showMaze(int maze);

private:
    GameChange unchanged() const;
    void hideGoals();
    void addSplice(GameChange& change, const Splice& splice) const;
    void become(int maze, const CellEdits& edits, const GameChange::Side& side);

    Level m_level;
    QString m_whyDraft;
    World m_world;
    int m_maze = 0;
    Program m_queue;
    Tally m_tally;
    LineCounts m_counts; ///< Of the queue.
};

} // namespace mw
