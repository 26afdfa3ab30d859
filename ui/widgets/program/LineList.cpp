#include "ui/widgets/program/LineList.h"

#include "ui/widgets/common/KeyOwnership.h"

#include <QHeaderView>
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QItemSelectionRange>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShowEvent>
#include <QSignalBlocker>

namespace mw {

LineList::LineList(const LineStyle& style) : m_style(style)
{
    setModel(&m_model);
    setProperty(sharesKeys, true);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(0);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    verticalHeader()->setDefaultSectionSize(style.usualHeight());
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(style.usualHeight() / 2);
    horizontalScrollBar()->setSingleStep(style.usualHeight());
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAutoScroll(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setMinimumHeight(style.usualHeight() * 2);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &LineList::passOnSelection);
    connect(&m_model, &QueueModel::edited, this,
            [this](int row, const QString& text) { attemptEdit([&] { m_listing->editor().replaceLine(row, text); }); });
}

void LineList::setListing(Listing* listing)
{
    m_drag.cancel();
    if (m_listing) {
        m_listing->disconnect(this);
        m_listing->editor().disconnect(this);
        m_listing->editor().player().disconnect(&m_drag);
    }
    m_listing = listing;
    m_revision = -1;
    m_model.setListing(listing);
    connect(listing, &Listing::changed, this, &LineList::refresh);
    connect(&listing->editor(), &ProgramEditor::selectionChanged, this, &LineList::showSelection);
    connect(&listing->editor().player(), &Player::stopped, &m_drag, &LineDrag::cancel);
    refresh();
    showSelection();
}

void LineList::refresh()
{
    if (!m_listing || !isVisible())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const int before = m_model.rowCount();
    const bool hasChanged = m_revision != m_listing->revision();
    m_revision = m_listing->revision();
    m_model.refresh();
    if (hasChanged || !m_listing->isEditable()) {
        m_gesture = Gesture::None;
        m_drag.cancel();
    }
    if (hasChanged || m_model.rowCount() != before)
        fitRows();
    if (m_listing->machine())
        reveal(m_listing->litRow());
    else if (m_listing->troubledRow() >= 0 && !m_listing->fault())
        reveal(m_listing->troubledRow());
    else if (m_listing->editor().player().session().history().count() == 0)
        scrollToTop();
    else if (m_model.rowCount() > before && !m_listing->editor().caret())
        scrollToBottom();
    fitColumn();
    viewport()->update();
}

void LineList::fitRows()
{
    constexpr int longestMeasured = 50'000; // In a longer program, every row has the usual height.
    if (!m_listing)
        return;
    const int scrolled = verticalScrollBar()->value();
    const int rows = m_model.rowCount();
    // With updates on, each new height would have the header add up all the others.
    verticalHeader()->setUpdatesEnabled(false);
    const QSignalBlocker quiet(verticalHeader());
    for (const int row : std::exchange(m_unusualRows, {}))
        setRowHeight(row, m_style.usualHeight());
    const RowRange lifted = m_drag.lifted();
    const bool measuresAll = rows <= longestMeasured && (!m_listing->outline().isFlat() || lifted.size() > 0);
    m_roomBelow = m_style.usualHeight() * 3 / 2;
    for (int row = measuresAll ? 0 : std::max(rows - 1, 0); row < rows; ++row) {
        int height = m_style.heightOf(placed(row + m_listing->firstRow()));
        // Lifted rows give their height to the room below, so that the list does not jump under the pointer.
        if (measuresAll && row >= lifted.first && row < lifted.end) {
            m_roomBelow = std::min(m_roomBelow + height, viewport()->height() * 2 / 3);
            height = 0;
        }
        if (row == rows - 1)
            height += topMargin + m_roomBelow;
        if (height != m_style.usualHeight()) {
            setRowHeight(row, height);
            m_unusualRows.append(row);
        }
    }
    verticalHeader()->setUpdatesEnabled(true);
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
    viewport()->update();
}

/// Wide enough for each line in view with its note, so that a note never has to cover code.
void LineList::fitColumn()
{
    if (!m_listing)
        return;
    // Badges come and go during a run, and the scroll bar should not.
    int width = m_listing->machine() ? m_widestLine : 0;
    const RowRange rows = rowsInView();
    for (int row = rows.first; row < rows.end; ++row) {
        if (rowHeight(indexOf(row).row()) > 0)
            width = std::max(width, lineRect(row).right() + horizontalOffset() + noteWidth(m_listing->noteOn(row)) + 4);
    }
    m_widestLine = width;
    setColumnWidth(0, std::max(width, viewport()->width()));
}

void LineList::reveal(int row)
{
    if (row < m_listing->firstRow() || row >= m_listing->program().size())
        return;
    const int margin = std::min(m_style.usualHeight() / 2, viewport()->height() / 8);
    const int above = topOf(row) - margin;
    const int below = topOf(row + 1) + margin - viewport()->height();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(above, std::max(below, 0)));
}

