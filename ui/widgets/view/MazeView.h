#pragma once

#include "ui/drawing/CellCanvas.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/widgets/view/Landmarks.h"

#include <QGraphicsView>

namespace mw {

struct Pointer {
    enum Phase : std::uint8_t { Press, Move, Release, Leave };
    Phase phase = Move;
    QPointF place; ///< In cells.
    QPoint cell;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// A mode's side of the view: what is shown, what is drawn over it, and what input does.
class ModeScene {
public:
    virtual ~ModeScene() = default;
    virtual const Grid& shownGrid() const = 0;
    /// One unit is a cell in these three, and `visible` is in such units. The marks of the start and the goals go
    /// between the first two.
    virtual void paintGround(QPainter& /*painter*/, QRect /*visible*/) {}
    virtual void paint(QPainter& painter, QRect visible) = 0;
    virtual void paintOnMinimap(QPainter& painter) = 0;
    /// The cell whose links are shown.
    virtual std::optional<QPoint> pointedCell() const = 0;
    virtual void point(const Pointer& pointer) = 0;
    virtual bool press(const QKeyEvent&) { return false; }
};

/// The maze on screen, with zoom, pan and a minimap. One item paints whatever is exposed, at any size of maze.
class MazeView : public QGraphicsView {
    Q_OBJECT
public:
    MazeView();

    void setModeScene(ModeScene* scene);
    bool shows(const ModeScene* scene) const { return m_modeScene == scene; }
    GridRenderer& renderer() { return m_renderer; }
    void setShowsMinimap(bool shows) { m_showsMinimap = shows; }
    void cellsChanged(QRect area);
    /// Fits the maze anew if its size is another.
    void gridReplaced();
    void redraw() { viewport()->update(); }

    /// In logical pixels.
    qreal cellSize() const { return m_scale.factor() * m_share / devicePixelRatioF(); }
    int zoomPercent() const { return std::max(qRound(cellSize() * 100 / actualCellSize), 1); }
    void zoomBy(int notches, std::optional<QPoint> about = {});
    void zoomToActualSize()
    {
        zoomTo(Scale::atMost(actualCellSize * devicePixelRatioF()), viewport()->rect().center());
    }
    void fit();
    /// Something hides that much of the view's foot, and a fitted maze keeps clear of it.
    void setCovered(int pixels);
    /// Scrolls just enough to keep the place well inside the view.
    void follow(QPointF place);

signals:
    void zoomChanged();
    void hovered(QPoint cell);

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    class GridItem;
    enum class Drag : std::uint8_t { None, Pan, Minimap };
    static constexpr int actualCellSize = 32;

    void paintCells(QPainter& painter, const QRectF& exposed);
    /// Both paint in device pixels, from the maze's 0,0 at `origin`.
    void paintSprites(QPainter& painter, const Grid& grid, QPoint origin);
    void paintCanvas(QPainter& painter, const Grid& grid, QPoint origin);
    void chooseRenderer(const Grid& grid);
    Look lookWithPaper() const;
    QImage minimapPicture(const Grid& grid);
    void zoomTo(Scale scale, QPoint about);
    void applyScale(Scale scale, qreal share);
    void panBy(QPoint pixels);
    void send(Pointer::Phase phase, const QMouseEvent& event);
    QRectF visibleArea() const { return mapToScene(viewport()->rect()).boundingRect(); }
    /// Empty while the whole maze is in view.
    QRect minimapRect() const;
    qreal minimapFactor() const;
    void holdSpace(bool held);

    QGraphicsScene m_scene;
    GridItem* m_item;
    ModeScene* m_modeScene = nullptr;
    GridRenderer m_renderer;
    CellCanvas m_canvas;
    bool m_usesCanvas = false;
    QRect m_unseenCells; ///< They have changed since the renderer was chosen.
    QImage m_canvasMinimap;
    Landmarks m_landmarks;
    Scale m_scale;
    qreal m_share = 1;   ///< Below 1 where a maze was fitted between two scales, and is shrunk from the larger.
    QSizeF m_size{1, 1}; ///< The maze's extent.
    QPoint m_lastMouse;
    Drag m_drag = Drag::None;
    int m_wheelAngle = 0;
    int m_covered = 0;
    bool m_fitted = true;
    bool m_spaceHeld = false;
    bool m_showsMinimap = true;
};

} // namespace mw
