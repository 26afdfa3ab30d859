#include "core/formats/picture/Bitmap.h"

#include "core/base/Limits.h"

#include <cmath>
#include <numeric>

namespace mw {
namespace {

struct Tones {
    int dark = 0;
    int light = 255;
    bool pure = true; ///< No blur or noise: hardly any other grey.

    int middle() const { return (dark + light + 1) / 2; }
    bool isDoubtful(int grey) const { return std::abs(grey - middle()) * 5 < light - dark; }
};

Tones measureTones(const Bitmap& bitmap)
{
    std::array<qint64, 256> histogram{};
    for (int y = 0; y < bitmap.size.height(); ++y) {
        for (const std::uint8_t grey : std::span(bitmap.row(y), bitmap.size.width()))
            ++histogram[grey];
    }
    const auto present = [](qint64 count) { return count > 0; };
    const auto darkest = std::ranges::find_if(histogram, present);
    const auto pastLightest = std::find_if(histogram.rbegin(), histogram.rend(), present).base();
    if (pastLightest - darkest < 32)
        throw Error(Text::tr("the picture holds no maze: it is all one shade"));
    const auto split = darkest + (pastLightest - darkest) / 2;
    return {static_cast<int>(std::max_element(darkest, split) - histogram.begin()),
            static_cast<int>(std::max_element(split, pastLightest) - histogram.begin()),
            std::ranges::count_if(histogram, present) <= 4};
}

/// Along one axis: how many rows change between ink and paper before each pixel.
struct Profile {
    std::vector<std::pair<int, qint64>> edges;
    int length = 0;
    qint64 total = 0;

    explicit Profile(const std::vector<qint64>& changes) : length(static_cast<int>(changes.size()))
    {
        for (int at = 0; at < length; ++at) {
            if (changes[at] > 0)
                edges.emplace_back(at, changes[at]);
            total += changes[at];
        }
    }

    /// Whether all changes but the allowed share lie on a line: at a multiple of the pitch, or `thickness` after one.
    bool fits(double pitch, double thickness, double tolerance, double allowedShare) const
    {
        auto allowed = static_cast<qint64>(static_cast<double>(total) * allowedShare);
        const auto near = [&](double at) { return std::abs(at - std::round(at / pitch) * pitch) <= tolerance; };
        for (const auto& [at, changes] : edges) {
            if (!near(at) && !near(at - thickness))
                allowed -= changes;
            if (allowed < 0)
                return false;
        }
        return true;
    }
};

class PictureReader {
public:
    PictureReader(const Bitmap& bitmap, std::optional<int> threshold)
        : m_bitmap(bitmap), m_tones(measureTones(bitmap)), m_chosen(threshold.has_value()),
          m_threshold(threshold.value_or(m_tones.middle()))
    {
        findInk();
        dropCaptions();
    }

    ReadMaze read(QStringList& notes) const
    {
        if (m_hadCaption)
            notes.append(Text::tr("What stands above or below the maze's outer wall was left out."));
        std::vector<qint64> acrossChanges(m_ink.width());
        std::vector<qint64> downChanges(m_ink.height());
        for (int y = 0; y < m_ink.height(); ++y) {
            const std::uint8_t* row = inkRow(y);
            const std::uint8_t* above = inkRow(std::max(y - 1, 0));
            int down = 0;
            for (int x = 0; x < m_ink.width(); ++x) {
                acrossChanges[x] += x > 0 && (row[x] < m_threshold) != (row[x - 1] < m_threshold);
                down += (row[x] < m_threshold) != (above[x] < m_threshold);
            }
            downChanges[y] = down;
        }
        const Profile across(acrossChanges);
        const Profile down(downChanges);
        if (auto lines = readLines(across, down)) {
            notes.append(Text::tr("Read the picture as thin walls around %1×%2 cells.")
                             .arg(lines->grid.width())
                             .arg(lines->grid.height()));
            return ReadMaze(std::move(*lines));
        }
        Grid blocks = readBlocks(across, down);
        if (blocks.count(Tile::Wall) > blocks.cellCount() * 0.6)
            notes.append(Text::tr("The dark parts were read as walls, though they are most of the picture."));
        notes.append(Text::tr("Read the picture as %1×%2 blocks, each %3 px wide.")
                         .arg(blocks.width())
                         .arg(blocks.height())
                         .arg(1.0 * m_ink.width() / blocks.width(), 0, 'g', 3));
        return ReadMaze(std::move(blocks));
    }

private:
    const std::uint8_t* inkRow(int y) const { return m_bitmap.row(m_ink.top() + y) + m_ink.left(); }
    double noise() const { return m_tones.pure ? 0 : 0.02; }