void LineList::showSelection()
{
    if (!m_listing || !isVisible())
        return;
    const std::optional<int> caret = m_listing->editor().caret();
    viewport()->update();
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QItemSelection selection;
    for (const RowRange rows : m_listing->editor().selection())
        selection.select(indexOf(rows.first), indexOf(rows.end - 1));
    if (caret >= 0) {
        selectionModel()->setCurrentIndex(indexOf(*caret), QItemSelectionModel::NoUpdate);
        reveal(*caret);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void LineList::passOnSelection()
{
    if (m_syncing || !m_listing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QList<RowRange> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        ranges.append({range.top(), range.bottom() + 1});
    m_listing->editor().select(ranges);
    reveal(currentIndex().row());
}

void LineList::typeLine()
{
    edit(currentIndex());
}

void LineList::attemptEdit(const std::function<void()>& work)
{
    if (const auto refusal = failureOf(work))
        emit refused(*refusal);
}

int LineList::gutterWidth() const
{
    const auto digits = std::max<int>(QString::number(m_listing->program().size()).size(), 2);
    return fontMetrics().height() + fontMetrics().horizontalAdvance('0') * digits + 6;
}

int LineList::leftOf(int depth) const
{
    return gutterWidth() + depth * m_style.indentWidth() - horizontalOffset();
}

int LineList::topOf(int row) const
{
    const int rows = m_model.rowCount();
    if (rows == 0)
        return topMargin;
    if (const int index = row - m_listing->firstRow(); index < rows)
        return rowViewportPosition(index) + topMargin;
    return rowViewportPosition(rows - 1) + rowHeight(rows - 1) - m_roomBelow;
}

QRect LineList::lineRect(int row) const
{
    const PlacedLine line = placed(row);
    return {leftOf(line.depth()), topOf(row) + m_style.insetOf(line), m_style.layOut(line.line()).width,
            m_style.heightOf(line) - m_style.insetOf(line)};
}

RowRange LineList::rowsInView() const
{
    const int first = std::max(rowAt(-topMargin - m_drag.shiftOf(m_model.rowCount())), 0);
    const int last = rowAt(viewport()->height());
    const int end =
        std::min<int>((last < 0 ? m_model.rowCount() : last + 1) + m_listing->firstRow(), m_listing->program().size());
    return {first + m_listing->firstRow(), end};
}

QRect LineList::visualRect(const QModelIndex& index) const
{
    const int row = m_listing ? index.row() + m_listing->firstRow() : 0;
    if (!index.isValid() || !m_listing || row >= m_listing->program().size())
        return {};
    return {QPoint(std::max(leftOf(0) - 3, 0), topOf(row)), QPoint(viewport()->width() - 1, topOf(row + 1) - 1)};
}

void LineList::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    refresh();
    showSelection();
}

void LineList::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (m_listing && m_revision == m_listing->revision())
        fitColumn();
}

void LineList::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    viewport()->update();
    // Not at once, since Qt may be in the middle of laying the table out.
    if (dy != 0)
        QTimer::singleShot(0, this, [this] {
            if (isVisible())
                fitColumn();
        });
}

} // namespace mw
