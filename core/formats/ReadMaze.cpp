#include "core/formats/ReadMaze.h"

namespace mw {

EndMark::Role usualRoleOf(const QString& token)
{
    static const QStringList starts =
        QString("s a p 2 @ start begin entry entrance player 🟩 🟢 🐭 🐁 🤖").split(' ');
    static const QStringList goals =
        QString("g e f b 3 9 x t z d $ goal end exit finish target 🟥 🔴 🏁 🚩 🧀 🎯 ⭐ 🚪").split(' ');
    if (starts.contains(token, Qt::CaseInsensitive))
        return EndMark::Role::Start;
    return goals.contains(token, Qt::CaseInsensitive) ? EndMark::Role::Goal : EndMark::Role::Unknown;
}

void LineMaze::setSide(QPoint cell, Direction side, bool wall)
{
    if (wall)
        return grid.setThinWall(cell, side, true);
    if (grid.contains(cell + offset(side)))
        return;
    gaps.append(cell);
    if (offset(side).x() != 0 && (cell.y() == 0 || cell.y() == grid.height() - 1))
        cornerGaps.append({cell, side});
}

FloorParts::FloorParts(const Grid& grid) : m_width(grid.width()), m_parts(grid.cellCount())
{
    int parts = 0;
    std::size_t floor = 0;
    std::size_t largest = 0;
    std::vector<QPoint> found;
    forEachCell(grid.rect(), [&](QPoint seed) {
        if (m_parts[grid.indexOf(seed)] != 0 || grid.tile(seed) == Tile::Wall)
            return;
        m_parts[grid.indexOf(seed)] = ++parts;
        found = {seed};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Direction side : directions) {
                const QPoint beyond = found[next] + offset(side);
                if (grid.tile(beyond) == Tile::Wall || m_parts[grid.indexOf(beyond)] != 0 ||
                    grid.thinWall(found[next], side))
                    continue;
                m_parts[grid.indexOf(beyond)] = parts;
                found.push_back(beyond);
            }
        }
        floor += found.size();
        largest = std::max(largest, found.size());
    });
    m_largestShare = floor == 0 ? 0 : static_cast<double>(largest) / static_cast<double>(floor);
}

bool FloorParts::joins(const QList<QPoint>& cells) const
{
    const auto partOf = [this](QPoint cell) { return m_parts[cell.y() * m_width + cell.x()]; };
    return std::ranges::all_of(cells,
                               [&](QPoint cell) { return partOf(cell) != 0 && partOf(cell) == partOf(cells.front()); });
}

} // namespace mw
