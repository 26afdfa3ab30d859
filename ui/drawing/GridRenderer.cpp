#include "ui/drawing/GridRenderer.h"

#include "core/base/Parallel.h"
#include "ui/drawing/TileArt.h"

#include <QPainter>
#include <QtMath>

#include <cstring>

namespace mw {
namespace {

constexpr int detailedPixels = 7; // From here up tiles are drawn as art, and thin walls centred on their edge.
constexpr int blockSide = 64;
// The three bits of a sprite's key above its cell. Small sprites use the first for the post where two thin walls meet.
constexpr int otherFloorBit = cellValues;
constexpr int postBit = cellValues;
constexpr int faceBit = cellValues * 2;
constexpr int markBit = cellValues * 4;

QImage viewOf(const QImage& image, QRect area)
{
    return {image.constScanLine(area.y()) + area.x() * sizeof(QRgb), area.width(), area.height(), image.bytesPerLine(),
            image.format()};
}

QRect dividedBy(QRect area, int divisor)
{
    return {QPoint(area.left() / divisor, area.top() / divisor),
            QPoint(area.right() / divisor, area.bottom() / divisor)};
}

QRgb* lineOf(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

} // namespace

void GridRenderer::setLook(const Look& look)
{
    m_look = look;
    for (const Tile tile : allTiles) {
        for (int walls = 0; walls < 4; ++walls) {
            const auto cell = static_cast<Cell>(cellOf(tile) | walls << wallShift);
            m_meanColours[cell] = meanColourOf(withTile(cell, m_shownAs[cellOf(tile)]), m_look);
        }
    }
    m_spriteBits = {};
    invalidateAll();
}

void GridRenderer::setBot(const std::optional<BotState>& bot)
{
    std::array<Tile, tileCount> shownAs{};
    std::ranges::transform(allTiles, shownAs.begin(), [&](Tile tile) { return bot ? actingTile(tile, *bot) : tile; });
    if (shownAs == m_shownAs)
        return;
    m_shownAs = shownAs;
    setLook(m_look);
}

void GridRenderer::invalidateAll()
{
    m_overviews.clear();
    m_shrunk = {};
}

void GridRenderer::invalidate(QRect cells)
{
    m_staleInShrunk |= cells;
    for (auto& [cellsPerPixel, kept] : m_overviews) {
        Grid& fresh = kept.fresh;
        forEachCell(dividedBy(cells, cellsPerPixel * blockSide) & fresh.rect(),
                    [&](QPoint block) { fresh.set(block, 0); });
    }
}

const QRgb* GridRenderer::sprite(int key)
{
    const int side = m_pixels;
    const auto cell = static_cast<Cell>(key % cellValues);
    const Tile tile = m_shownAs[cell & tileBits];
    const bool isMarked = (key & markBit) != 0;
    QImage& image = m_sprites[key];
    image = QImage(side, side, QImage::Format_RGB32);
    if (side == 1) {
        image.fill(isMarked ? chalkColour.rgb() : m_meanColours[cell]);
    } else if (side < detailedPixels) {
        image.fill(isMarked ? chalkColour : tileColour(tile, m_look));
        for (int i = 0; i < side; ++i) {
            if ((key & wallRight) != 0 || (i == side - 1 && (key & postBit) != 0))
                image.setPixelColor(side - 1, i, m_look.thinWall);
            if ((key & wallBelow) != 0)
                image.setPixelColor(i, side - 1, m_look.thinWall);
        }
    } else {
        image.fill(tile == Tile::Wall ? m_look.wall : (key & otherFloorBit) != 0 ? m_look.otherFloor : m_look.floor);
        QPainter painter(&image);
        paintTile(painter, image.rect(), tile, m_look);
        if ((key & faceBit) != 0)
            painter.fillRect(0, side - side / 6, side, side, m_look.wallFace);
        if (isMarked)
            paintMark(painter, image.rect(), m_look);
    }
    m_spriteBits[key] = lineOf(image, 0);
    return m_spriteBits[key];
}

/// `Pixels` is the scale where it is small enough for the copying to be unrolled, else 0.
template <int Pixels>
void GridRenderer::copySprites(const Grid& grid, QRect cells)
{
    const int side = Pixels != 0 ? Pixels : m_pixels;
    const bool hasMarks = grid.chalk().count() > 0;
    const qsizetype stride = m_canvas.bytesPerLine() / static_cast<qsizetype>(sizeof(QRgb));
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        const Cell* row = grid.row(y);
        const Cell* below = grid.row(std::min(y + 1, grid.height() - 1));
        QRgb* out = lineOf(m_canvas, (y - cells.top()) * side);
        if (Pixels == 1 && !hasMarks) {
            std::transform(row + cells.left(), row + cells.right() + 1, out,
                           [this](Cell cell) { return m_meanColours[cell]; });
            continue;
        }
        for (int x = cells.left(); x <= cells.right(); ++x, out += side) {
            int key = row[x];
            if (side >= detailedPixels) {
                const bool showsFace = tileOf(row[x]) == Tile::Wall && tileOf(below[x]) != Tile::Wall;
                key = (key & tileBits) | ((x + y) % 2) * otherFloorBit | (showsFace ? faceBit : 0);
            } else if (side > 1) {
                const Cell beside = row[std::min(x + 1, grid.width() - 1)];
                const bool hasPost = ((below[x] & wallRight) | (beside & wallBelow)) != 0;
                key |= hasPost ? postBit : 0;
            }
            if (hasMarks && grid.isMarked({x, y}))
                key |= markBit;
            const QRgb* bits = m_spriteBits[key] ? m_spriteBits[key] : sprite(key);
            for (int line = 0; line < side; ++line)
                std::memcpy(out + line * stride, bits + line * side, side * sizeof(QRgb));
        }
    }
}

void GridRenderer::drawThinWalls(const Grid& grid, QRect cells)
{
    const int width = thinWallWidth(m_pixels);
    const QRgb colour = m_look.thinWall.rgb();
    const QRect canvas(QPoint(), cells.size() * m_pixels);
    const auto fill = [&](QRect area) {
        area &= canvas;
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(lineOf(m_canvas, y) + area.left(), area.width(), colour);
    };
    forEachCell(grown(cells, 1) & grid.rect(), [&](QPoint cell) {
        const QPoint corner = (cell - cells.topLeft()) * m_pixels - QPoint((width + 1) / 2, (width + 1) / 2);
        if ((grid.at(cell) & wallRight) != 0)
            fill({corner + QPoint(m_pixels, 0), QSize(width, m_pixels + width)});
        if ((grid.at(cell) & wallBelow) != 0)
            fill({corner + QPoint(0, m_pixels), QSize(m_pixels + width, width)});
    });
}

void GridRenderer::average(const Grid& grid, int cellsPerPixel, QRect pixels, QImage& image) const
{
    // The three channels are summed at once, in 21 bits each.
    constexpr int fieldBits = 21;
    std::array<std::uint64_t, cellValues> spread{};
    for (int cell = 0; cell < cellValues; ++cell) {
        const QRgb colour = m_meanColours[cell];
        spread[cell] =
            std::uint64_t(qRed(colour)) << 2 * fieldBits | std::uint64_t(qGreen(colour)) << fieldBits | qBlue(colour);
    }
    const int left = pixels.left() * cellsPerPixel;
    const int width = std::min(pixels.width() * cellsPerPixel, grid.width() - left);
    std::vector<std::uint64_t> columns(static_cast<std::size_t>(pixels.width()) * cellsPerPixel);
    // Far out, a few rows of each pixel say as much as all; an even number of neighbours cannot alias with a lattice.
    const int rows = std::min(cellsPerPixel, 4);
    const std::uint64_t share = (1U << 24) / (rows * cellsPerPixel) + 1;
    // Four rows are always read together. Those beyond the pixel count for nothing.
    static constexpr std::array<std::uint64_t, cellValues> nothing{};
    const auto& third = rows > 2 ? spread : nothing;
    const auto& fourth = rows > 3 ? spread : nothing;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        const auto rowAt = [&](int line) {
            return grid.row(std::min(y * cellsPerPixel + (cellsPerPixel - rows) / 2 + line, grid.height() - 1)) + left;
        };
        const std::array lines{rowAt(0), rowAt(1), rowAt(2), rowAt(3)};
        for (int x = 0; x < width; ++x)
            columns[x] = spread[lines[0][x]] + spread[lines[1][x]] + third[lines[2][x]] + fourth[lines[3][x]];
        std::fill(columns.begin() + width, columns.end(), columns[width - 1]);
        QRgb* out = lineOf(image, y) + pixels.left();
        for (auto column = columns.begin(); column != columns.end(); column += cellsPerPixel) {
            const std::uint64_t sum = std::accumulate(column, column + cellsPerPixel, std::uint64_t{0});
            const auto channel = [&](int field) {
                return static_cast<int>((sum >> field * fieldBits & 0x1FFFFF) * share >> 24);
            };
            *out++ = qRgb(channel(2), channel(1), channel(0));
        }
    }
}

