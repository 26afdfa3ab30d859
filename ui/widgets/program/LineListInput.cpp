#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/program/LineList.h"
#include "ui/widgets/program/PartPicker.h"

#include <QApplication>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace mw {

// What mouse, finger and keys do to a LineList. Qt turns a touch into these mouse events.

std::optional<int> LineList::lineAt(QPoint place) const
{
    const int index = rowAt(place.y() - topMargin);
    const int row = index + m_listing->firstRow();
    return index >= 0 && place.y() < topOf(row + 1) ? std::optional(row) : std::nullopt;
}

std::optional<Piece> LineList::partAt(int row, QPoint place) const
{
    const QPoint inLine = place - lineRect(row).topLeft();
    std::optional<Piece> innermost;
    for (const Piece& piece : m_style.layOut(placed(row).line()).pieces) {
        if (piece.part && piece.rect.adjusted(-2, -2, 2, 2).contains(inLine))
            innermost = piece;
    }
    return innermost;
}

void LineList::mousePressEvent(QMouseEvent* event)
{
    m_drag.cancel();
    m_gesture = Gesture::None;
    m_pressed = event->pos();
    const std::optional<int> row = lineAt(m_pressed);
    m_pressedRow = row.value_or(0);
    const bool isLeft = event->button() == Qt::LeftButton;
    const int x = m_pressed.x() + horizontalOffset();
    if (row && isLeft && x < fontMetrics().height()) {
        m_listing->editor().player().playback().toggleBreakpoint(*row);
    } else if (!row || !m_listing->isEditable()) {
        m_gesture = isLeft ? Gesture::OnBlank : Gesture::None;
    } else if (!isLeft) {
        if (!selectionModel()->isSelected(indexOf(*row)))
            m_listing->editor().select({{*row, *row + 1}});
    } else if (event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        const int from = m_listing->editor().hasSelection() ? m_listing->editor().selection().front().first : *row;
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            m_listing->editor().select({{std::min(from, *row), std::max(from, *row) + 1}});
        else
            selectionModel()->select(indexOf(*row), QItemSelectionModel::Toggle);
    } else if (x < gutterWidth()) {
        m_gesture = Gesture::Selecting;
        mouseMoveEvent(event);
    } else {
        m_gesture = lineRect(*row).contains(m_pressed) ? Gesture::OnLine : Gesture::OnBlank;
    }
}

