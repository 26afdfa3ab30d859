#include "ui/widgets/program/BlockStyle.h"

#include "ui/widgets/common/Theme.h"
#include "ui/widgets/program/BlockWords.h"

#include <QApplication>
#include <QPainter>
#include <QPen>
#include <QPixmapCache>
#include <QSizeF>

namespace mw {
namespace {

QFont blockFont()
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() + 1);
    font.setWeight(QFont::DemiBold);
    return font;
}

/// A block inside another of its kind has another shade.
QColor shadeOf(const PlacedLine& placed, int row)
{
    const bool isShaded = placed.program[row].opens() && placed.outline.depthOf(row) % 2 == 1;
    return blockColour(placed.program[row]).darker(isShaded ? 122 : 100);
}

} // namespace

BlockStyle::BlockStyle() : m_font(blockFont()), m_metrics(m_font) {}

/// An empty body keeps some room, to show where blocks can go.
int BlockStyle::insetOf(const PlacedLine& placed) const
{
    return placed.line().closes() && placed.program[placed.row - 1].opens() ? scaled(20) : 0;
}

int BlockStyle::heightOf(const PlacedLine& placed) const
{
    const Line& line = placed.line();
    const bool isBareEnd = line.kind == LineKind::End && line.comment().isEmpty();
    const bool endsDef =
        line.kind == LineKind::End && placed.program[placed.outline.blockAround(placed.row)].kind == LineKind::Def;
    return insetOf(placed) + (isBareEnd ? scaled(17) : usualHeight()) + (endsDef ? scaled(10) : 0);
}

LineLayout BlockStyle::layOut(const Line& line) const
{
    LineLayout layout{.width = scaled(line.closes() ? 12 : 8)};
    for (const BlockElement& element : elementsOf(line))
        place(element, 0, line, layout);
    layout.width = std::max(layout.width + scaled(3), scaled(96));
    return layout;
}

void BlockStyle::place(const BlockElement& element, int nesting, const Line& line, LineLayout& layout) const
{
    const int height = element.look == Piece::Icon ? scaled(nesting > 0 ? 18 : 20)
                                                   : std::max(scaled(30 - 3 * nesting), scaled(21)) -
                                                         (element.look == Piece::Slot ? 0 : scaled(3));
    const qsizetype index = layout.pieces.size();
    layout.pieces.append(
        {QRect(layout.width, (usualHeight() - height) / 2, 0, height), element.look, element.text, element.part});
    const int textWidth = m_metrics.horizontalAdvance(element.text);
    switch (element.look) {
    case Piece::Icon: layout.width += height; break;
    case Piece::Field: layout.width += std::max(textWidth + scaled(14), scaled(30)); break;
    case Piece::Handle: layout.width += scaled(20); break;
    case Piece::Slot:
        layout.pieces[index].colour =
            slotColour(valueOf(line, *element.part)->isTruth()).darker(100 + 22 * (nesting % 2));
        layout.width +=
            scaled(element.inner.front().look == Piece::Word || element.inner.front().look == Piece::Icon ? 7 : 3);
        for (const BlockElement& inner : element.inner)
            place(inner, nesting + 1, line, layout);
        layout.width += scaled(element.inner.back().look == Piece::Word ? 3 : -2);
        break;
    default: layout.width += textWidth; break;
    }
    layout.pieces[index].rect.setRight(layout.width - 1);
    layout.width += scaled(5);
}

/// A dent on top and a tab below show what fits together. On the side of a body, they lie further in.
QPainterPath BlockStyle::shapeOf(const QRectF& box, bool closes, bool opens, bool stacks) const
{
    const qreal radius = scaled(5);
    const qreal depth = scaled(4);
    const qreal notch = scaled(20);
    const qreal dent = box.left() + scaled(10) + (closes ? indentWidth() : 0);
    const qreal tab = box.left() + scaled(10) + (opens ? indentWidth() : 0);
    QPainterPath path(box.topLeft() + QPointF(0, radius));
    path.quadTo(box.topLeft(), box.topLeft() + QPointF(closes ? 0 : radius, 0));
    if (stacks || closes) {
        for (const QPointF point :
             {QPointF(0, 0), QPointF(depth, depth), QPointF(notch - depth, depth), QPointF(notch, 0)})
            path.lineTo(QPointF(dent, box.top()) + point);
    }
    path.lineTo(box.topRight() - QPointF(radius, 0));
    path.quadTo(box.topRight(), box.topRight() + QPointF(0, radius));
    path.lineTo(box.bottomRight() - QPointF(0, radius));
    path.quadTo(box.bottomRight(), box.bottomRight() - QPointF(radius, 0));
    if (stacks || opens) {
        for (const QPointF point :
             {QPointF(notch, 0), QPointF(notch - depth, depth), QPointF(depth, depth), QPointF(0, 0)})
            path.lineTo(QPointF(tab, box.bottom()) + point);
    }
    path.lineTo(box.bottomLeft() + QPointF(opens ? 0 : radius, 0));
    path.quadTo(box.bottomLeft(), box.bottomLeft() - QPointF(0, radius));
    return path;
}

