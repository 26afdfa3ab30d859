#include "core/edit/Symmetry.h"

#include "core/rules/Tiles.h"

namespace mw {

namespace {

/// The turns that lead to each image.
QList<QList<Turn>> turnsOf(Symmetry symmetry)
{
    using enum Turn;
    switch (symmetry) {
    case Symmetry::LeftRight: return {{FlipLeftRight}};
    case Symmetry::TopBottom: return {{FlipTopBottom}};
    case Symmetry::FourWay: return {{FlipLeftRight, FlipTopBottom}, {FlipLeftRight}, {FlipTopBottom}};
    case Symmetry::HalfTurn: return {{Clockwise, Clockwise}};
    case Symmetry::QuarterTurn: return {{Clockwise}, {Clockwise, Clockwise}, {Anticlockwise}};
    case Symmetry::None: break;
    }
    return {};
}

QPointF turnedAboutOrigin(QPointF place, Turn turn)
{
    switch (turn) {
    case Turn::FlipLeftRight: return {-place.x(), place.y()};
    case Turn::FlipTopBottom: return {place.x(), -place.y()};
    case Turn::Clockwise: return {-place.y(), place.x()};
    case Turn::Anticlockwise: break;
    }
    return {place.y(), -place.x()};
}

} // namespace

QPointF centreOf(QSize maze, Symmetry symmetry)
{
    if (symmetry == Symmetry::QuarterTurn && (maze.width() + maze.height()) % 2 != 0)
        maze -= maze.width() > maze.height() ? QSize(1, 0) : QSize(0, 1);
    return {maze.width() / 2.0, maze.height() / 2.0};
}

QList<Image> imagesOf(const Image& original, QSize maze, Symmetry symmetry)
{
    const QList<QList<Turn>> turnsToImages = turnsOf(symmetry);
    // A maze has one start. One image of a portal is its twin, but three would be too many.
    if (original.tile == Tile::Start || (isPortal(original.tile) && turnsToImages.size() > 1))
        return {original};

    const QPointF centre = centreOf(maze, symmetry);
    QList<Image> images;
    for (const QList<Turn>& turns : turnsToImages) {
        QRectF area = QRectF(original.area).translated(-centre);
        Tile tile = original.tile;
        for (const Turn turn : turns) {
            area = QRectF(turnedAboutOrigin(area.topLeft(), turn), turnedAboutOrigin(area.bottomRight(), turn));
            tile = transformed(tile, turn);
        }
        images.append({area.normalized().translated(centre).toRect(), tile});
    }
    images.append(original);
    return images;
}

} // namespace mw
