#pragma once

#include "core/formats/ImportOptions.h"
#include "core/grid/Grid.h"

#include <QImage>
#include <QWidget>

namespace mw {

/// A picture or a table, with the maze that was read from it laid over it.
class SourceView : public QWidget {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Start, Goal, Crop };

    SourceView();

    /// `size` is that of the source, of which the picture may be a smaller copy.
    void setPicture(const QImage& picture, QSize size);
    /// An empty grid leaves the source bare.
    void setReading(const Grid& grid, const Tracing& tracing);
    void setCrop(std::optional<QRect> crop);
    void setTool(Tool tool);

signals:
    void cellClicked(QPoint cell);
    /// In the pixels of the picture, or the cells of the table.
    void cropped(QRect area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QTransform sourceToView() const;
    QTransform cellsToSource() const;
    QRect draggedTo(QPointF place) const;
    void paintTokens(QPainter& painter) const;
    void paintReading(QPainter& painter) const;

    QImage m_picture;
    QSize m_sourceSize;
    QList<QStringList> m_tokens;
    Grid m_grid;
    Tracing m_tracing;
    std::optional<QRect> m_crop;
    std::optional<QPointF> m_dragStart;
    Tool m_tool = Tool::Start;
};

} // namespace mw
