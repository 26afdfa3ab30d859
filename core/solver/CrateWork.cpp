#include "core/solver/CrateWork.h"

#include <bit>

namespace mw {

namespace {

constexpr int mostPlatesAssigned = 6;
constexpr int mostPlates = 64; // More are left out, which only lowers the bound.
constexpr int mostCratesInTour = 4;
constexpr int longestDetour = 2;

int oneEach(QPoint, Direction)
{
    return 1;
}

} // namespace

CrateWork::CrateWork(const Terrain& terrain, const RelaxedMaze& maze, AidedDistanceFinder findDistances,
                     const std::vector<int>& toEndWithPits, const std::vector<int>& toEndWithGates)
    : m_grid(terrain.grid), m_maze(maze), m_findDistances(std::move(findDistances)), m_toEnd(toEndWithGates),
      m_toCells(m_grid.cellCount())
{
    const CrateFloor& floor = maze.crateFloor();
    QList<CrateFloor::End> pits;
    for (const QPoint pit : floor.fillablePits())
        pits.append({pit, leastBeside(toEndWithPits, pit)});
    m_toAnyPit = floor.costsTo(pits, oneEach);

    QList<CrateFloor::End> plates;
    for (const QPoint plate : m_grid.positions(Tile::Plate) + m_grid.positions(Tile::CrateOnPlate)) {
        plates.append({plate, leastBeside(m_toEnd, plate)});
        m_afterPlates = std::min(m_afterPlates, plates.back().cost);
        if (plates.size() > mostPlates)
            continue;
        m_pushes.push_back(floor.costsTo({{plate}}, oneEach));
        m_detours.push_back(
            floor.costsTo({{plate}}, [this](QPoint crate, Direction way) { return detourOf(crate, way); }));
    }
    m_toAnyPlate = floor.costsTo(plates, oneEach);
    if (plates.size() < floor.crates().size())
        m_toAnyPlate.clear();
}

/// The last push leaves the bot beside the cell.
int CrateWork::leastBeside(const std::vector<int>& toEnd, QPoint cell) const
{
    int least = unreachable;
    for (const Direction side : directions) {
        if (const QPoint beside = cell + offset(side); m_maze.crateFloor().mayHold(beside))
            least = std::min(least, m_maze.poses().least(toEnd, beside));
    }
    return least;
}

/// How much longer than the shortest way to the end a route gets by this push: nothing for a push towards the end.
int CrateWork::detourOf(QPoint crate, Direction way) const
{
    const Poses& poses = m_maze.poses();
    int least = longestDetour;
    for (const bool flipped : {false, true}) {
        const int after = m_toEnd[poses.of(crate, way, flipped)];
        for (const Direction facing : directions)
            least = std::min(least, 1 + after - m_toEnd[poses.of(crate - offset(way), facing, flipped)]);
    }
    return std::max(least, 0);
}

CrateWork::Crates CrateWork::cratesOf(const Layout& layout) const
{
    Crates crates;
    for (const QPoint crate : m_maze.crateFloor().crates()) {
        if (const Tile tile = m_grid.tile(crate); layout.cells.tileAt(m_grid.indexOf(crate), tile) == tile)
            crates.append(crate);
    }
    layout.cells.forEachChange([&](int index, Tile tile) {
        if (crateTiles.has(tile))
            crates.append(m_grid.positionOf(index));
    });
    return crates;
}

int CrateWork::bestAssignment(const PlateCosts& costs, const Crates& crates) const
{
    if (costs.size() > mostPlatesAssigned) {
        int total = 0;
        for (const std::vector<int>& toPlate : costs) {
            int nearest = unreachable;
            for (const QPoint crate : crates)
                nearest = std::min(nearest, toPlate[m_grid.indexOf(crate)]);
            total = std::min(total + nearest, unreachable);
        }
        return total;
    }
    // For each set of plates, the least cost of filling them with the crates so far.
    const unsigned all = (1U << costs.size()) - 1;
    std::array<int, 1 << mostPlatesAssigned> filling{};
    std::fill_n(filling.begin() + 1, all, unreachable);
    for (const QPoint crate : crates) {
        for (unsigned plates = all; plates > 0; --plates) {
            for (unsigned left = plates; left != 0; left &= left - 1) {
                const int plate = std::countr_zero(left);
                filling[plates] =
                    std::min(filling[plates], filling[plates & ~(1U << plate)] + costs[plate][m_grid.indexOf(crate)]);
            }
        }
    }
    return filling[all];
}

/// From the first push of that crate on, where each of the others must be pushed too.
int CrateWork::tourFrom(QPoint crate, Crates untouched)
{
    untouched.removeAll(crate);
    if (untouched.isEmpty())
        return m_toAnyPlate[m_grid.indexOf(crate)] - 1;
    int least = unreachable;
    for (const QPoint next : std::as_const(untouched))
        least = std::min(least, m_maze.poses().least(distancesTo(next), crate) + tourFrom(next, untouched));
    return least;
}

Legs CrateWork::toOpenGates(const Crates& crates)
{
    const int pushes = bestAssignment(m_pushes, crates);
    if (pushes >= unreachable)
        return {};
    const int detours = bestAssignment(m_detours, crates);
    // Where no crate is spare, each that is off the plates must be pushed.
    Crates mustMove;
    for (const QPoint crate : crates) {
        if (!m_toAnyPlate.empty() && !plateTiles.has(m_grid.tile(crate)) && mustMove.size() < mostCratesInTour)
            mustMove.append(crate);
    }

    Legs legs;
    legs.reserve(crates.size());
    for (const QPoint crate : crates) {
        // The way to the crate's cell includes the first push.
        int rest = std::max(pushes - 1 + m_afterPlates, m_maze.poses().least(m_toEnd, crate) + detours - longestDetour);
        if (!mustMove.isEmpty())
            rest = std::max(rest, tourFrom(crate, mustMove));
        if (rest < unreachable / 2)
            legs.push_back({distancesTo(crate).data(), rest});
    }
    return legs;
}

Legs CrateWork::toFillPit(const Crates& crates)
{
    Legs legs;
    for (const QPoint crate : crates) {
        if (const int cost = m_toAnyPit[m_grid.indexOf(crate)]; cost < unreachable)
            legs.push_back({distancesTo(crate).data(), cost - 1});
    }
    return legs;
}

const std::vector<int>& CrateWork::distancesTo(QPoint crate)
{
    std::vector<int>& distances = m_toCells[m_grid.indexOf(crate)];
    if (distances.empty()) {
        distances = m_findDistances({crate}, Aid::OpenGates);
        m_bytes += static_cast<qint64>(distances.size() * sizeof(int));
    }
    return distances;
}

} // namespace mw