    void findInk()
    {
        const auto isInk = [this](std::uint8_t grey) { return grey < m_threshold; };
        QRect band;
        for (int y = 0; y < m_bitmap.size.height(); ++y) {
            const std::span row(m_bitmap.row(y), m_bitmap.size.width());
            if (const auto first = std::ranges::find_if(row, isInk); first != row.end()) {
                const auto last = std::find_if(row.rbegin(), row.rend(), isInk).base() - 1;
                band |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(last - first + 1), 1);
                m_ink |= band;
                m_tallestBand = band.height() > m_tallestBand.height() ? band : m_tallestBand;
            } else {
                band = {};
            }
        }
        if (m_ink.isEmpty())
            throw Error(Text::tr("the picture holds no maze: nothing in it is darker than %1").arg(m_threshold));
    }

    /// Where blank rows part a walled maze from smaller marks, those are a title or a footer.
    void dropCaptions()
    {
        const QRect box = m_tallestBand;
        const auto isMostlyInk = [this](QRect side) {
            int ink = 0;
            forEachCell(side, [&](QPoint pixel) { ink += m_bitmap.row(pixel.y())[pixel.x()] < m_threshold; });
            return ink * 3 > side.width() * side.height() * 2;
        };
        // In a picture as small as this, the marks may be single blocks of the maze itself.
        constexpr int leastSide = 64;
        m_hadCaption =
            box != m_ink && box.height() >= leastSide && box.height() * 2 > m_ink.height() &&
            std::ranges::all_of(
                std::array{spanning(box.topLeft(), box.topRight()), spanning(box.bottomLeft(), box.bottomRight()),
                           spanning(box.topLeft(), box.bottomLeft()), spanning(box.topRight(), box.bottomRight())},
                isMostlyInk);
        m_ink = m_hadCaption ? box : m_ink;
    }

    /// The darkest grey within `reach` of the place.
    int greyAt(double x, double y, QSize reach = {0, 0}) const
    {
        int darkest = 255;
        const QRect around = cellRect({static_cast<int>(x), static_cast<int>(y)})
                                 .adjusted(-reach.width(), -reach.height(), reach.width(), reach.height());
        forEachCell(around & QRect({}, m_ink.size()),
                    [&](QPoint pixel) { darkest = std::min<int>(darkest, inkRow(pixel.y())[pixel.x()]); });
        return darkest;
    }

    bool isWall(int grey, double x, double y) const
    {
        if (!m_chosen && m_tones.isDoubtful(grey)) {
            throw Ambiguity(Text::tr("the grey value %1 at pixel %2 could be wall or floor; say below which value "
                                     "walls lie with --threshold")
                                .arg(grey)
                                .arg(positionText(m_ink.topLeft() + QPoint(static_cast<int>(x), static_cast<int>(y)))),
                            m_threshold);
        }
        return grey < m_threshold;
    }

    /// The usual depth of the top border or of the left one. They differ in a stretched picture.
    int borderThickness(Direction side) const
    {
        const bool top = side == Direction::Up;
        const QSize size = top ? m_ink.size() : m_ink.size().transposed();
        std::vector<int> depths;
        for (int along = 0; along < size.width(); ++along) {
            int depth = 0;
            while (depth < std::min(size.height(), 256) &&
                   (top ? inkRow(depth)[along] : inkRow(along)[depth]) < m_threshold)
                ++depth;
            if (depth > 0)
                depths.push_back(depth);
        }
        std::ranges::sort(depths);
        return depths[depths.size() / 3];
    }

    /// The fewest cells whose lines explain the changes along an axis; 0 where none do.
    int cellsAlong(const Profile& profile, int thickness) const
    {
        const double span = profile.length - thickness;
        for (int cells = 1; span / cells >= thickness * 2.5 && cells <= limits::side; ++cells) {
            if (profile.fits(span / cells, thickness, span / cells >= 8 ? std::clamp(span / cells / 25, 1.2, 3.0) : 0.5,
                             noise()))
                return cells;
        }
        return 0;
    }

