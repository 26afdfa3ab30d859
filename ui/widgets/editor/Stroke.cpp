#include "ui/widgets/editor/Stroke.h"

#include "core/rules/Tiles.h"

namespace mw {

QString paintingName(Tile tile, const Patch& patch)
{
    if (tile == Tile::Start)
        return patch.changedTiles() > 1 ? Text::tr("Move the start") : Text::tr("Place the start");
    return Text::tr("Paint %1").arg(tileAmount(tile, patch.changedTiles()));
}

QString erasingName(const Patch& patch)
{
    if (patch.changedTiles() == 0 && patch.changedThinWalls() == 0)
        return Text::tr("Rub out %n mark(s)", nullptr, patch.changedMarks());
    return patch.changedTiles() > 0 ? Text::tr("Erase %n cell(s)", nullptr, patch.changedTiles())
                                    : Text::tr("Erase %n thin wall(s)", nullptr, patch.changedThinWalls());
}

QString thinWallsName(const Patch& patch)
{
    return Text::tr("Draw %n thin wall(s)", nullptr, patch.changedThinWalls());
}

Stroke::Stroke(const Start& start)
    : m_sketch(start.grid, start.symmetry), m_tile(start.tile), m_erases(start.erases),
      m_first(start.grid.shape().cellAt(start.place)), m_last(m_first)
{
}

void Stroke::moveTo(QPointF place)
{
    const QPoint cell = m_sketch.grid().shape().cellAt(place);
    if (cell != m_last)
        reach(m_last, cell);
    m_last = cell;
}

QString Stroke::name(const Patch& patch) const
{
    return m_erases ? erasingName(patch) : paintingName(m_tile, patch);
}

void Stroke::paint(QRect area)
{
    area &= m_sketch.grid().rect();
    if (area.isEmpty())
        return;
    if (m_erases)
        m_sketch.erase(area);
    else
        m_sketch.paint(area, m_tile);
}

FreehandStroke::FreehandStroke(const Start& start) : Stroke(start)
{
    paint(cellRect(firstCell()));
}

void FreehandStroke::reach(QPoint from, QPoint to)
{
    for (const QPoint cell : placesOne() ? QList{to} : cellsBetween(shape(), from, to))
        paint(cellRect(cell));
}

FigureStroke::FigureStroke(const Start& start, Figure figure) : Stroke(start), m_figure(std::move(figure))
{
    paint(cellRect(firstCell()));
}

void FigureStroke::reach(QPoint, QPoint to)
{
    sketch().clear();
    for (const QRect area : placesOne() ? QList{cellRect(to)} : m_figure(firstCell(), to))
        paint(area);
}

} // namespace mw