void BlockStyle::paintSides(QPainter& painter, const PlacedLine& placed, const QRect& band) const
{
    const Outline& outline = placed.outline;
    for (int block = outline.blockAround(placed.row); block != Outline::topLevel; block = outline.blockAround(block))
        painter.fillRect(band.left() + outline.depthOf(block) * indentWidth(), band.top() - 1, indentWidth() - 1,
                         band.height(), shadeOf(placed, block));
}

void BlockStyle::paint(QPainter& painter, const PlacedLine& placed, const LineLayout& layout, QPoint origin) const
{
    const Line& line = placed.line();
    const Outline& outline = placed.outline;
    const int height = heightOf(placed);
    const int mouth = insetOf(placed);
    const int own = line.closes() ? outline.blockAround(placed.row) : placed.row;
    if (line.closes())
        paintSides(painter, placed, QRect(origin, QSize(0, mouth + 1)));
    paintSides(painter, {placed.program, outline, own}, QRect(origin, QSize(0, height)));

    origin += QPoint(placed.depth() * indentWidth(), mouth);
    const bool stacks = placed.program[own].kind != LineKind::Def;
    const Bar bar{height - mouth - (stacks || line.opens() ? 0 : scaled(10)), shadeOf(placed, own), stacks};
    constexpr int widestPicture = 2000;
    if (layout.width > widestPicture)
        paintBar(painter, line, layout, bar, origin);
    else
        painter.drawPixmap(origin, pictureOfBar(line, layout, bar, painter.device()->devicePixelRatioF()));
}

void BlockStyle::paintBar(QPainter& painter, const Line& line, const LineLayout& layout, const Bar& bar,
                          QPoint origin) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box(origin, QSizeF(layout.width, bar.height - 1));
    painter.fillPath(shapeOf(box, line.closes(), line.opens(), bar.stacks), bar.colour);
    for (const Piece& piece : layout.pieces)
        paintPiece(painter, piece, origin);
}

/// A drag paints every row in each frame, so the pictures are kept.
QPixmap BlockStyle::pictureOfBar(const Line& line, const LineLayout& layout, const Bar& bar, qreal pixelRatio) const
{
    const QString key = QString("block %1 %2 %3 %4 %5 %6")
                            .arg(m_font.key(), bar.colour.name(), QString::number(bar.height),
                                 QString::number(bar.stacks ? 1 : 0), QString::number(pixelRatio), line.text());
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(QSize(layout.width, bar.height + scaled(overhang)) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintBar(painter, line, layout, bar, {});
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

void BlockStyle::paintPiece(QPainter& painter, const Piece& piece, QPoint origin) const
{
    const QRect box = piece.rect.translated(origin);
    if (piece.look == Piece::Icon)
        return paintIcon(painter, box, piece.text, Qt::white);
    if (piece.look == Piece::Slot || piece.look == Piece::Field || piece.look == Piece::Handle) {
        painter.setPen(piece.look == Piece::Slot ? QPen(QColor(255, 255, 255, 150), 1) : QPen(Qt::NoPen));
        painter.setBrush(piece.look == Piece::Slot    ? piece.colour
                         : piece.look == Piece::Field ? QColor(Qt::white)
                                                      : QColor(0, 0, 0, 50));
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), scaled(8), scaled(8));
    }
    QFont font = m_font;
    font.setItalic(piece.look == Piece::Comment);
    painter.setFont(font);
    painter.setPen(piece.look == Piece::Field ? QColor(0x1D2230) : QColor(Qt::white));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, piece.look == Piece::Handle ? "▾" : piece.text);
}

QString BlockStyle::spoken(const Line& line) const
{
    return line.kind == LineKind::End ? Text::tr("end of the block") : plainWords(elementsOf(line));
}

QSize BlockStyle::sizeOf(const Offer& offer) const
{
    const OfferLabel label = labelOf(offer);
    return {m_metrics.horizontalAdvance(label.words) + scaled(label.icon.isEmpty() ? 22 : 44),
            scaled(offer.term ? 27 : 30)};
}

void BlockStyle::paintOffer(QPainter& painter, const Offer& offer, const QRect& box) const
{
    const OfferLabel label = labelOf(offer);
    painter.setRenderHint(QPainter::Antialiasing);
    if (offer.term)
        paintPiece(painter, {box, Piece::Slot, {}, {}, label.colour}, {});
    else
        painter.fillPath(shapeOf(box.adjusted(0, 0, 0, -scaled(2)), false, offer.lines.front().opens(),
                                 offer.lines.front().kind != LineKind::Def),
                         label.colour);
    const int side = scaled(19);
    if (!label.icon.isEmpty())
        paintIcon(painter, QRect(box.left() + scaled(8), box.center().y() - side / 2 + 1, side, side), label.icon,
                  Qt::white);
    const QRect words = box.adjusted(scaled(label.icon.isEmpty() ? 4 : 30), 0, -scaled(4), 0);
    paintPiece(painter, {words, Piece::Word, m_metrics.elidedText(label.words, Qt::ElideRight, words.width())}, {});
}

} // namespace mw
