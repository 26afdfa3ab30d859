#include "ui/widgets/play/BotPainter.h"

#include "ui/drawing/Drawing.h"
#include "ui/drawing/TileArt.h"
#include "ui/widgets/play/Animator.h"

#include <QPainter>

namespace mw {

void paintExternalBot(QPainter& painter, const Protocol& state, QRect visible, const Look& look)
{
    static constexpr std::array<QRgb, markColours.size()> colours{0x000000, 0x2060FF, 0x909090, 0x00C8E0, 0x20C040,
                                                                  0xFF8C00, 0xF02020, 0xFFFFFF, 0xF0E000, 0x102880,
                                                                  0x006870, 0x404040, 0x106020, 0x801010, 0x787000};
    const Grid& grid = state.mouse().world().grid();
    const QTransform toScreen = painter.worldTransform();
    const bool detailed = toScreen.m11() >= 14;
    QList<QLineF> walls;
    QList<std::pair<QRectF, QString>> texts;
    for (auto mark = state.marks().cbegin(); mark != state.marks().cend() && toScreen.m11() >= 2; ++mark) {
        const QPoint cell = grid.positionOf(mark.key());
        if (!visible.contains(cell))
            continue;
        if (mark->colour != 0)
            painter.fillRect(QRectF(cellRect(cell)),
                             QColor::fromRgba((colours[markColours.find(mark->colour)] & RGB_MASK) | 0x58000000));
        for (const Direction side : directions) {
            if ((mark->walls >> static_cast<int>(side) & 1) != 0)
                walls.append(Squares::edge(cell, side));
        }
        if (!detailed || mark->text.isEmpty())
            continue;
        texts.append({toScreen.mapRect(QRectF(cellRect(cell))), mark->text});
        if (grid.tile(cell) != Tile::Floor) // Its picture would drown the text.
            painter.fillRect(QRectF(cellRect(cell)).adjusted(0.15, 0.3, -0.15, -0.3), look.floor);
    }
    painter.setPen(QPen(QColor(0xE0382E), thinWallUnits));
    painter.drawLines(walls);

    painter.save();
    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(toScreen.m11() * 0.3), 7));
    painter.setFont(font);
    painter.setPen(QColor(0x1D2230));
    for (const auto& [box, text] : texts)
        painter.drawText(box, Qt::AlignCenter | Qt::TextWrapAnywhere, text);
    painter.restore();
    paintBot(painter, botRect(painter, QPointF(state.mouse().place()) / 2), state.mouse().heading() * 45, look);
}

} // namespace mw
