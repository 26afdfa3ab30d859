#include "ui/widgets/view/MazeView.h"

#include "core/base/Limits.h"
#include "ui/drawing/Drawing.h"
#include "ui/widgets/common/KeyOwnership.h"

#include <QAccessibleWidget>
#include <QGraphicsItem>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStyleOptionGraphicsItem>
#include <QTimer>

namespace mw {
namespace {

constexpr QSizeF minimapRoom(160, 160);
constexpr int largestFittedCell = 200;
constexpr int smallestVisibleTile = 7;

/// Screen readers pass over a QGraphicsView, whose role is that of a mere container.
QAccessibleInterface* accessibleMaze(const QString&, QObject* object)
{
    auto* view = qobject_cast<MazeView*>(object);
    return view ? new QAccessibleWidget(view, QAccessible::Canvas) : nullptr;
}

} // namespace

class MazeView::GridItem : public QGraphicsItem {
public:
    explicit GridItem(MazeView& view) : m_view(view) { setFlag(ItemUsesExtendedStyleOption); }
    QRectF boundingRect() const override { return QRectF(QPointF(), m_view.m_size).adjusted(-1, -1, 1, 1); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override
    {
        m_view.paintCells(*painter, option->exposedRect);
    }
    using QGraphicsItem::prepareGeometryChange;

private:
    MazeView& m_view;
};

MazeView::MazeView() : m_item(new GridItem(*this))
{
    QAccessible::installFactory(accessibleMaze);
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_item);
    setScene(&m_scene);
    setAccessibleName(tr("Maze"));
    setProperty(sharesKeys, true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setAcceptDrops(false);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    viewport()->setMouseTracking(true);
}

void MazeView::setModeScene(ModeScene* scene)
{
    const bool showsSameGrid = m_modeScene && scene && m_modeScene->shownGrid() == scene->shownGrid();
    m_modeScene = scene;
    showsSameGrid ? redraw() : gridReplaced();
}

void MazeView::cellsChanged(QRect area)
{
    m_renderer.invalidate(area);
    m_landmarks.invalidate(area);
    m_unseenCells |= area;
    m_canvasMinimap = {};
    if (m_usesCanvas && m_modeScene)
        m_canvas.invalidate(m_modeScene->shownGrid(), area);
    redraw();
}

void MazeView::gridReplaced()
{
    m_renderer.invalidateAll();
    m_landmarks.invalidateAll();
    m_canvas.invalidateAll();
    m_canvasMinimap = {};
    m_usesCanvas = false;
    m_unseenCells = {0, 0, limits::side, limits::side};
    if (m_modeScene && m_modeScene->shownGrid().extent() != m_size && m_modeScene->shownGrid().cellCount() > 0) {
        m_item->prepareGeometryChange();
        m_size = m_modeScene->shownGrid().extent();
        fit();
    }
    redraw();
}

/// Sprites serve until the maze has another shape, or gets some paper.
void MazeView::chooseRenderer(const Grid& grid)
{
    constexpr int mostCellsOneByOne = 10'000;
    const QRect unseen = std::exchange(m_unseenCells, {}) & grid.rect();
    if (m_usesCanvas)
        return;
    if (unseen == grid.rect() || unseen.width() * unseen.height() > mostCellsOneByOne)
        m_usesCanvas = !isRectangleOfSquares(grid);
    else
        forEachCell(unseen, [&](QPoint cell) { m_usesCanvas = m_usesCanvas || !grid.isInside(cell); });
}

Look MazeView::lookWithPaper() const
{
    Look look = m_renderer.look();
    look.paper = viewport()->palette().color(viewport()->backgroundRole());
    return look;
}

void MazeView::paintCanvas(QPainter& painter, const Grid& grid, QPoint origin)
{
    const CellCanvas::View view{viewport()->size() * devicePixelRatioF(), origin, m_scale.factor() * m_share};
    painter.drawImage(-origin, m_canvas.render(grid, view, lookWithPaper(), m_renderer.shownTiles()));
    if (!m_canvas.isFinished())
        QTimer::singleShot(0, this, &MazeView::redraw);
}

void MazeView::paintSprites(QPainter& painter, const Grid& grid, QPoint origin)
{
    const QImage shrunk = m_share < 1 ? m_renderer.shrunk(grid, m_scale, m_share) : QImage();
    const QRect whole(QPoint(), m_share < 1 ? shrunk.size() : m_scale.of(grid.size()));
    const QRect area = QRect(-origin, viewport()->size() * devicePixelRatioF() + QSize(1, 1)) & whole;
    if (m_share < 1)
        painter.drawImage(QPoint(), shrunk);
    else if (!area.isEmpty())
        painter.drawImage(area.topLeft(), m_renderer.render(grid, m_scale, area));
    const int frame = GridRenderer::thinWallWidth(m_scale.pixels);
    const QRect outer = grown(whole, frame);
    for (const QRect side :
         {QRect(outer.topLeft(), QSize(outer.width(), frame)), QRect(outer.topLeft(), QSize(frame, outer.height())),
          QRect(-frame, whole.height(), outer.width(), frame), QRect(whole.width(), -frame, frame, outer.height())})
        painter.fillRect(side & grown(area, frame), m_renderer.look().wall);
}

void MazeView::paintCells(QPainter& painter, const QRectF& exposed)
{
    if (!m_modeScene)
        return;
    const Grid& grid = m_modeScene->shownGrid();
    const qreal ratio = devicePixelRatioF();
    const QPoint origin = (painter.worldTransform().map(QPointF()) * ratio).toPoint();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio).translate(origin.x(), origin.y()));
    chooseRenderer(grid);
    m_usesCanvas ? paintCanvas(painter, grid, origin) : paintSprites(painter, grid, origin);
    painter.scale(m_scale.factor() * m_share, m_scale.factor() * m_share);
    painter.setRenderHint(QPainter::Antialiasing, m_scale.pixels >= smallestVisibleTile);
    const QRect visible = (exposed & visibleArea()).toAlignedRect() & wholeOf(grid);
    m_modeScene->paintGround(painter, visible);
    if (cellSize() < smallestVisibleTile)
        m_landmarks.paint(painter, grid, 7);
    else if (const auto cell = m_modeScene->pointedCell())
        paintLinks(painter, grid, *cell, visible);
    m_modeScene->paint(painter, visible);
}

