#pragma once

#include "core/edit/Reshape.h"
#include "ui/model/document/Document.h"
#include "ui/widgets/editor/LiveCheck.h"
#include "ui/widgets/editor/Stroke.h"
#include "ui/widgets/editor/ToolState.h"
#include "ui/widgets/view/MazeView.h"

namespace mw {

/// Edit mode: turns mouse and keys into the document's commands. The cursor and the selection are its own, and no
/// edits.
class Editor : public QObject, public ModeScene {
    Q_OBJECT
public:
    Editor(Document& document, MazeView& view, const Settings& settings, ToolState& toolState, const LiveCheck& check);

    const Grid& shownGrid() const override;
    void paintGround(QPainter& painter, QRect visible) override { m_check.paint(painter, visible); }
    void paint(QPainter& painter, QRect visible) override;
    void paintOnMinimap(QPainter& painter) override { m_check.paintRoute(painter, wholeOf(shownGrid())); }
    std::optional<QPoint> pointedCell() const override;
    void point(const Pointer& pointer) override;
    bool press(const QKeyEvent& event) override;

    /// Commits a stroke or a move that is under way, and drops a paste that is still floating.
    void finish();
    /// Drops the gesture or, where there is none, the selection.
    void cancel();
    bool isBusy() const { return m_stroke || m_floating; }

    QPoint cursor() const { return m_cursor; }
    /// It hides while the mouse is in use.
    bool showsCursor() const { return m_showsCursor; }
    void moveCursor(QPoint cell);
    QRect selection() const { return m_selection; }
    void select(QRect area);
    void copy() const;
    void eraseSelection();
    void paste();
    /// Turns what floats, else the selection, else the whole maze.
    void transform(Turn turn);

    // For the tools.

    Document& document() const { return m_document; }
    const Shape& shape() const { return m_document.grid().shape(); }
    ToolState& toolState() const { return m_toolState; }
    /// Where the last press was, or the corner that a selection by keys grows from.
    QPoint anchor() const { return m_anchor; }
    /// The way that the arrows last moved the cursor.
    Direction lastWay() const { return m_lastWay; }
    std::optional<QPointF> endOfLastStroke() const { return m_lastPoint; }
    void pressAtCursor() { begin({shape().centre(m_cursor)}); }
    /// Takes the stroke on to that place, and shows it until it is finished.
    void beginStroke(std::unique_ptr<Stroke> stroke, QPointF place);
    /// Picks up the selection by that cell.
    void lift(QPoint held);
    /// On the cursor's side that looks that way. Where two do, `takesOther` has the one further anticlockwise.
    void toggleThinWall(Direction way, bool takesOther = false);
    /// Why the tool and the tile in hand cannot be used in this maze. Empty where they can.
    QString whyHandIsIdle() const;
    void paintPreviewTile(QPainter& painter, QPoint cell, Tile tile) const;

signals:
    void changed();
    void message(const QString& text);
    void playWanted(QPoint from);

private:
    /// Cells on their way to another place.
    struct Floating {
        Maze clip;
        Sketch sketch;
        QRect lifted; ///< Where they came from; empty for a paste.
        QPoint grip;  ///< The cell of the clip that is held.
        QPoint corner;
    };

    void begin(const ToolPress& press);
    void drag(QPointF place);
    void floatTo(QPoint corner);
    void land(const QString& name);
    void drop();
    void pressEnter();
    void pressArrow(Direction way, Qt::KeyboardModifiers modifiers);

    void followDocument();
    void describeCursor();
    void takeNextPortal();
    void paintGridLines(QPainter& painter, QRect visible) const;
    void paintSymmetry(QPainter& painter, QRectF visible) const;

    Document& m_document;
    MazeView& m_view;
    const Settings& m_settings;
    ToolState& m_toolState;
    const LiveCheck& m_check;
    std::unique_ptr<Stroke> m_stroke;
    std::optional<Floating> m_floating;
    Qt::MouseButton m_button = Qt::NoButton;
    std::optional<QPointF> m_hover;
    std::optional<QPointF> m_lastPoint;
    std::optional<QPoint> m_start;
    QPoint m_cursor;
    bool m_showsCursor = false;
    QPoint m_anchor;
    QRect m_selection;
    Direction m_lastWay = Direction::Right;

    PackPosition m_position;
};

} // namespace mw
