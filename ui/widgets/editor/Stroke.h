#pragma once

#include "core/edit/Patch.h"
#include "core/edit/Sketch.h"

#include <functional>

namespace mw {

/// "Paint 14 walls"
QString paintingName(Tile tile, const Patch& patch);
QString erasingName(const Patch& patch);
QString thinWallsName(const Patch& patch);

/// One gesture of a drawing tool, on a sketch of its own until it is finished.
class Stroke {
public:
    struct Start {
        Grid grid;
        Tile tile = Tile::Wall;
        Symmetry symmetry = Symmetry::None;
        bool erases = false;
        QPointF place;
    };

    explicit Stroke(const Start& start);
    virtual ~Stroke() = default;

    /// By default, calls `reach` whenever the place lies in another cell.
    virtual void moveTo(QPointF place);
    /// For the history.
    virtual QString name(const Patch& patch) const;
    Sketch& sketch() { return m_sketch; }

protected:
    virtual void reach(QPoint /*from*/, QPoint /*to*/) {}
    /// Paints the tile there, or erases.
    void paint(QRect area);

    Tile tile() const { return m_tile; }
    bool erases() const { return m_erases; }
    bool placesOne() const { return isPlacedSingly(m_tile) && !m_erases; }
    QPoint firstCell() const { return m_first; }
    const Shape& shape() const { return m_sketch.grid().shape(); }

private:
    Sketch m_sketch;
    Tile m_tile;
    bool m_erases;
    QPoint m_first;
    QPoint m_last;
};

/// Paints every cell that the pointer passes.
class FreehandStroke : public Stroke {
public:
    explicit FreehandStroke(const Start& start);

protected:
    void reach(QPoint from, QPoint to) override;
};

/// Paints a figure from the first cell to the pointer's, and paints it afresh as that moves.
class FigureStroke : public Stroke {
public:
    using Figure = std::function<QList<QRect>(QPoint first, QPoint last)>;

    FigureStroke(const Start& start, Figure figure);

protected:
    void reach(QPoint from, QPoint to) override;

private:
    Figure m_figure;
};

} // namespace mw
