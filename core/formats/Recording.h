#pragma once

#include "core/play/Game.h"

#include <QJsonObject>

namespace mw {

inline constexpr const char* replayFormat = "mazewright-replay";
inline constexpr int ticksPerSecond = 60;

/// Anything that a player can do to a game. Feeding the same moves to a fresh game gives the same game.
struct Move {
    enum class Kind : std::uint8_t {
        Edit,  ///< Applies `splice` to the queue.
        Run,   ///< Begins a run of the queue.
        Drive, ///< Begins a direct run of the lines that `splice` inserts.
        Seek,  ///< Moves the run to step `number`.
        End,   ///< Ends the run where it stands.
        Restart,
        Undo,
        Redo,
        Hint,
        Maze,  ///< Shows maze `number` of a program level.
        Place, ///< Puts the bot on `cell`, for a designer's trial.
        Guess, ///< In a prediction, says that the bot will stop on `cell`.
    };

    Kind kind = Kind::End;
    int number = 0;
    Splice splice;
    Help help = Help::None;
    int tick = 0;
    QPoint cell;
};

/// The end that playing a recording must reach.
struct Ending {
    Outcome outcome = Outcome::Finished;
    int commands = 0;
    QPoint position;

    bool operator==(const Ending&) const = default;
};

struct Recording {
    Level level;
    Program queue;                             ///< As it was before the first move.
    QList<Move> moves;                         ///< In order; several may share a tick.
    std::optional<QByteArrayList> botRequests; ///< In place of moves, what an external bot asked for.
    Ending ending;

    int lastTick() const { return moves.isEmpty() ? 0 : moves.back().tick; }
};

Recording readRecording(const QJsonObject& object);
void appendRecording(QByteArray& out, const Recording& recording, int depth);
QByteArray writeRecording(const Recording& recording);

} // namespace mw
