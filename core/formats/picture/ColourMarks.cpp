#include "core/formats/picture/ColourMarks.h"

#include "core/formats/picture/Tones.h"

#include <QtMath>

namespace mw {
namespace {

EndMark markOf(QPoint cell, Hue hue)
{
    if (hue == Hue::Green)
        return {cell, EndMark::Role::Start, Text::tr("green mark")};
    return {cell, EndMark::Role::Unknown, hue == Hue::Red ? Text::tr("red mark") : Text::tr("coloured mark")};
}

/// In cells.
QPointF placeOf(const Blobs::Blob& blob, const Plane& overlay, double skew, const Sample& sample)
{
    const QPointF middle = leaning(QRectF(blob.box).center(), overlay.size(), -skew) - sample.origin;
    return {middle.x() / sample.pitch.width(), middle.y() / sample.pitch.height()};
}

/// A mark outside the maze, such as an arrow, points at the gap that is near it.
std::optional<QPoint> gapNear(QPointF place, const ReadMaze& maze)
{
    constexpr double farthest = 3.5;
    std::optional<QPoint> nearest;
    const auto distanceTo = [&](QPoint cell) { return (place - cell - QPointF(0.5, 0.5)).manhattanLength(); };
    const QRect around = grown(cellRect(place.toPoint()), 4) & maze.grid.rect();
    forEachCell(around, [&](QPoint cell) {
        const bool isGap = maze.gaps
                               ? maze.gaps->contains(cell)
                               : !grown(maze.grid.rect(), -1).contains(cell) && maze.grid.tile(cell) == Tile::Floor;
        if (isGap && distanceTo(cell) < (nearest ? distanceTo(*nearest) : farthest))
            nearest = cell;
    });
    return nearest;
}

} // namespace

void doubtMarkedPosts(const Plane& overlay, double skew, Sample& sample)
{
    const Blobs blobs(overlay, 0);
    for (const Blobs::Blob& blob : blobs.all()) {
        const QPointF place = placeOf(blob, overlay, skew, sample);
        const QPointF offPost = place - place.toPoint();
        const double cells = static_cast<double>(blob.area) / (sample.pitch.width() * sample.pitch.height());
        if (cells > 0.1 && cells < 0.6 && offPost.manhattanLength() < 0.2 &&
            sample.maze.grid.rect().adjusted(0, 0, 1, 1).contains(place.toPoint()))
            sample.doubt(QRectF(blob.box).center());
    }
}

void doubtColouredEdges(const Plane& overlay, double skew, Sample& sample)
{
    const auto pixelOf = [&](QPointF place) {
        const QPointF straight =
            sample.origin + QPointF(place.x() * sample.pitch.width(), place.y() * sample.pitch.height());
        return skew == 0 ? straight : leaning(straight, overlay.size(), skew);
    };
    const auto isColoured = [&](QPointF place, QPoint shift = {}) {
        const QPoint pixel = Squares::cellAt(pixelOf(place)) + shift;
        return overlay.at(pixel.x(), pixel.y()) != 0;
    };
    const Grid& grid = sample.maze.grid;
    forEachCell(grid.rect(), [&](QPoint cell) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            const QPoint across = offset(side);
            if (grid.thinWall(cell, side) || !grid.contains(cell + across))
                continue;
            const QPointF middle = Squares::centre(cell) + QPointF(across) / 2;
            const auto isColouredAt = [&](double along) {
                const QPointF place = middle + QPointF(across.transposed()) * along;
                return isColoured(place) || isColoured(place, across) || isColoured(place, -across);
            };
            if (std::ranges::all_of(std::array{0.0, -0.3, 0.3}, isColouredAt) && !isColoured(Squares::centre(cell)) &&
                !isColoured(Squares::centre(cell + across)))
                sample.doubt(pixelOf(middle));
        }
    });
}

bool takeColourMarks(const Plane& overlay, double skew, Sample& sample)
{
    constexpr qsizetype mostMarks = 50;
    ReadMaze& maze = sample.maze;
    const double cellArea = sample.pitch.width() * sample.pitch.height();
    const Blobs blobs(overlay, 0);
    QList<EndMark> marks;
    bool hasLargeColour = false;
    for (const Blobs::Blob& blob : blobs.all()) {
        if (static_cast<double>(blob.area) < cellArea / 40 || marks.size() >= mostMarks)
            continue;
        const QPointF place = placeOf(blob, overlay, skew, sample);
        const QPoint inside(qFloor(place.x()), qFloor(place.y()));
        const double widest = maze.grid.contains(inside) ? 2.4 : 5;
        if (blob.box.width() > widest * sample.pitch.width() || blob.box.height() > widest * sample.pitch.height()) {
            hasLargeColour = hasLargeColour || maze.grid.contains(inside);
            continue;
        }
        // A sliver on a line is the fringe of a wall.
        const QPointF offCentre = place - inside - QPointF(0.5, 0.5);
        const bool isSliver = static_cast<double>(blob.area) < cellArea / 6 ||
                              blob.area * 3 < qint64{blob.box.width()} * blob.box.height();
        if (maze.gaps && isSliver && maze.grid.contains(inside) &&
            std::max(std::abs(offCentre.x()), std::abs(offCentre.y())) > 0.33)
            continue;
        const std::optional<QPoint> cell = maze.grid.tile(inside) == Tile::Floor ? inside : gapNear(place, maze);
        // The letters of a word, and the fringe of a spot, belong to the largest piece of it.
        const auto isSame = [&](const EndMark& known) { return known.cell == *cell; };
        if (cell && std::ranges::none_of(marks, isSame))
            marks.append(markOf(*cell, static_cast<Hue>(blob.value)));
    }

    // Red is the goal only beside green, or alone. Against another colour, the first in reading order is the start.
    const auto red = std::ranges::find(marks, Text::tr("red mark"), &EndMark::name);
    const bool hasGreen = std::ranges::count(marks, EndMark::Role::Start, &EndMark::role) > 0;
    if (std::ranges::count(marks, Text::tr("red mark"), &EndMark::name) == 1 && (hasGreen || marks.size() == 1))
        red->role = EndMark::Role::Goal;
    for (const EndMark& drawn : std::as_const(maze.marks)) {
        if (std::ranges::count(marks, drawn.cell, &EndMark::cell) == 0 && marks.size() < 2)
            marks.append(drawn);
    }
    maze.marks = marks;
    return hasLargeColour;
}

} // namespace mw
