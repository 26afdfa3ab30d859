#pragma once

#include "core/solver/CratePaths.h"
#include "core/solver/Estimate.h"

namespace mw {

/// Lower bounds on a route that pushes crates onto every plate, or one into a pit, and then goes to the end.
/// Each has a leg for every crate, as the one that is pushed first.
class CrateWork {
public:
    /// While the gates are closed.
    using CrateFinder = std::function<std::vector<int>(QPoint crate)>;
    /// `toEndWithPits` and `toEndWithGates` are the distances to the end on those premises. The terrain and the maze
    /// must outlive this.
    CrateWork(const Terrain& terrain, const RelaxedMaze& maze, Layouts::Span span, CrateFinder findDistances,
              const std::vector<int>& toEndWithPits, const std::vector<int>& toEndWithGates);

    using Crates = QVarLengthArray<QPoint, 8>;
    Crates cratesOf(const Layout& layout) const;
    Legs toOpenGates(const Crates& crates);
    /// The pushes for the gates with the walks round each crate. Walks can serve two crates, so this is only a guess.
    int guessAtGates(const Crates& crates) const { return bestAssignment(m_pushesAndWalks, crates); }
    Legs toFillPit(const Crates& crates);
    qint64 bytes() const { return m_bytes; }

private:
    /// For each plate, the cost of bringing a crate there from each cell.
    using PlateCosts = std::vector<std::vector<int>>;

    /// A measure of how far the bot has still to go, which no move lowers by more than one. A route is at least as long
    /// as the measure at its beginning, with all that its pushes fail to lower it by: their detours.
    struct Gauge {
        std::vector<int> toGo; ///< By pose.
        PlateCosts detours;
    };

    void addGauge(std::vector<int> toGo, const QList<QPoint>& plates);
    int leastBeside(const std::vector<int>& toEnd, QPoint cell) const;
    int detourOf(const std::vector<int>& toGo, QPoint crate, Direction way) const;
    int bestAssignment(const PlateCosts& costs, const Crates& crates) const;
    int tourFrom(QPoint crate, Crates untouched);
    const std::vector<int>& distancesTo(QPoint crate);

    const Grid& m_grid;
    const RelaxedMaze& m_maze;
    CrateFinder m_findDistances;
    CratePaths m_paths;

    PlateCosts m_pushes;
    PlateCosts m_pushesAndWalks;
    std::vector<Gauge> m_gauges;
    std::vector<int> m_toAnyPlate; ///< With the walks round the crate and the way to the end, as is the next.
    std::vector<int> m_toAnyPit;
    int m_afterPlates = unreachable;
    std::vector<std::vector<int>> m_toCells;
    qint64 m_bytes = 0;
};

} // namespace mw
