#include "ui/widgets/editor/Editor.h"

#include "core/play/MazeInWords.h"
#include "core/rules/Links.h"
#include "ui/drawing/Drawing.h"
#include "ui/widgets/common/LargeWork.h"
#include "ui/widgets/editor/Clipboard.h"

#include <QKeyEvent>

namespace mw {
namespace {

QPoint clampedTo(QPoint cell, const Grid& grid)
{
    const int y = std::clamp(cell.y(), 0, grid.height() - 1);
    return {std::clamp(cell.x(), 0, grid.shape().cellsInRow(y, grid.width()) - 1), y};
}

Maze turnedMaze(QWidget& view, const Maze& maze, Turn turn)
{
    return workOut(&view, maze.grid.cellCount(), [maze, turn] { return transformed(maze, turn); });
}

QString turnName(Turn turn)
{
    return std::array{Text::tr("Flip left to right"), Text::tr("Flip top to bottom"), Text::tr("Rotate right"),
                      Text::tr("Rotate left")}[static_cast<int>(turn)];
}

} // namespace

Editor::Editor(Document& document, MazeView& view, const Settings& settings, ToolState& toolState,
               const LiveCheck& check)
    : m_document(document), m_view(view), m_settings(settings), m_toolState(toolState), m_check(check),
      m_start(document.grid().find(Tile::Start)), m_cursor(m_start.value_or(QPoint()))
{
    connect(&document, &Document::cellsChanged, this, [this](QRect area) {
        drop();
        m_view.cellsChanged(area);
        if (area.contains(m_cursor))
            describeCursor();
        if (!m_start || m_document.grid().tile(*m_start) != Tile::Start)
            m_start = m_document.grid().find(Tile::Start);
    });
    connect(&document, &Document::replaced, this, &Editor::followDocument);
    connect(&toolState, &ToolState::puttingToolDown, this, &Editor::finish);
    connect(&toolState, &ToolState::changed, &view, &MazeView::redraw);
}

void Editor::followDocument()
{
    drop();
    m_start = m_document.grid().find(Tile::Start);
    if (m_position != m_document.position()) {
        m_position = m_document.position();
        m_cursor = m_start.value_or(QPoint());
        m_selection = {};
        m_lastPoint.reset();
    }
    m_cursor = clampedTo(m_cursor, m_document.grid());
    m_selection &= shape().isSquare() ? m_document.grid().rect() : QRect();
    m_view.gridReplaced();
}

const Grid& Editor::shownGrid() const
{
    if (m_stroke)
        return m_stroke->sketch().grid();
    return m_floating ? m_floating->sketch.grid() : m_document.grid();
}

void Editor::drop()
{
    if (isBusy())
        m_view.cellsChanged((m_stroke ? m_stroke->sketch() : m_floating->sketch).touched());
    m_stroke.reset();
    m_floating.reset();
    m_button = Qt::NoButton;
}

void Editor::finish()
{
    if (const std::unique_ptr<Stroke> stroke = std::move(m_stroke)) {
        m_document.changeCells(stroke->sketch(), [&](const Patch& patch) { return stroke->name(patch); });
        takeNextPortal();
    } else if (m_floating && !m_floating->lifted.isEmpty()) {
        land(tr("Move the selection"));
    }
    drop();
    emit changed();
}

/// Once a pair is complete, a third portal with its number would only make the level a draft.
void Editor::takeNextPortal()
{
    const Grid& grid = m_document.grid();
    if (!isPortal(m_toolState.tile()) || grid.tile(m_cursor) != m_toolState.tile() ||
        grid.count(m_toolState.tile()) != 2)
        return;
    const auto* const unused = std::ranges::find_if(portalTiles, [&](Tile portal) { return !grid.find(portal); });
    if (unused != portalTiles.end())
        m_toolState.setTile(*unused);
}

std::optional<QPoint> Editor::pointedCell() const
{
    if (m_showsCursor)
        return m_cursor;
    return m_hover ? std::optional(shape().cellAt(*m_hover)) : std::nullopt;
}

void Editor::cancel()
{
    if (!isBusy())
        select({});
    drop();
    emit changed();
}

void Editor::select(QRect area)
{
    m_selection = shape().isSquare() ? area & m_document.grid().rect() : QRect();
    m_view.redraw();
    emit changed();
}

void Editor::moveCursor(QPoint cell)
{
    m_cursor = clampedTo(cell, shownGrid());
    m_showsCursor = true;
    m_hover.reset();
    m_view.follow(shape().centre(m_cursor));
    m_view.redraw();
    describeCursor();
}

void Editor::describeCursor()
{
    emit message(positionText(m_cursor) + "  " + cellInWords(shownGrid(), m_cursor));
}

void Editor::point(const Pointer& pointer)
{
    m_hover = pointer.phase == Pointer::Leave ? std::nullopt : std::optional(pointer.place);
    // A figure that is being drawn with the keys keeps its cursor.
    if (pointer.phase == Pointer::Press || (pointer.phase == Pointer::Move && !isBusy()))
        m_showsCursor = false;
    if (pointer.phase == Pointer::Press && m_button == Qt::NoButton && pointer.button <= Qt::RightButton) {
        if (m_floating && pointer.button == Qt::LeftButton) {
            drag(pointer.place);
            land(tr("Paste"));
        } else if (m_floating) {
            cancel();
        } else {
            finish();
            begin({pointer.place, pointer.button == Qt::RightButton, pointer.modifiers.testFlag(Qt::ShiftModifier)});
            m_button = pointer.button;
        }
    } else if (pointer.phase != Pointer::Leave && (m_button != Qt::NoButton || m_floating)) {
        drag(pointer.place);
        if (pointer.phase == Pointer::Release && pointer.button == m_button)
            finish();
    }
    m_view.redraw();
}

QString Editor::whyHandIsIdle() const
{
    const Tool& tool = m_toolState.tool();
    if (tool.needsSquares())
        return lackOfSquares(m_document.grid(), tool.label().name);
    const bool isTileOfSquares = tool.paintsTiles() && !tilesOfAnyShape.has(m_toolState.tile());
    return isTileOfSquares ? lackOfSquares(m_document.grid(), tr("The %1").arg(tileName(m_toolState.tile())))
                           : QString();
}

void Editor::begin(const ToolPress& press)
{
    if (const QString reason = whyHandIsIdle(); !reason.isEmpty())
        return emit message(reason + '.');
    m_cursor = clampedTo(shape().cellAt(press.place), m_document.grid());
    m_anchor = m_cursor;
    m_toolState.tool().press(*this, press);
    emit changed();
}

void Editor::beginStroke(std::unique_ptr<Stroke> stroke, QPointF place)
{
    m_stroke = std::move(stroke);
    drag(place);
}

void Editor::drag(QPointF place)
{
    m_cursor = clampedTo(shape().cellAt(place), m_document.grid());
    if (m_stroke) {
        m_stroke->moveTo(place);
        m_lastPoint = place;
        m_view.cellsChanged(m_stroke->sketch().takeFresh());
    } else if (m_floating) {
        if (const QPoint corner = m_cursor - m_floating->grip; corner != m_floating->corner)
            floatTo(corner);
    } else if (m_button == Qt::LeftButton) {
        m_toolState.tool().drag(*this);
    }
}

void Editor::lift(QPoint held)
{
    m_floating = {{clipOf(m_document.grid(), m_selection), m_document.maze().facing},
                  Sketch(m_document.grid()),
                  m_selection,
                  held - m_selection.topLeft(),
                  m_selection.topLeft()};
}

void Editor::floatTo(QPoint corner)
{
    Floating& floating = *m_floating;
    floating.corner = corner;
    floating.sketch.clear();
    if (!floating.lifted.isEmpty())
        floating.sketch.erase(floating.lifted);
    floating.sketch.stamp(floating.clip.grid, corner);
    m_view.cellsChanged(floating.sketch.takeFresh());
}

void Editor::land(const QString& name)
{
    const Floating floating = std::move(*m_floating);
    m_floating.reset();
    const auto start = floating.clip.grid.find(Tile::Start);
    const bool turnsStart = start && m_document.grid().contains(floating.corner + *start - QPoint(1, 1)) &&
                            floating.clip.facing != m_document.maze().facing;
    // A patch of most of a large maze is slow to work out, and hardly smaller than the maze.
    const bool isLarge =
        floating.clip.grid.cellCount() > std::max<qint64>(m_document.grid().cellCount() / 2, largeWorkSize);
    const Maze& maze = m_document.maze();
    if (turnsStart || isLarge)
        m_document.changeMaze(
            {floating.sketch.grid(), turnsStart ? floating.clip.facing : maze.facing, maze.unknownKeys}, name);
    else
        m_document.changeCells(floating.sketch, [&](const Patch&) { return name; });
    select({floating.corner, floating.clip.grid.size() - QSize(2, 2)});
}

void Editor::copy() const
{
    copyClip({clipOf(m_document.grid(), m_selection.isEmpty() ? m_document.grid().rect() : m_selection),
              m_document.maze().facing});
}

void Editor::eraseSelection()
{
    Sketch sketch(m_document.grid(), m_selection.isEmpty() ? m_toolState.symmetry() : Symmetry::None);
    sketch.erase(m_selection.isEmpty() ? cellRect(m_cursor) : m_selection);
    m_document.changeCells(sketch, erasingName);
}

void Editor::paste()
{
    requireSquares(m_document.grid(), tr("Pasting"));
    m_floating = {pastedClip(), Sketch(m_document.grid())};
    floatTo(m_cursor);
    m_view.setFocus();
    emit message(tr("Click or press Enter to put it down; Esc cancels."));
}

void Editor::transform(Turn turn)
{
    const bool wasFloating = m_floating.has_value();
    if (!wasFloating) {
        finish();
        if (m_selection.isEmpty() || m_selection == m_document.grid().rect())
            return m_document.changeMaze(turnedMaze(m_view, m_document.maze(), turn), turnName(turn));
        lift(m_selection.topLeft());
    }
    m_floating->clip = transformed(m_floating->clip, turn);
    // A turned selection is pushed back inside, so that nothing falls off the edge.
    const QSize spare = (m_document.grid().size() - m_floating->clip.grid.size() + QSize(2, 2)).expandedTo({0, 0});
    const QPoint corner = m_floating->corner;
    floatTo(wasFloating ? corner : QPoint(std::min(corner.x(), spare.width()), std::min(corner.y(), spare.height())));
    if (!wasFloating)
        land(turnName(turn));
}

bool Editor::press(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        pressEnter();
    else if (event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down)
        pressArrow(turned(Direction::Left, event.key() - Qt::Key_Left), event.modifiers());
    else
        return false;
    return true;
}

void Editor::pressEnter()
{
    if (m_floating)
        land(tr("Paste"));
    else if (m_stroke)
        finish();
    else
        m_toolState.tool().pressEnter(*this);
    if (m_stroke)
        emit message(tr("Move with the arrows, and press Enter to finish."));
    else
        moveCursor(m_cursor);
}

void Editor::pressArrow(Direction way, Qt::KeyboardModifiers modifiers)
{
    m_lastWay = way;
    // Only in a circle do the rows and columns not look as the arrows do.
    const bool isCircle = shape().kind() == ShapeKind::Circle;
    const QPoint next =
        clampedTo(isCircle ? shape().neighbour(m_cursor, shape().sideToward(m_cursor, way)) : m_cursor + offset(way),
                  m_document.grid());
    if (isBusy()) {
        drag(shape().centre(next));
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        toggleThinWall(way, modifiers.testFlag(Qt::ShiftModifier));
    } else if (modifiers.testFlag(Qt::AltModifier)) {
        if (m_selection.isEmpty() || !m_document.grid().rect().contains(m_selection.translated(offset(way))))
            return;
        lift(m_selection.topLeft());
        floatTo(m_selection.topLeft() + offset(way));
        finish();
        m_cursor = next;
    } else {
        if (m_selection != spanning(m_anchor, m_cursor))
            m_anchor = m_cursor;
        m_cursor = next;
        select(modifiers.testFlag(Qt::ShiftModifier) ? spanning(m_anchor, next) : QRect());
    }
    moveCursor(m_cursor);
}

void Editor::toggleThinWall(Direction way, bool takesOther)
{
    const Direction nearest = shape().sideToward(m_cursor, way);
    const Direction side = takesOther && !shape().isSquare() ? shape().nextSide(m_cursor, nearest, -1) : nearest;
    const bool present = m_document.grid().thinWall(m_cursor, side);
    Sketch sketch(m_document.grid(), m_toolState.symmetry());
    sketch.setThinWall(m_cursor, side, !present);
    m_document.changeCells(sketch, present ? erasingName : thinWallsName);
}

} // namespace mw
