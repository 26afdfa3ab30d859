#pragma once

#include <QSize>

#include <algorithm>

namespace mw {

/// Whole device pixels for a cell, or whole cells for a pixel. Nothing between, so every wall is as thick as the next.
struct Scale {
    int pixels = 1;
    int cells = 1;

    /// The largest that is no larger than this many pixels a cell.
    static Scale atMost(qreal pixelsPerCell)
    {
        if (pixelsPerCell >= 1)
            return {static_cast<int>(pixelsPerCell)};
        int cells = 2;
        while (cells * pixelsPerCell < 0.999 && cells < limit)
            cells += std::max(cells / 4, 1);
        return {1, cells};
    }
    static Scale fitting(QSize maze, QSizeF room)
    {
        return atMost(std::min(room.width() / maze.width(), room.height() / maze.height()));
    }
    /// The next larger one.
    Scale finer() const { return cells > 1 ? Scale{1, cells - std::max(cells / 5, 1)} : Scale{pixels + 1}; }

    qreal factor() const { return static_cast<qreal>(pixels) / cells; }
    QSize of(QSize maze) const
    {
        return {(maze.width() * pixels + cells - 1) / cells, (maze.height() * pixels + cells - 1) / cells};
    }
    bool operator==(const Scale&) const = default;

private:
    static constexpr int limit = 256;
};

} // namespace mw
