#include "core/formats/picture/Blobs.h"

#include "core/grid/Grid.h"

#include <algorithm>
#include <span>

#include <QtEndian>

namespace mw {
namespace {

qint64 areaOf(QRect box)
{
    return qint64{box.width()} * box.height();
}

/// Skips zeros eight at a time, and leaves at least one pixel of the row.
int pastBlanks(const std::uint8_t* row, int x, int width)
{
    while (x + 8 < width && qFromUnaligned<quint64>(row + x) == 0)
        x += 8;
    return x;
}

/// For each pixel along that side, how many of the pixels that lie so deep inwards from it are ink.
std::vector<qint64> inkAlong(const Plane& ink, QRect box, Direction side, int depth)
{
    const QPoint inwards = -offset(side);
    const QPoint along(std::abs(inwards.y()), std::abs(inwards.x()));
    const QPoint corner(side == Direction::Right ? box.right() : box.left(),
                        side == Direction::Down ? box.bottom() : box.top());
    std::vector<qint64> counts;
    for (QPoint pixel = corner; box.contains(pixel); pixel += along)
        counts.push_back(ink.inkIn(spanning(pixel, pixel + inwards * (depth - 1))));
    return counts;
}

/// The share of that side along which ink runs.
double wallShareOf(const Plane& ink, QRect box, Direction side)
{
    const std::vector<qint64> counts = inkAlong(ink, box, side, (box.width() + box.height()) / 100 + 1);
    return 1 - static_cast<double>(std::ranges::count(counts, 0)) / static_cast<double>(counts.size());
}

bool isWalled(const Plane& ink, QRect box)
{
    return std::ranges::all_of(directions, [&](Direction side) { return wallShareOf(ink, box, side) >= 0.6; });
}

bool isWalledButForGaps(const Plane& ink, QRect box)
{
    return std::ranges::count_if(directions, [&](Direction side) { return wallShareOf(ink, box, side) >= 0.97; }) >= 2;
}

/// Whether it has about as much ink as a line around its box would.
bool isRectangle(const Plane& ink, const Blobs::Blob& blob)
{
    const QRect box = blob.box;
    std::vector<int> depths;
    for (int eighth = 1; eighth < 8; ++eighth) {
        QPoint pixel(box.left() + box.width() * eighth / 8, box.bottom());
        while (pixel.y() > box.top() && !ink.isInk(pixel.x(), pixel.y()))
            --pixel.ry();
        for (depths.push_back(0); ink.isInk(pixel.x(), pixel.y()); --pixel.ry())
            ++depths.back();
    }
    std::ranges::sort(depths);
    const auto ringOf = [&](int depth) { return qint64{2} * depth * (box.width() + box.height() - 2 * depth); };
    const bool hasFourSides =
        std::ranges::all_of(directions, [&](Direction side) { return wallShareOf(ink, box, side) > 0.85; });
    return hasFourSides && blob.area * 10 >= ringOf(depths[3]) * 7 && blob.area * 10 <= ringOf(depths[3] + 1) * 12;
}

/// Whether many walls run inwards from each side. None does from a frame.
bool hasWallsOnEverySide(const Plane& ink, QRect box)
{
    constexpr int deepest = 8;
    constexpr int leastWalls = 20;
    return std::ranges::all_of(directions, [&](Direction side) {
        int walls = 0;
        bool wasWall = true;
        for (const qint64 count : inkAlong(ink, box, side, deepest)) {
            const bool isWall = count == deepest;
            walls += isWall && !wasWall ? 1 : 0;
            wasWall = isWall;
        }
        return walls >= leastWalls;
    });
}

/// The gaps in its border part a maze into pieces that lie within each other's boxes, or nearly.
QRect boxOfMazeAround(const Plane& ink, const Blobs::Blob& seed, std::span<const Blobs::Blob> smaller)
{
    QRect box = seed.box;
    for (const Blobs::Blob& piece : smaller) {
        if (piece.box.intersects(box) && piece.area * 20 >= seed.area)
            box |= piece.box;
    }
    for (const Blobs::Blob& piece : smaller.first(std::min<std::size_t>(smaller.size(), 3))) {
        const bool isNear = grown(box, std::max(box.width(), box.height()) / 3).intersects(piece.box);
        if (isNear && !isWalled(ink, box) && isWalled(ink, box | piece.box))
            box |= piece.box;
    }
    return box;
}

/// Whether much lies between the two boxes that is half ink, as a maze of blocks is and the margin in a frame is not.
bool goesOnAround(const Plane& ink, QRect inner, QRect outer)
{
    const qint64 between = areaOf(outer) - areaOf(inner);
    const qint64 inked = ink.inkIn(outer) - ink.inkIn(inner);
    return between > areaOf(inner) && inked * 5 > between * 2 && inked * 4 < between * 3;
}

} // namespace

Blobs::Blobs(const Plane& plane, int shift)
{
    std::size_t above = 0;
    for (int y = 0; y < plane.height(); ++y) {
        const std::size_t aboveEnd = m_stretches.size();
        const std::uint8_t* row = plane.row(y);
        for (int x = 0; x < plane.width();) {
            x = pastBlanks(row, x, plane.width());
            const int value = row[x] >> shift;
            const int first = x;
            while (x < plane.width() && row[x] >> shift == value)
                ++x;
            if (value == 0)
                continue;
            const auto own = static_cast<int>(m_stretches.size());
            m_stretches.push_back({y, first, x, own});
            while (above < aboveEnd && m_stretches[above].end < first)
                ++above;
            for (std::size_t other = above; other < aboveEnd && m_stretches[other].first <= x; ++other) {
                if (plane.row(y - 1)[m_stretches[other].first] >> shift == value)
                    m_stretches[rootOf(own)].parent = rootOf(static_cast<int>(other));
            }
        }
        above = aboveEnd;
    }

    std::vector<int> blobOfRoot(m_stretches.size(), -1);
    for (int index = 0; index < std::ssize(m_stretches); ++index) {
        Stretch& stretch = m_stretches[index];
        stretch.parent = rootOf(index);
        int& number = blobOfRoot[stretch.parent];
        if (number < 0) {
            number = static_cast<int>(m_blobs.size());
            m_blobs.push_back({.value = plane.row(stretch.y)[stretch.first] >> shift, .label = stretch.parent});
        }
        m_blobs[number].box |= QRect(stretch.first, stretch.y, stretch.end - stretch.first, 1);
        m_blobs[number].area += stretch.end - stretch.first;
    }
    std::ranges::stable_sort(m_blobs, std::greater(), [](const Blob& blob) { return areaOf(blob.box); });
}

int Blobs::rootOf(int stretch)
{
    while (m_stretches[stretch].parent != stretch)
        stretch = m_stretches[stretch].parent = m_stretches[m_stretches[stretch].parent].parent;
    return stretch;
}

bool Blobs::reaches(const Blob& blob, QRect area) const
{
    return std::ranges::any_of(m_stretches, [&](const Stretch& stretch) {
        return stretch.parent == blob.label &&
               area.intersects({stretch.first, stretch.y, stretch.end - stretch.first, 1});
    });
}

QRect inkBoxOf(const Plane& ink)
{
    const auto isInk = [](std::uint8_t value) { return value >= Plane::inkFrom; };
    QRect box;
    for (int y = 0; y < ink.height(); ++y) {
        const std::span row(ink.row(y), ink.width());
        if (const auto first = std::ranges::find_if(row, isInk); first != row.end())
            box |= QRect(static_cast<int>(first - row.begin()), y,
                         static_cast<int>(std::find_if(row.rbegin(), row.rend(), isInk).base() - first), 1);
    }
    return box;
}

MazeArea findMazeArea(const Plane& ink)
{
    // In a picture as small as this, what looks like a caption or a frame may be blocks of the maze itself.
    constexpr int leastSide = 64;
    constexpr std::size_t mostSeeds = 4;
    const QRect all = inkBoxOf(ink);
    if (std::max(all.width(), all.height()) < leastSide || (hasWallsOnEverySide(ink, all) && isWalled(ink, all)))
        return {all};

    const Blobs blobs(ink, 7);
    const std::span<const Blobs::Blob> pieces = blobs.all();
    std::optional<QRect> found;
    for (std::size_t seed = 0; seed < std::min(pieces.size(), mostSeeds) && areaOf(pieces[seed].box) * 25 > areaOf(all);
         ++seed) {
        const QRect box = boxOfMazeAround(ink, pieces[seed], pieces.subspan(seed + 1));
        const auto isApart = [&](const Blobs::Blob& larger) {
            return !blobs.reaches(larger, grown(box, 3)) &&
                   (!found || (found->contains(box) && (!larger.box.contains(box) || isRectangle(ink, larger))));
        };
        // What is found later replaces what was found before only where that is a frame around it.
        const auto larger = pieces.first(seed);
        const bool isFramed =
            isWalledButForGaps(ink, box) && std::ranges::any_of(larger, [&](const Blobs::Blob& piece) {
                return piece.box.contains(box) && areaOf(piece.box) * 2 > areaOf(found.value_or(box));
            });
        if (isWalled(ink, box) && std::ranges::all_of(larger, isApart) &&
            (!found || (isFramed && !goesOnAround(ink, box, *found))))
            found = box;
    }
    if (!found)
        return {all};
    const auto isRival = [&](const Blobs::Blob& piece) {
        return !piece.box.intersects(*found) && areaOf(piece.box) * 3 > areaOf(*found) &&
               std::min(piece.box.width(), piece.box.height()) * 3 > std::min(found->width(), found->height());
    };
    return {*found, !grown(*found, 1).contains(all), std::ranges::any_of(pieces, isRival)};
}

} // namespace mw
