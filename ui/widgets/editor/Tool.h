#pragma once

#include <QPointF>
#include <QString>

class QPainter;

namespace mw {

class Editor;

/// A press of a mouse button, or of Enter at the cursor.
struct ToolPress {
    QPointF place; ///< In cells.
    bool erases = false;
    bool continuesLastStroke = false;
};

/// One of the editor's tools. It keeps no state, so one object serves every tab; a gesture under way is the Editor's.
class Tool {
public:
    struct Label {
        QString id; ///< Stable, since users' keys are filed under it. It also names the icon.
        QString name;
        QString keys;
    };

    virtual ~Tool() = default;

    virtual Label label() const = 0;
    /// Whether it puts down the tile in hand. Choosing a tile takes up the brush in place of any tool that does not.
    virtual bool paintsTiles() const { return false; }
    virtual bool needsSquares() const { return true; }
    /// For the status bar.
    virtual QString advice() const { return {}; }

    /// The editor's cursor and anchor are already on the cell that was pressed.
    virtual void press(Editor& editor, const ToolPress& press) const = 0;
    /// The cursor has moved with the left button down, and no stroke is under way.
    virtual void drag(Editor& /*editor*/) const {}
    /// By default, a click at the cursor.
    virtual void pressEnter(Editor& editor) const;
    /// What a press at that place would do. By default, it marks the cell.
    virtual void paintPreview(QPainter& painter, const Editor& editor, QPointF place) const;
};

} // namespace mw
