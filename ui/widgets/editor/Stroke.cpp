#include "ui/widgets/editor/Stroke.h"

#include "ui/widgets/view/MazeView.h"

namespace mw {

std::pair<QPoint, Direction> nearestEdge(QPointF place)
{
    const QPoint cell = Squares::cellAt(place);
    const QPointF from = place - cell - QPointF(0.5, 0.5);
    if (std::abs(from.x()) > std::abs(from.y()))
        return {cell, from.x() > 0 ? Direction::Right : Direction::Left};
    return {cell, from.y() > 0 ? Direction::Down : Direction::Up};
}

QString paintingName(Tile tile, const Patch& patch)
{
    if (tile == Tile::Start)
        return patch.changedTiles() > 1 ? Text::tr("Move the start") : Text::tr("Place the start");
    return Text::tr("Paint %1").arg(tileAmount(tile, patch.changedTiles()));
}

QString erasingName(const Patch& patch)
{
    return patch.changedTiles() > 0 ? Text::tr("Erase %n cell(s)", nullptr, patch.changedTiles())
                                    : Text::tr("Erase %n thin wall(s)", nullptr, patch.changedThinWalls());
}

QString thinWallsName(const Patch& patch)
{
    return Text::tr("Draw %n thin wall(s)", nullptr, patch.changedThinWalls());
}

Stroke::Stroke(const Grid& grid, Tool tool, Tile tile, Symmetry symmetry, bool erases, QPointF start)
    : m_sketch(grid, symmetry), m_tool(tool), m_tile(tile), m_erases(erases || tool == Tool::Eraser), m_start(start),
      m_first(Squares::cellAt(start)), m_last(m_first), m_corner(start.toPoint())
{
    if (tool == Tool::ThinWall) {
        const auto [cell, side] = nearestEdge(start);
        m_sketch.setThinWall(cell, side, !m_erases);
    } else if (tool == Tool::Fill) {
        if (grid.contains(m_first))
            m_sketch.fill(m_first, m_erases ? Tile::Floor : tile);
    } else if (tool == Tool::Carve && !m_erases) {
        m_sketch.carve(m_first, m_first);
    } else {
        paint(cellRect(m_first));
    }
}

void Stroke::paint(QRect area)
{
    if (!area.intersects(grid().rect()))
        return;
    if (m_erases)
        m_sketch.erase(area & grid().rect());
    else
        m_sketch.paint(area & grid().rect(), m_tile);
}

void Stroke::followEdges(QPointF place)
{
    const QList<QPoint> corners = cellsBetween(m_corner, place.toPoint());
    // Pressed near a corner, the edge meant is the one that the drag then takes.
    if (corners.size() > 1 && !std::exchange(m_leftCorner, true) && (m_start - m_corner).manhattanLength() < 0.35)
        m_sketch.clear();
    for (qsizetype index = 1; index < corners.size(); ++index) {
        const QRect edge = spanning(corners[index - 1], corners[index]);
        m_sketch.setThinWall(edge.topLeft(), edge.width() > 1 ? Direction::Up : Direction::Left, !m_erases);
    }
    m_corner = place.toPoint();
}

void Stroke::moveTo(QPointF place)
{
    if (m_tool == Tool::ThinWall)
        return followEdges(place);
    const QPoint cell = Squares::cellAt(place);
    const QPoint last = std::exchange(m_last, cell);
    if (cell == last || m_tool == Tool::Fill)
        return;
    const bool isShape = m_tool >= Tool::Line && m_tool <= Tool::FilledRectangle;
    if (isShape || (m_tile == Tile::Start && m_tool == Tool::Brush && !m_erases && grid().contains(cell)))
        m_sketch.clear();
    const QRect box = spanning(m_first, cell);
    if (m_tile == Tile::Start && !m_erases && m_tool != Tool::Carve) {
        paint(cellRect(cell));
    } else if (m_tool == Tool::FilledRectangle) {
        paint(box);
    } else if (m_tool == Tool::Rectangle) {
        for (const QRect side :
             {spanning(box.topLeft(), box.topRight()), spanning(box.topLeft(), box.bottomLeft()),
              spanning(box.bottomRight(), box.topRight()), spanning(box.bottomRight(), box.bottomLeft())})
            paint(side);
    } else {
        QPoint previous = isShape ? m_first : last;
        for (const QPoint next : cellsBetween(previous, cell)) {
            if (m_tool == Tool::Carve && !m_erases)
                m_sketch.carve(std::exchange(previous, next), next);
            else
                paint(cellRect(next));
        }
    }
}

QString Stroke::name(const Patch& patch) const
{
    if (m_erases || (m_tool == Tool::Carve && patch.changedTiles() == 0))
        return erasingName(patch);
    if (patch.changedTiles() == 0)
        return thinWallsName(patch);
    return m_tool == Tool::Carve ? Text::tr("Carve through %n cell(s)", nullptr, patch.changedTiles())
                                 : paintingName(m_tile, patch);
}

} // namespace mw