void LineList::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint place = event->pos();
    const bool hasMoved = (place - m_pressed).manhattanLength() >= QApplication::startDragDistance();
    if (m_drag.isActive()) {
        m_drag.moveTo(event->globalPosition().toPoint());
    } else if (m_gesture == Gesture::OnLine && hasMoved) {
        beginDrag(event->globalPosition().toPoint());
    } else if ((m_gesture == Gesture::OnBlank && hasMoved) || m_gesture == Gesture::Scrolling) {
        m_gesture = Gesture::Scrolling;
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + m_pressed.x() - place.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + m_pressed.y() - place.y());
        m_pressed = place;
    } else if (const std::optional<int> row = lineAt(place); row && m_gesture == Gesture::Selecting) {
        m_listing->editor().select({{std::min(m_pressedRow, *row), std::max(m_pressedRow, *row) + 1}});
    } else {
        const bool isOverPart = row && m_listing->isEditable() && partAt(*row, place);
        const bool isAtEdge = row && place.x() + horizontalOffset() < fontMetrics().height();
        setToolTip(isAtEdge ? tr("Click to make a run pause at this line") : QString());
        viewport()->setCursor(isOverPart ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void LineList::beginDrag(QPoint place)
{
    m_gesture = Gesture::None;
    const bool isSelected = selectionModel()->isSelected(indexOf(m_pressedRow));
    const RowRange rows = isSelected ? m_listing->editor().selectedStatements()
                                     : wholeStatements(m_listing->program(), {m_pressedRow, m_pressedRow + 1});
    // It is held by its first line, since that is what lines up with the gap.
    const QPoint grip = m_pressed - lineRect(rows.first).topLeft();
    m_drag.lift(rows, {grip.x(), grip.y() < m_style.usualHeight() ? grip.y() : m_style.usualHeight() / 2}, place);
}

void LineList::mouseReleaseEvent(QMouseEvent* event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (m_drag.isActive()) {
        m_drag.moveTo(event->globalPosition().toPoint());
        m_drag.drop();
    } else if (gesture == Gesture::OnBlank && m_listing->isEditable()) {
        clickBlank(m_pressed);
    } else if (gesture == Gesture::OnLine) {
        if (const std::optional<Piece> piece = partAt(m_pressedRow, m_pressed))
            pick(m_pressedRow, *piece->part);
        else
            m_listing->editor().select({{m_pressedRow, m_pressedRow + 1}});
    }
}

/// Beside a line, it puts the insertion mark below that line, or into the empty body above it.
void LineList::clickBlank(QPoint place)
{
    const std::optional<int> row = lineAt(place);
    if (place.y() < topOf(0) + m_style.usualHeight() / 4 && m_model.rowCount() > 0) {
        m_listing->editor().setCaret(-1);
    } else if (row) {
        const int above = place.y() < lineRect(*row).top() ? *row - 1 : *row;
        m_listing->editor().select({{above, above + 1}});
    } else {
        m_listing->editor().setCaret({});
        emit blankClicked();
    }
}

void LineList::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<int> row = lineAt(event->pos());
    if (row && row == m_listing->editor().caret() && event->pos().x() >= leftOf(0) && !partAt(*row, event->pos()))
        emit doubleClicked(indexOf(*row));
    else
        mousePressEvent(event);
}

void LineList::keyPressEvent(QKeyEvent* event)
{
    const std::optional<int> caret = m_listing->editor().caret();
    const bool isPlain = event->modifiers() == Qt::NoModifier && m_listing->isEditable() && m_model.rowCount() > 0;
    if (isPlain && event->key() == Qt::Key_Space)
        choosePart();
    else if (isPlain && event->key() == Qt::Key_Up && caret <= 0)
        m_listing->editor().setCaret(caret ? -1 : m_model.rowCount() - 1);
    else if (isPlain && event->key() == Qt::Key_Down && caret < 0)
        m_listing->editor().setCaret(0);
    else
        QTableView::keyPressEvent(event);
}

void LineList::choosePart()
{
    const int row = m_listing->editor().caret().value_or(-1);
    if (row < 0 || !m_listing->isEditable())
        return;
    const Line line = placed(row).line();
    const QList<Part> parts = partsOf(line);
    if (parts.isEmpty())
        emit refused(tr("This line has no number, name or condition to change."));
    if (parts.size() == 1)
        pick(row, parts.front());
    if (parts.size() <= 1)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_listing, &Listing::linesChanged, menu, &QWidget::close);
    for (const Part part : parts) {
        const QString name = part.kind == Part::Shape   ? tr("The block itself")
                             : part.kind == Part::Name  ? line.name()
                             : part.kind == Part::Count ? QString::number(line.count)
                                                        : termsOf(line)[part.term]->text();
        menu->addAction(plainCaption(name.left(60)), this, [this, row, part] { pick(row, part); });
    }
    menu->popup(viewport()->mapToGlobal(lineRect(row).bottomLeft()));
    menu->setActiveAction(menu->actions().front());
}

void LineList::pick(int row, Part part)
{
    const QList<Piece> pieces = m_style.layOut(placed(row).line()).pieces;
    const QRect place = std::ranges::find(pieces, part, &Piece::part)->rect;
    auto* picker = new PartPicker(optionsFor(m_listing->editor(), row, part), this);
    connect(m_listing, &Listing::linesChanged, picker, &QWidget::close);
    connect(m_listing, &QObject::destroyed, picker, &QWidget::close);
    picker->showBeside(place.translated(viewport()->mapToGlobal(lineRect(row).topLeft())));
}

} // namespace mw
