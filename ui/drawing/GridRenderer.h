#pragma once

#include "core/grid/Grid.h"
#include "core/rules/Tiles.h"
#include "ui/drawing/CellArt.h"
#include "ui/drawing/Look.h"
#include "ui/drawing/Scale.h"

#include <QImage>

#include <map>

namespace mw {

/// Turns a rectangle of squares into pixels: by copying sprites of TileArt, or, zoomed out, by averaging. Averages are
/// kept until the caller says that their cells have changed.
class GridRenderer {
public:
    explicit GridRenderer(Look look = Look::dark()) { setLook(look); }

    const Look& look() const { return m_look; }
    void setLook(const Look& look);
    /// Tiles are drawn as what they act as for this bot: an open door as floor. Without one, they are drawn as they
    /// are.
    void setBot(const std::optional<BotState>& bot);
    const ShownTiles& shownTiles() const { return m_shownAs; }
    void invalidate(QRect cells);
    void invalidateAll();

    /// `area` is in pixels of the whole maze at that scale, and inside it. The image is good until the next call.
    QImage render(const Grid& grid, Scale scale, QRect area);

    /// The whole maze at that scale, made smaller by a share between a half and 1. It is kept as averages are.
    const QImage& shrunk(const Grid& grid, Scale scale, qreal share);

    static int thinWallWidth(int pixels) { return std::max(pixels / 8, 1); }

private:
    struct Overview {
        QImage image;
        Grid fresh; ///< A cell for each block of the image: 1 where it is up to date.
    };

    const QRgb* sprite(int key);
    template <int Pixels>
    void copySprites(const Grid& grid, QRect cells);
    void drawThinWalls(const Grid& grid, QRect cells);
    const QImage& overview(const Grid& grid, int cellsPerPixel, QRect area);
    void average(const Grid& grid, int cellsPerPixel, QRect pixels, QImage& image) const;

    /// A sprite's key is a cell, with three more bits above it.
    static constexpr int spriteKeys = cellValues * 8;

    Look m_look;
    ShownTiles m_shownAs = allTiles;
    std::array<QRgb, cellValues> m_meanColours{};
    int m_pixels = 0;
    std::map<int, QImage> m_sprites;
    std::array<const QRgb*, spriteKeys> m_spriteBits{};
    QImage m_canvas;
    std::map<int, Overview> m_overviews;
    QImage m_shrunk;
    Scale m_shrunkFrom;
    QRect m_staleInShrunk; ///< In cells.
};

/// The whole maze of any shape, as large as fits.
QImage thumbnail(const Grid& grid, QSize room, const Look& look);

} // namespace mw
