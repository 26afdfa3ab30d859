#include "ui/widgets/program/LineStyle.h"

#include <QApplication>
#include <QFontMetrics>
#include <QPainter>

namespace mw {

QPixmap LineStyle::pictureOf(const Program& lines, qreal pixelRatio) const
{
    constexpr int mostRows = 12;
    constexpr int mostWidth = 1000;

    const Program shown = lines.mid(0, mostRows);
    const Outline outline(shown);
    QSize size(1, overhang);
    for (int row = 0; row < shown.size(); ++row) {
        size.rheight() += heightOf({shown, outline, row});
        size.rwidth() =
            std::clamp(outline.depthOf(row) * indentWidth() + layOut(shown[row]).width + 1, size.width(), mostWidth);
    }
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (int row = 0, y = 0; row < shown.size(); ++row) {
        paint(painter, {shown, outline, row}, layOut(shown[row]), {0, y});
        y += heightOf({shown, outline, row});
    }
    return picture;
}

int noteWidth(const LineNote& note)
{
    const QFontMetrics metrics(QApplication::font());
    return note.text.isEmpty() ? 0 : metrics.horizontalAdvance(note.text) + metrics.height();
}

void paintLineNote(QPainter& painter, const LineNote& note, QPoint lineEnd)
{
    if (note.text.isEmpty())
        return;
    const int height = QFontMetrics(QApplication::font()).height() + 2;
    const int gap = height / 3;
    const QRect box(lineEnd.x() + gap, lineEnd.y() - height / 2 + 1, noteWidth(note) - gap, height);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(note.kind == LineNote::Kind::Trouble  ? 0xC62F26
                            : note.kind == LineNote::Kind::Remark ? 0x7A6210
                                                                  : 0x434C63));
    painter.drawRoundedRect(box, 4, 4);
    painter.setFont(QApplication::font());
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, note.text);
}

} // namespace mw