QRect MazeView::minimapRect() const
{
    if (!m_showsMinimap || m_fitted || viewport()->width() < minimapRoom.width() * 2 ||
        visibleArea().contains(QRectF(QPointF(), m_size)))
        return {};
    const QSize size = (m_size * minimapFactor()).toSize().expandedTo({1, 1});
    return {QPoint(viewport()->width() - size.width() - 10, 10), size};
}

qreal MazeView::minimapFactor() const
{
    return m_usesCanvas ? m_size.scaled(minimapRoom, Qt::KeepAspectRatio).width() / m_size.width()
                        : Scale::fitting(m_size.toSize(), minimapRoom).factor();
}

QImage MazeView::minimapPicture(const Grid& grid)
{
    if (m_usesCanvas) {
        if (m_canvasMinimap.isNull())
            m_canvasMinimap = thumbnail(grid, minimapRoom.toSize(), lookWithPaper());
        return m_canvasMinimap;
    }
    const Scale scale = Scale::fitting(grid.size(), minimapRoom);
    return scale.cells > 1 ? m_renderer.render(grid, scale, {QPoint(), scale.of(grid.size())})
                           : thumbnail(grid, minimapRoom.toSize(), m_renderer.look());
}

void MazeView::drawForeground(QPainter* painter, const QRectF&)
{
    const QRect map = minimapRect();
    if (map.isEmpty() || !m_modeScene)
        return;
    const qreal factor = minimapFactor();
    const Grid& grid = m_modeScene->shownGrid();
    painter->resetTransform();
    painter->fillRect(grown(map, 3), palette().window());
    painter->drawImage(map.topLeft(), minimapPicture(grid));
    painter->save();
    painter->setClipRect(grown(map, 3));
    painter->translate(map.topLeft());
    painter->scale(factor, factor);
    m_modeScene->paintOnMinimap(*painter);
    m_landmarks.paint(*painter, grid, 4);
    painter->restore();

    const QRectF seen = visibleArea();
    painter->setBrush(Qt::NoBrush);
    painter->setPen(QPen(botColour, 2));
    painter->drawRect(QRectF(seen.topLeft() * factor + map.topLeft(), seen.size() * factor) & map);
}

void MazeView::applyScale(Scale scale, qreal share)
{
    m_scale = scale;
    m_share = share;
    const QSizeF margin = QSizeF(viewport()->size()) * 0.9 / cellSize();
    setSceneRect(
        QRectF(QPointF(), m_size).adjusted(-margin.width(), -margin.height(), margin.width(), margin.height()));
    setTransform(QTransform::fromScale(cellSize(), cellSize()));
    emit zoomChanged();
}

