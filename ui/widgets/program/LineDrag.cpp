#include "ui/widgets/program/LineDrag.h"

#include "ui/widgets/program/LineList.h"

#include <QLabel>
#include <QScrollBar>

namespace mw {

LineDrag::LineDrag(LineList& list) : m_list(list)
{
    m_animation.setInterval(16);
    connect(&m_animation, &QTimer::timeout, this, &LineDrag::animate);
}

LineDrag::~LineDrag()
{
    delete m_picture;
}

void LineDrag::lift(RowRange rows, QPoint grip, QPoint place)
{
    m_carried = {.lines = m_list.listing().program().mid(rows.first, rows.size())};
    m_lifted = rows;
    m_list.fitRows();
    begin(m_list.lineStyle().pictureOf(m_carried.lines, m_list.devicePixelRatioF()), grip, place);
    // Its own place stays open, so that nothing jumps.
    m_gaps[m_landingRow.value_or(rows.end)] = fullGap();
}

void LineDrag::bring(const Offer& offer, const QPixmap& picture, QPoint grip, QPoint place)
{
    m_carried = offer;
    begin(picture, grip, place);
}

void LineDrag::begin(const QPixmap& picture, QPoint grip, QPoint place)
{
    m_picture = new QLabel(m_list.window());
    m_picture->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_picture->setPixmap(picture);
    m_picture->adjustSize();
    m_grip = grip;
    moveTo(place);
    m_picture->show();
    m_animation.start();
}

void LineDrag::moveTo(QPoint place)
{
    m_place = place;
    m_picture->move(m_list.window()->mapFromGlobal(place) - m_grip);
    aim();
}

void LineDrag::aim()
{
    // A pointer that overshoots at the top, to scroll, still counts as inside.
    const int height = m_list.lineStyle().usualHeight();
    const QPoint point = m_list.viewport()->mapFromGlobal(m_place);
    const bool isOutside = !m_list.rect().adjusted(0, -height * 2, height, 0).contains(point);
    if (isOutside != m_isOutside && m_lifted.size() > 0)
        emit deletingChanged(isOutside);
    m_isOutside = isOutside;
    m_slot = m_carried.term && !isOutside ? slotAt(point) : std::nullopt;
    m_landingRow.reset();
    if (!m_carried.term && !isOutside)
        m_landingRow = nearestBoundary(point.y() - m_grip.y() + height / 5);
    m_list.viewport()->update();
}

/// It goes by where the rows would be without the gap, so that the gap cannot chase itself.
int LineDrag::nearestBoundary(int y) const
{
    const Listing& listing = m_list.listing();
    const RowRange rows = m_list.rowsInView();
    // The end of a block is thin, so the place below it counts as lower than it is. That makes it easy to get inside.
    const auto distance = [&](int row) {
        const int above = (row == m_lifted.end ? m_lifted.first : row) - 1;
        const bool followsEnd = above >= 0 && listing.program()[above].kind == LineKind::End;
        return std::abs(m_list.topOf(row) + (followsEnd ? m_list.lineStyle().usualHeight() / 2 : 0) - y);
    };
    int nearest = rows.end;
    for (int row = rows.first; row < rows.end; ++row) {
        if (row == m_lifted.first)
            row = m_lifted.end;
        if (row < rows.end && distance(row) < distance(nearest))
            nearest = row;
    }
    if (definedNames(m_carried.lines).isEmpty())
        return nearest;

    // A `def` stands at the top level.
    int outermost = Outline::topLevel;
    for (int block = listing.outline().blockAround(nearest); block != Outline::topLevel;
         block = listing.outline().blockAround(block))
        outermost = block;
    if (outermost == Outline::topLevel)
        return nearest;
    const RowRange around = wholeStatements(listing.program(), {outermost, outermost + 1});
    return distance(around.first) < distance(around.end) ? around.first : around.end;
}

/// The innermost under the point or, failing that, the nearest in its line.
std::optional<LineDrag::Slot> LineDrag::slotAt(QPoint point) const
{
    const RowRange rows = m_list.rowsInView();
    std::optional<Slot> nearest;
    int least = std::numeric_limits<int>::max();
    for (int row = rows.first; row < rows.end; ++row) {
        if (point.y() < m_list.topOf(row) || point.y() >= m_list.topOf(row + 1))
            continue;
        const Line& line = m_list.listing().program()[row];
        const int x = point.x() - m_list.lineRect(row).left();
        for (const Piece& piece : m_list.lineStyle().layOut(line).pieces) {
            const int distance = std::max({piece.rect.left() - x, x - piece.rect.right(), 0});
            if (piece.part && m_carried.suits(line, *piece.part) && distance <= least) {
                least = distance;
                nearest = {row, piece};
            }
        }
    }
    return nearest;
}

int LineDrag::fullGap() const
{
    return std::min(m_picture->height() - LineStyle::overhang, m_list.lineStyle().usualHeight() * 3);
}

int LineDrag::shiftOf(int row) const
{
    int shift = 0;
    for (auto gap = m_gaps.begin(); gap != m_gaps.end() && gap.key() <= row; ++gap)
        shift += *gap;
    return shift;
}

void LineDrag::animate()
{
    const QMap<int, int> before = m_gaps;
    if (m_landingRow && !m_gaps.contains(*m_landingRow))
        m_gaps.insert(*m_landingRow, 0);
    for (auto gap = m_gaps.begin(); gap != m_gaps.end(); ++gap) {
        const int wanted = gap.key() == m_landingRow ? fullGap() : 0;
        *gap = m_glides ? wanted - (wanted - *gap) * 3 / 5 : wanted;
    }
    m_gaps.removeIf([](const QMap<int, int>::iterator& gap) { return *gap == 0; });

    // The nearer the edge, the faster it scrolls.
    const int zone = m_list.lineStyle().usualHeight();
    const int y = m_list.viewport()->mapFromGlobal(m_place).y();
    const int beyond = y < zone ? y - zone : std::max(y - (m_list.viewport()->height() - zone), 0);
    QScrollBar* bar = m_list.verticalScrollBar();
    const int scrolled = bar->value();
    if (!m_isOutside)
        bar->setValue(scrolled + beyond / 2);
    if (bar->value() != scrolled || m_gaps != before)
        aim();
}

void LineDrag::drop()
{
    const Offer carried = m_carried;
    const RowRange lifted = m_lifted;
    const std::optional<int> row = m_landingRow;
    const std::optional<Slot> slot = m_slot;
    cancel();
    ProgramEditor& editor = m_list.listing().editor();
    m_list.attemptEdit([&] {
        if (slot) {
            const Part part = *slot->piece.part;
            editor.setValue(slot->row, part, carried.applyTo(*valueOf(editor.queue()[slot->row], part)));
        } else if (lifted.size() > 0) {
            editor.select({lifted});
            row ? editor.moveSelectionTo(*row) : editor.deleteSelection();
        } else if (row) {
            editor.insertAt(*row, carried.lines);
        }
    });
}

void LineDrag::cancel()
{
    if (!isActive())
        return;
    delete m_picture;
    m_animation.stop();
    m_gaps.clear();
    m_landingRow.reset();
    m_slot.reset();
    m_lifted = {};
    m_isOutside = false;
    m_list.fitRows();
    emit deletingChanged(false);
}

} // namespace mw
