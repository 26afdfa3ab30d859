#include "ui/widgets/program/BlockPalette.h"

#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/program/BlockWords.h"

#include <QApplication>
#include <QInputDevice>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPalette>
#include <QScrollBar>

namespace mw {

BlockPalette::BlockPalette(const BlockStyle& style, LineList& list) : m_style(style), m_list(list)
{
    setAccessibleName(tr("Blocks to add"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    viewport()->setBackgroundRole(QPalette::AlternateBase);
    viewport()->setCursor(Qt::OpenHandCursor);
}

void BlockPalette::refresh()
{
    QList<std::optional<Offer>> entries;
    QList<std::optional<Offer>> rest;
    for (const Offer& offer : m_list.listing().offers())
        (offer.fits ? entries : rest).append(offer);
    if (!rest.isEmpty())
        entries.append(std::nullopt);
    if (m_showsMore)
        entries += rest;
    if (entries == m_entries)
        return;

    // The items stay where they can, so that the keyboard and the scroll bar keep their places.
    m_entries = entries;
    while (count() > m_entries.size())
        delete takeItem(count() - 1);
    // It never narrows, or the program beside it would jump as the insertion mark moves.
    m_widest = std::max(m_widest, m_style.usualHeight() * 3);
    for (int entry = 0; entry < m_entries.size(); ++entry) {
        if (entry == count())
            addItem(QString());
        const std::optional<Offer>& offer = m_entries[entry];
        item(entry)->setText(offer ? labelOf(*offer).words : m_showsMore ? tr("Less") : tr("More"));
        item(entry)->setSizeHint({1, (offer ? m_style.sizeOf(*offer).height() : m_style.usualHeight() * 3 / 4) + 4});
        if (offer)
            m_widest = std::max(m_widest, m_style.sizeOf(*offer).width());
    }
    setFixedWidth(std::min(m_widest, m_style.usualHeight() * 6) + verticalScrollBar()->sizeHint().width() + 8);
    viewport()->update();
}

QRect BlockPalette::blockRect(int entry) const
{
    QRect box = visualItemRect(item(entry)).adjusted(4, 4, 0, 0);
    const int room = viewport()->width() - 6;
    box.setWidth(m_entries[entry] ? std::min(m_style.sizeOf(*m_entries[entry]).width(), room) : room);
    return box;
}

void BlockPalette::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    for (int entry = 0; entry < m_entries.size(); ++entry) {
        const QRect box = blockRect(entry);
        if (!event->rect().intersects(box.adjusted(-4, -4, 4, 4)))
            continue;
        if (hasFocus() && entry == currentRow())
            painter.fillRect(0, box.top() - 2, width(), box.height() + 4, palette().text());
        if (m_entries[entry]) {
            m_style.paintOffer(painter, *m_entries[entry], box);
            continue;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().button());
        painter.drawRoundedRect(box, 6, 6);
        painter.setFont(font());
        painter.setPen(palette().buttonText().color());
        painter.drawText(box, Qt::AlignCenter, item(entry)->text() + (m_showsMore ? " ▴" : " ▾"));
    }
}

void BlockPalette::mousePressEvent(QMouseEvent* event)
{
    m_list.drag().cancel();
    m_gesture = event->button() == Qt::LeftButton ? Gesture::Pressed : Gesture::None;
    m_pressed = event->pos();
}

void BlockPalette::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint moved = event->pos() - m_pressed;
    if (m_gesture == Gesture::Pressed && moved.manhattanLength() >= QApplication::startDragDistance()) {
        // A finger has no wheel, so it scrolls by going straight up or down.
        const int entry = indexAt(m_pressed).row();
        const bool isSwipe = event->deviceType() == QInputDevice::DeviceType::TouchScreen &&
                             std::abs(moved.y()) > 2 * std::abs(moved.x());
        m_gesture = entry < 0 || !m_entries[entry] || isSwipe ? Gesture::Scrolling : Gesture::None;
        if (m_gesture == Gesture::None)
            beginDrag(entry, event->globalPosition().toPoint());
    }
    if (m_list.drag().isActive()) {
        m_list.drag().moveTo(event->globalPosition().toPoint());
    } else if (m_gesture == Gesture::Scrolling) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
        m_pressed = event->pos();
    }
}

void BlockPalette::beginDrag(int entry, QPoint place)
{
    if (!m_list.listing().isEditable())
        return m_list.attemptEdit([this] { m_list.listing().editor().player().transport().yieldToPlayer(); });
    const Offer offer = *m_entries[entry];
    QPixmap picture = m_style.pictureOf(offer.lines, devicePixelRatioF());
    if (offer.term) {
        picture = QPixmap(m_style.sizeOf(offer) * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(0.75); // The slot below it must show through.
        m_style.paintOffer(painter, offer, {QPoint(), m_style.sizeOf(offer)});
    }
    const QPoint grip = m_pressed - blockRect(entry).topLeft();
    m_list.drag().bring(offer, picture, {std::min(grip.x(), blockRect(entry).width()), grip.y()}, place);
}

void BlockPalette::mouseReleaseEvent(QMouseEvent* event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const int entry = indexAt(m_pressed).row();
    if (gesture == Gesture::Pressed)
        return activate(entry);
    if (!m_list.drag().isActive())
        return;
    m_list.drag().moveTo(event->globalPosition().toPoint());
    m_list.drag().drop();
    // A click with an unsteady hand is still a click.
    if (viewport()->rect().contains(event->pos()) && indexAt(event->pos()).row() == entry)
        activate(entry);
}

void BlockPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        activate(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void BlockPalette::activate(int entry)
{
    if (entry < 0)
        return;
    if (const std::optional<Offer> offer = m_entries[entry]) {
        announce(this, tr("Adding %1").arg(labelOf(*offer).words));
        return m_list.attemptEdit([&] { m_list.listing().editor().take(*offer); });
    }
    m_showsMore = !m_showsMore;
    refresh();
    scrollToItem(item(entry), m_showsMore ? PositionAtCenter : EnsureVisible);
}

} // namespace mw