void MazeView::fit()
{
    // Room for one line of the banner is always kept, so that the maze seldom has to move for it.
    constexpr int margin = 14;
    const int foot = std::max(m_covered, fontMetrics().height() + 26) + margin / 2;
    const QSizeF room = (QSizeF(viewport()->size()) - QSizeF(2 * margin, margin + foot))
                            .expandedTo({40, 40})
                            .boundedTo(m_size * largestFittedCell);
    m_fitted = true;
    const QSizeF framed = m_size + QSizeF(thinWallUnits, thinWallUnits) * 2;
    // Whole pixels are sharper, and are kept unless they would leave much of the room empty.
    const qreal exact = std::min(room.width() / framed.width(), room.height() / framed.height()) * devicePixelRatioF();
    if (const Scale sharp = Scale::atMost(exact); sharp.factor() > exact * 0.92)
        applyScale(sharp, 1);
    else
        applyScale(sharp.finer(), std::min(exact / sharp.finer().factor(), 1.0));
    centerOn(m_size.width() / 2.0, m_size.height() / 2.0 + (foot - margin) / 2.0 / cellSize());
}

void MazeView::setCovered(int pixels)
{
    if (m_covered == pixels)
        return;
    m_covered = pixels;
    if (m_fitted)
        fit();
}

void MazeView::zoomTo(Scale scale, QPoint about)
{
    const QPointF place = mapToScene(about);
    m_fitted = false;
    applyScale(scale, 1);
    panBy(about - mapFromScene(place));
}

void MazeView::zoomBy(int notches, std::optional<QPoint> about)
{
    Scale scale = m_scale;
    for (int left = std::abs(notches); left > 0; --left) {
        const Scale before = scale;
        for (qreal wanted = scale.factor(); scale == before && wanted > 1.0 / 40 && wanted < 400;) {
            wanted *= notches > 0 ? 1.25 : 0.8;
            scale = Scale::atMost(wanted);
        }
    }
    zoomTo(scale.pixels > 400 || scale.cells > 32 ? m_scale : scale, about.value_or(viewport()->rect().center()));
}

void MazeView::panBy(QPoint pixels)
{
    m_fitted = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void MazeView::follow(QPointF place)
{
    if (!m_fitted && m_drag == Drag::None && !visibleArea().contains(QRectF(QPointF(), m_size)))
        ensureVisible(QRectF(place, QSizeF(0.01, 0.01)), viewport()->width() / 4, viewport()->height() / 4);
}

void MazeView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitted)
        fit();
    else
        applyScale(m_scale, m_share);
}

void MazeView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
        if (!m_fitted)
            panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? pixels.transposed() : pixels);
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    zoomBy(m_wheelAngle / 120, event->position().toPoint());
    m_wheelAngle %= 120;
}

void MazeView::send(Pointer::Phase phase, const QMouseEvent& event)
{
    if (!m_modeScene)
        return;
    const QPointF place = viewportTransform().inverted().map(event.position());
    const QPoint cell = m_modeScene->shownGrid().shape().cellAt(place);
    m_modeScene->point({phase, place, cell, event.button(), event.modifiers()});
    emit hovered(cell);
}

void MazeView::mousePressEvent(QMouseEvent* event)
{
    setFocus();
    m_lastMouse = event->pos();
    if (event->button() == Qt::MiddleButton || m_spaceHeld) {
        m_drag = Drag::Pan;
    } else if (minimapRect().contains(event->pos())) {
        m_drag = Drag::Minimap;
        mouseMoveEvent(event);
    } else {
        send(Pointer::Press, *event);
    }
}

void MazeView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint moved = event->pos() - m_lastMouse;
    m_lastMouse = event->pos();
    if (m_drag == Drag::Pan)
        panBy(moved);
    else if (m_drag == Drag::Minimap && !minimapRect().isEmpty())
        centerOn(QPointF(event->pos() - minimapRect().topLeft()) / minimapFactor());
    else
        send(Pointer::Move, *event);
}

void MazeView::mouseReleaseEvent(QMouseEvent* event)
{
    m_drag = Drag::None;
    send(Pointer::Release, *event);
}

void MazeView::leaveEvent(QEvent*)
{
    if (m_modeScene)
        m_modeScene->point({Pointer::Leave});
}

void MazeView::holdSpace(bool held)
{
    m_spaceHeld = held;
    viewport()->setCursor(held ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void MazeView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        holdSpace(true);
    else if (!m_modeScene || !m_modeScene->press(*event))
        event->ignore();
}

void MazeView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        holdSpace(false);
}

void MazeView::focusOutEvent(QFocusEvent* event)
{
    holdSpace(false);
    QGraphicsView::focusOutEvent(event);
}

} // namespace mw
