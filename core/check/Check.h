#pragma once

#include "core/level/Waypoint.h"
#include "core/solver/Solver.h"

namespace mw {

struct Finding {
    enum class Kind : std::uint8_t {
        NoStart,
        NoGoal,
        UnpairedPortal,
        OutOfReach,
        DoorWithoutKey,
        TooLittleAmmo,
        Unsolvable,
        TrappedCheckpoint,
        SolutionFails,
        LimitTooLow,
        BadTask,
        SealedFloor,
        Undecided,
        UnusedMazes,
        Needless,
        CanGetStuck,
        Remedy
    };

    Kind kind = Kind::Unsolvable;
    QString message;
    std::optional<QPoint> cell;
    int maze = 0;

    /// A remark fails nothing.
    bool isRemark() const { return kind >= Kind::SealedFloor; }
};

inline constexpr Names<Finding::Kind, 17> findingNames{
    {"no-start", "no-goal", "unpaired-portal", "out-of-reach", "door-without-key", "too-little-ammo", "unsolvable",
     "trapped-checkpoint", "solution-fails", "limit-too-low", "bad-task", "sealed-floor", "undecided", "unused-mazes",
     "needless", "can-get-stuck", "remedy"}};

/// More than this are summed up, so that a huge maze gives a short list.
constexpr int mostFindingsOfAKind = 20;

/// The finding as one of that maze, which its message names where the level has several.
Finding inMaze(Finding finding, const Level& level, int maze);

/// What helps to judge how hard a maze is.
struct MazeStatistics {
    int routeLength = 0; ///< In cells.
    int decisions = 0;   ///< Cells on the route with more than one way onward.
    int deadEnds = 0;
    qint64 loops = 0;
    std::optional<double> rating;
};

struct CheckReport {
    QList<Finding> findings;
    Solution solution;
    Waypoints route;
    MazeStatistics statistics;

    bool hasProblems() const { return !std::ranges::all_of(findings, &Finding::isRemark); }
};

/// Checks every maze of the level. The solution, route and statistics are those of `shownMaze`.
CheckReport checkLevel(const Level& level, const Task& task = {}, int shownMaze = 0);

} // namespace mw
