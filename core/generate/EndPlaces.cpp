#include "core/generate/EndPlaces.h"

#include "core/solver/Walkways.h"

namespace mw {
namespace {

/// The floor that can be reached from beyond the border, over paper. That around a hole in the maze cannot.
QList<QPoint> floorOnOutline(const Grid& grid)
{
    const Shape& shape = grid.shape();
    std::vector<bool> isMet(grid.cellCount());
    QList<QPoint> paper;
    QList<QPoint> floor;
    const auto meet = [&](QPoint cell) {
        if (!grid.hasCell(cell) || isMet[grid.indexOf(cell)])
            return;
        isMet[grid.indexOf(cell)] = true;
        (grid.isInside(cell) ? floor : paper).append(cell);
    };
    forEachCell(grid.rect(), [&](QPoint cell) {
        const auto leadsOut = [&](Direction side) { return !grid.contains(shape.neighbour(cell, side)); };
        if (!grown(grid.rect(), -1).contains(cell) && std::ranges::any_of(shape.sides(cell), leadsOut))
            meet(cell);
    });
    while (!paper.isEmpty()) {
        const QPoint cell = paper.takeLast();
        for (const Direction side : shape.sides(cell))
            meet(shape.neighbour(cell, side));
    }
    return floor;
}

/// In a maze without loops, the farthest from any cell is an end of a longest way.
std::pair<QPoint, QPoint> farthestPair(const Grid& grid, const QList<QPoint>& cells)
{
    const auto farthestFrom = [&](QPoint from) {
        const std::vector<int> distances = walkingDistances(grid, from);
        return std::ranges::max(cells, {}, [&](QPoint cell) { return distances[grid.indexOf(cell)]; });
    };
    const QPoint one = farthestFrom(cells.front());
    const QPoint other = farthestFrom(one);
    const bool isOneFirst = grid.shape().centre(one).manhattanLength() <= grid.shape().centre(other).manhattanLength();
    return isOneFirst ? std::pair(one, other) : std::pair(other, one);
}

std::pair<QPoint, QPoint> endsOf(const Grid& grid, EndPlaces places)
{
    if (places == EndPlaces::Sides) {
        const auto [first, last] = std::ranges::minmax(floorOnOutline(grid), {}, [&](QPoint cell) {
            return grid.shape().centre(cell).x() + grid.shape().centre(cell).y();
        });
        return {first, last};
    }
    if (places != EndPlaces::Corners)
        return farthestPair(grid, places == EndPlaces::Edge ? floorOnOutline(grid) : grid.positions(Tile::Floor));
    const QPoint first = grid.positions(Tile::Floor, 1).front();
    if (grid.shape().kind() != ShapeKind::Circle)
        return {first, grid.findLast(Tile::Floor).value_or(first)};
    QList<QPoint> rim = floorOnOutline(grid);
    rim.removeOne(first);
    return {std::ranges::min(rim, {}, [&](QPoint cell) { return qRound(grid.shape().centre(cell).y() * 1000); }),
            first};
}

} // namespace

void placeEnds(Grid& grid, EndPlaces places)
{
    const auto [start, goal] = endsOf(grid, places);
    grid.setTile(start, Tile::Start);
    grid.setTile(goal, Tile::Goal);
}

} // namespace mw