    std::optional<LineMaze> readLines(const Profile& across, const Profile& down) const
    {
        const QSize thickness(borderThickness(Direction::Left), borderThickness(Direction::Up));
        QSize size(cellsAlong(across, thickness.width()), cellsAlong(down, thickness.height()));
        if (size.isEmpty() || size.width() * size.height() < 2)
            return std::nullopt;
        const QSizeF pitch(1.0 * (across.length - thickness.width()) / size.width(),
                           1.0 * (down.length - thickness.height()) / size.height());
        if (std::max(pitch.width(), pitch.height()) > 1.6 * std::min(pitch.width(), pitch.height()))
            return std::nullopt;

        const int slack = std::min(pitch.width(), pitch.height()) >= 8 ? 1 : 0;
        LineMaze maze(size);
        bool hollow = true;
        forEachCell(maze.grid.rect(), [&](QPoint cell) {
            const QPointF centre((cell.x() + 0.5) * pitch.width() + thickness.width() / 2.0,
                                 (cell.y() + 0.5) * pitch.height() + thickness.height() / 2.0);
            hollow = hollow && greyAt(centre.x(), centre.y()) >= m_threshold;
            for (const Direction side : directions) {
                const QPoint way = offset(side);
                if (!hollow || (way.x() + way.y() < 0 && maze.grid.contains(cell + way)))
                    continue;
                const QPointF edge = centre + QPointF(way.x() * pitch.width(), way.y() * pitch.height()) / 2;
                const int grey = greyAt(edge.x(), edge.y(), {way.x() != 0 ? slack : 0, way.y() != 0 ? slack : 0});
                maze.setSide(cell, side, isWall(grey, edge.x(), edge.y()));
            }
        });
        return hollow ? std::optional(maze) : std::nullopt;
    }

    /// The fewest blocks whose sides explain the changes along an axis; 0 where none of at least 4 pixels do.
    int blocksAlong(const Profile& profile) const
    {
        for (int blocks = 2; blocks * 4 <= profile.length && blocks <= limits::side; ++blocks) {
            if (profile.fits(1.0 * profile.length / blocks, 0, m_tones.pure ? 0.99 : 1.2, noise()))
                return blocks;
        }
        return 0;
    }

    QSize blockCount(const Profile& across, const Profile& down) const
    {
        if (const QSize size(blocksAlong(across), blocksAlong(down)); std::min(size.width(), size.height()) >= 7) {
            const double stretch = 1.0 * across.length * size.height() / down.length / size.width();
            if (stretch > 0.48 && stretch < 2.1)
                return size;
        }
        for (int columns = 2; columns * 2 <= across.length && columns <= limits::side; ++columns) {
            const double unit = 1.0 * across.length / columns;
            const auto rows = static_cast<int>(std::lround(down.length / unit));
            const double tolerance = unit < 4 ? 0.5 : m_tones.pure ? 0.99 : 1.2;
            if (rows > 0 && std::abs(rows * unit - down.length) <= 2 * tolerance &&
                across.fits(unit, 0, tolerance, noise()) && down.fits(1.0 * down.length / rows, 0, tolerance, noise()))
                return {columns, rows};
        }
        // Any picture at all is a grid of single pixels, but a maze drawn so changes colour every few of them.
        const qint64 pixels = qint64{across.length} * down.length;
        if (!m_chosen && pixels > 64 * 64 && (across.total + down.total) * 4 < pixels) {
            throw Ambiguity(Text::tr("found no regular grid of walls in the picture; crop it to the maze, or give "
                                     "--threshold %1 to read each pixel as a block")
                                .arg(m_threshold),
                            m_threshold);
        }
        return m_ink.size();
    }

    Grid readBlocks(const Profile& across, const Profile& down) const
    {
        const QSize size = blockCount(across, down);
        checkGridSize(size.width(), size.height());
        Grid grid(size);
        Cell* cells = grid.mutableCells();
        const QSizeF unit(1.0 * across.length / size.width(), 1.0 * down.length / size.height());
        forEachCell(grid.rect(), [&](QPoint cell) {
            const double x = (cell.x() + 0.5) * unit.width();
            const double y = (cell.y() + 0.5) * unit.height();
            *cells++ =
                cellOf(isWall(inkRow(static_cast<int>(y))[static_cast<int>(x)], x, y) ? Tile::Wall : Tile::Floor);
        });
        return grid;
    }

    Bitmap m_bitmap;
    Tones m_tones;
    bool m_chosen;
    int m_threshold;
    QRect m_ink;
    QRect m_tallestBand; ///< Of rows that all hold ink.
    bool m_hadCaption = false;
};

} // namespace

ReadMaze readBitmap(const Bitmap& bitmap, const ImportOptions& options, QStringList& notes)
{
    return PictureReader(bitmap, options.threshold).read(notes);
}

} // namespace mw
