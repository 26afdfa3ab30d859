#pragma once

#include "core/play/Failure.h"
#include "ui/model/play/Player.h"

namespace mw {

/// The last run's failure, for as long as its program is there to be mended or can be brought back.
class FailureWatch : public QObject {
    Q_OBJECT

public:
    explicit FailureWatch(Player& player);

    const std::optional<Failure>& failure() const { return m_failure; }
    /// The row of the queue that failed; -1 where the queue does not hold it.
    int row() const;
    /// Whether the run has used up its list, or changed the maze, so that one Undo would make way for another try.
    bool canTakeBack() const;

    /// Whether the run changed the maze or reached a flag, and so counts towards the stars.
    bool costsCommands() const;

signals:
    /// A list has ended on a new checkpoint, which is no failure.
    void reachedFlag();
    void failed();
    /// A plain list was stopped on its way, and has left the queue.
    void listStopped();

private:
    void explain(Outcome outcome);
    void forgetIfOutdated();
    bool isWorldAsBefore() const;

    Player& m_player;
    std::optional<Failure> m_failure;
    Program m_program;
    int m_maze = 0;
    BotState m_botBefore; ///< These two are as the run began.
    CellsHash m_cellsBefore{};
    int m_countedBefore = 0;
};

} // namespace mw
