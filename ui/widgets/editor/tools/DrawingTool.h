#pragma once

#include "ui/widgets/editor/Editor.h"

namespace mw {

/// A tool whose press begins a stroke.
class DrawingTool : public Tool {
public:
    QString advice() const override;
    void press(Editor& editor, const ToolPress& press) const override;
    void pressEnter(Editor& editor) const override;
    void paintPreview(QPainter& painter, const Editor& editor, QPointF place) const override;

protected:
    virtual std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const = 0;
    /// Without a mouse, its stroke then lasts from one Enter to the next.
    virtual bool needsTwoEnds() const { return false; }
};

/// A tool that paints a figure between the two ends of a drag.
class FigureTool : public DrawingTool {
public:
    bool paintsTiles() const override { return true; }

protected:
    /// The cells of the figure, as rectangles.
    virtual QList<QRect> figureBetween(QPoint first, QPoint last) const = 0;

private:
    std::unique_ptr<Stroke> beginStroke(const Stroke::Start& start) const override;
    bool needsTwoEnds() const override { return true; }
};

} // namespace mw