const QImage& GridRenderer::overview(const Grid& grid, int cellsPerPixel, QRect area)
{
    Overview& kept = m_overviews[cellsPerPixel];
    if (const QSize size = Scale{1, cellsPerPixel}.of(grid.size()); kept.image.size() != size)
        kept = {QImage(size, QImage::Format_RGB32), Grid(Scale{1, blockSide}.of(size))};
    std::vector<QRect> stale;
    forEachCell(dividedBy(area, blockSide), [&](QPoint block) {
        if (kept.fresh.at(block) == 0)
            stale.push_back(QRect(block * blockSide, QSize(blockSide, blockSide)) & kept.image.rect());
        kept.fresh.set(block, 1);
    });
    // Each block has its own view of the pixels, since no two threads may write through one QImage.
    const auto refresh = [&, bits = kept.image.bits()](QRect pixels) {
        QImage view(bits, kept.image.width(), kept.image.height(), QImage::Format_RGB32);
        average(grid, cellsPerPixel, pixels, view);
    };
    constexpr int blocksWorthAThread = 32;
    if (stale.size() < blocksWorthAThread)
        std::ranges::for_each(stale, refresh);
    else
        forEachInParallel(stale.begin(), stale.end(), refresh);
    return kept.image;
}

QImage GridRenderer::render(const Grid& grid, Scale scale, QRect area)
{
    if (scale.cells > 1)
        return viewOf(overview(grid, scale.cells, area), area);
    if (m_pixels != scale.pixels)
        m_spriteBits = {};
    m_pixels = scale.pixels;
    const QRect cells = dividedBy(area, m_pixels);
    if (const QSize needed = m_canvas.size().expandedTo(cells.size() * m_pixels); needed != m_canvas.size())
        m_canvas = QImage(needed, QImage::Format_RGB32);
    static constexpr std::array copiers{&GridRenderer::copySprites<0>, &GridRenderer::copySprites<1>,
                                        &GridRenderer::copySprites<2>, &GridRenderer::copySprites<3>,
                                        &GridRenderer::copySprites<4>};
    (this->*copiers[m_pixels < std::ssize(copiers) ? m_pixels : 0])(grid, cells);
    if (m_pixels >= detailedPixels)
        drawThinWalls(grid, cells);
    return viewOf(m_canvas, area.translated(-cells.topLeft() * m_pixels));
}

