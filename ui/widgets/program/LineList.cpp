#include "ui/widgets/program/LineList.h"

#include "ui/widgets/common/Theme.h"

#include <QDrag>
#include <QDropEvent>
#include <QHeaderView>
#include <QPainter>

namespace mw {

LineList::LineList(QueueModel& model)
{
    setFont(terminalFont());
    setModel(&model);
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(QueueModel::Code, QHeaderView::Stretch);
    setColumnWidth(QueueModel::Note, 0);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(QFontMetrics(terminalFont()).height() + 5);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(QAbstractItemView::SelectRows);
    setEditTriggers(QAbstractItemView::DoubleClicked);
    setDragDropMode(QAbstractItemView::InternalMove);
    setDragDropOverwriteMode(false);
}

// Without Qt's picture of the lines, which would hide the mark where they will go.
void LineList::startDrag(Qt::DropActions actions)
{
    auto* drag = new QDrag(this);
    drag->setMimeData(model()->mimeData({currentIndex()}));
    drag->exec(actions);
}

void LineList::dragMoveEvent(QDragMoveEvent* event)
{
    QTableView::dragMoveEvent(event);
    const int row = rowAt(event->position().toPoint().y() + rowHeight(0) / 2);
    m_dropRow = row < 0 ? model()->rowCount() : row;
    viewport()->update();
}

void LineList::dropEvent(QDropEvent* event)
{
    if (event->source() == this)
        emit dropped(m_dropRow);
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    viewport()->update();
}

void LineList::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid())
        emit blankClicked();
    else if (index.column() == QueueModel::Gutter && event->pos().x() < fontMetrics().height())
        emit edgeClicked(index.row());
    else
        QTableView::mousePressEvent(event);
}

void LineList::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    // A note covers the end of its own line only, where a column would cut every line short.
    painter.setPen(Qt::white);
    for (int row = std::max(rowAt(0), 0); row < model()->rowCount() && rowViewportPosition(row) < height(); ++row) {
        const QString note = model()->index(row, QueueModel::Note).data().toString();
        if (note.isEmpty())
            continue;
        const int wide = fontMetrics().horizontalAdvance(note) + 8;
        const QRect box(viewport()->width() - wide, rowViewportPosition(row) + 1, wide, rowHeight(row) - 2);
        painter.fillRect(box, QColor(0x343B4D));
        painter.drawText(box, Qt::AlignCenter, note);
    }
    if (state() == DraggingState)
        painter.fillRect(0, std::max(rowViewportPosition(0) + m_dropRow * rowHeight(0) - 1, 0), width(), 2, botColour);
}

} // namespace mw
