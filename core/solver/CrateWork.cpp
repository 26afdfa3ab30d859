#include "core/solver/CrateWork.h"

#include <bit>

namespace mw {

namespace {

constexpr int mostPlatesAssigned = 6;
constexpr int mostPlates = 64; // More are left out, which only lowers the bound.
constexpr int mostCratesInTour = 4;
constexpr int longestDetour = 2;

int pushAlone(QPoint, Direction, int)
{
    return 1;
}

int pushAndWalk(QPoint, Direction, int walkAfter)
{
    return 1 + walkAfter;
}

} // namespace

CrateWork::CrateWork(const Terrain& terrain, const RelaxedMaze& maze, Layouts::Span span, CrateFinder findDistances,
                     const std::vector<int>& toEndWithPits, const std::vector<int>& toEndWithGates)
    : m_grid(terrain.grid), m_maze(maze), m_findDistances(std::move(findDistances)), m_paths(m_grid, maze, span),
      m_toCells(m_grid.cellCount())
{
    const CrateFloor& floor = maze.crateFloor();
    QList<CratePaths::End> pits;
    for (const QPoint pit : floor.fillablePits())
        pits.append({pit, leastBeside(toEndWithPits, pit)});
    m_toAnyPit = m_paths.costsTo(pits, pushAndWalk);

    QList<QPoint> plates = m_grid.positions(Tile::Plate) + m_grid.positions(Tile::CrateOnPlate);
    QList<CratePaths::End> ends;
    for (const QPoint plate : std::as_const(plates)) {
        ends.append({plate, leastBeside(toEndWithGates, plate)});
        m_afterPlates = std::min(m_afterPlates, ends.back().cost);
    }
    if (plates.size() >= floor.crates().size())
        m_toAnyPlate = m_paths.costsTo(ends, pushAndWalk);

    plates = plates.mid(0, mostPlates);
    for (const QPoint plate : std::as_const(plates)) {
        m_pushes.push_back(m_paths.costsTo({{plate}}, pushAlone));
        m_pushesAndWalks.push_back(m_paths.costsTo({{plate}}, pushAndWalk));
    }
    addGauge(toEndWithGates, plates);

    // A crate that is brought to a plate must first be fetched, so each such push counts twice by these gauges.
    QList<QList<QPoint>> sources{plates};
    for (qsizetype index = 0; index < plates.size() && plates.size() > 1 && plates.size() <= mostCratesInTour; ++index)
        sources.append({plates[index]});
    for (const QList<QPoint>& cells : std::as_const(sources)) {
        std::vector<int> toGo = maze.distancesFrom(cells, m_grid.width() + m_grid.height());
        int atEnd = unreachable;
        for (std::size_t pose = 0; pose < toGo.size(); ++pose)
            atEnd = toEndWithGates[pose] == 0 ? std::min(atEnd, toGo[pose]) : atEnd;
        std::ranges::transform(toGo, toGo.begin(), [atEnd](int distance) { return atEnd - distance; });
        addGauge(std::move(toGo), plates);
    }
}

void CrateWork::addGauge(std::vector<int> toGo, const QList<QPoint>& plates)
{
    PlateCosts detours;
    for (const QPoint plate : plates)
        detours.push_back(
            m_paths.costsTo({{plate}}, [&](QPoint crate, Direction way, int) { return detourOf(toGo, crate, way); }));
    m_gauges.push_back({std::move(toGo), std::move(detours)});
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

int CrateWork::detourOf(const std::vector<int>& toGo, QPoint crate, Direction way) const
{
    const Poses& poses = m_maze.poses();
    int least = longestDetour;
    for (const bool flipped : {false, true}) {
        const int after = toGo[poses.of(crate, way, flipped)];
        for (const Direction facing : directions)
            least = std::min(least, 1 + after - toGo[poses.of(crate - offset(way), facing, flipped)]);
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
    const int alone = m_toAnyPlate[m_grid.indexOf(crate)] - 1;
    untouched.removeAll(crate);
    if (untouched.isEmpty())
        return alone;
    int least = unreachable;
    for (const QPoint next : std::as_const(untouched))
        least = std::min(least, m_maze.poses().least(distancesTo(next), crate) + tourFrom(next, untouched));
    return std::max(least, alone);
}

Legs CrateWork::toOpenGates(const Crates& crates)
{
    const int pushes = bestAssignment(m_pushes, crates);
    if (pushes >= unreachable)
        return {};
    QVarLengthArray<int, 8> detours;
    for (const Gauge& gauge : m_gauges)
        detours.append(bestAssignment(gauge.detours, crates));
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
        int rest = pushes - 1 + m_afterPlates;
        for (qsizetype gauge = 0; gauge < detours.size(); ++gauge)
            rest = std::max(rest, m_maze.poses().least(m_gauges[gauge].toGo, crate) + detours[gauge] - longestDetour);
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
        distances = m_findDistances(crate);
        m_bytes += static_cast<qint64>(distances.size() * sizeof(int));
    }
    return distances;
}

} // namespace mw
