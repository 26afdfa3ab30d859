#pragma once

#include "ui/widgets/program/BlockWords.h"

#include <QFont>
#include <QFontMetrics>
#include <QPainter>
#include <QPainterPath>

namespace mw {

/// Lines as coloured blocks, in which a loop or a condition wraps its body.
class BlockStyle : public LineStyle {
public:
    BlockStyle();

    int usualHeight() const override { return scaled(36); }
    int heightOf(const PlacedLine& placed) const override;
    int insetOf(const PlacedLine& placed) const override;
    int indentWidth() const override { return scaled(14); }
    LineLayout layOut(const Line& line) const override;
    void paint(QPainter& painter, const PlacedLine& placed, const LineLayout& layout, QPoint origin) const override;
    void paintSides(QPainter& painter, const PlacedLine& placed, const QRect& band) const override;
    QString spoken(const Line& line) const override;

    /// A small block or slot, for a palette.
    QSize sizeOf(const Offer& offer) const;
    void paintOffer(QPainter& painter, const Offer& offer, const QRect& box) const;

private:
    /// The block of one line, without the sides of the blocks around it.
    struct Bar {
        int height = 0;
        QColor colour;
        bool stacks = true;
    };

    /// Sizes are given for the usual font, and grow with it.
    int scaled(int pixels) const { return pixels * m_metrics.height() / 16; }

    void place(const BlockElement& element, int nesting, const Line& line, LineLayout& layout) const;
    QPainterPath shapeOf(const QRectF& box, bool closes, bool opens, bool stacks) const;
    void paintBar(QPainter& painter, const Line& line, const LineLayout& layout, const Bar& bar, QPoint origin) const;
    QPixmap pictureOfBar(const Line& line, const LineLayout& layout, const Bar& bar, qreal pixelRatio) const;
    void paintPiece(QPainter& painter, const Piece& piece, QPoint origin) const;

    QFont m_font;
    QFontMetrics m_metrics;
};

} // namespace mw
