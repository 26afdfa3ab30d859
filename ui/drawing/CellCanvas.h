#pragma once

#include "ui/drawing/CellArt.h"

#include <QRegion>

namespace mw {

/// A view's picture of a maze that `drawCells` draws. That can take longer than a frame, so the last picture is moved
/// and stretched at once, and is then made good a few blocks at a time.
class CellCanvas {
public:
    struct View {
        QSize size;
        QPoint origin; ///< Of the maze, in the picture.
        qreal pixelsPerCell = 1;

        bool operator==(const View&) const = default;
    };

    void invalidate(const Grid& grid, QRect cells);
    void invalidateAll() { m_image = {}; }

    const QImage& render(const Grid& grid, const View& view, const Look& look, const ShownTiles& shownAs);
    /// Until it is, `render` should be called again soon.
    bool isFinished() const { return m_stale.isEmpty(); }

private:
    void moveTo(const View& view);

    QImage m_image;
    QImage m_spare;
    View m_view;
    Look m_look;
    ShownTiles m_shownAs = allTiles;
    QRegion m_stale;
};

} // namespace mw