const QImage& GridRenderer::shrunk(const Grid& grid, Scale scale, qreal share)
{
    const QRect whole(QPoint(), scale.of(grid.size()));
    if (const QSize size(qCeil(whole.width() * share), qCeil(whole.height() * share));
        m_shrunk.size() != size || m_shrunkFrom != scale) {
        m_shrunk = QImage(size, QImage::Format_RGB32);
        m_shrunkFrom = scale;
        m_staleInShrunk = grid.rect();
    }
    if (m_staleInShrunk.isEmpty())
        return m_shrunk;

    const QRectF stale = grown(std::exchange(m_staleInShrunk, {}), 1);
    const QRect changed = QRectF(stale.topLeft() * scale.factor(), stale.size() * scale.factor()).toAlignedRect();
    // The margin lets the pixels at the edge blend with their neighbours.
    const QRect area = grown(changed, 4) & whole;
    if (area.isEmpty())
        return m_shrunk;
    QPainter painter(&m_shrunk);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(static_cast<qreal>(m_shrunk.width()) / whole.width(),
                  static_cast<qreal>(m_shrunk.height()) / whole.height());
    painter.setClipRect(grown(changed, 2));
    painter.drawImage(area.topLeft(), render(grid, scale, area));
    return m_shrunk;
}

QImage thumbnail(const Grid& grid, QSize room, const Look& look)
{
    if (!isRectangleOfSquares(grid)) {
        constexpr qreal margin = 0.1;
        const QSizeF extent = grid.extent() + QSizeF(2, 2) * margin;
        const qreal pixelsPerCell = extent.scaled(room, Qt::KeepAspectRatio).width() / extent.width();
        QImage image((extent * pixelsPerCell).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        drawCells(image, image.rect(), QPointF(margin, margin) * pixelsPerCell, pixelsPerCell, grid, look);
        return image;
    }
    const Scale scale = Scale::fitting(grid.size(), room);
    return GridRenderer(look).render(grid, scale, {QPoint(), scale.of(grid.size())}).copy();
}

} // namespace mw
