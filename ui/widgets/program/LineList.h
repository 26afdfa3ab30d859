#pragma once

#include "ui/widgets/program/QueueModel.h"

#include <QTableView>

namespace mw {

/// Draws the queue's lines with the debugger's notes, and tells what the mouse does to them.
class LineList : public QTableView {
    Q_OBJECT

public:
    explicit LineList(QueueModel& model);

signals:
    /// The selection was dragged to just above this row.
    void dropped(int row);
    void edgeClicked(int row);
    void blankClicked();

protected:
    void startDrag(Qt::DropActions actions) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int m_dropRow = 0;
};

} // namespace mw
