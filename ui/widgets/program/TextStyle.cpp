#include "ui/widgets/program/TextStyle.h"

#include <QPainter>

namespace mw {

QColor TextStyle::colourOf(const Line& line)
{
    if (line.kind == LineKind::Command)
        return line.command == Command::Shoot                       ? 0xF4C430
               : rowOf(line.command).kind == CommandRow::Kind::Move ? 0x6FE39A
                                                                    : 0x7CD4F5;
    return line.kind == LineKind::Comment ? 0x939CB2 : line.kind <= LineKind::Assign ? 0xFFAD7A : 0xCBA6FF;
}

LineLayout TextStyle::layOut(const Line& line) const
{
    LineLayout layout;
    const auto add = [&](const QString& text, Piece::Look look, std::optional<Part> part = {}) {
        const int width = m_metrics.horizontalAdvance(text);
        const QColor colour = look == Piece::Comment || look == Piece::Handle ? colourOf({.kind = LineKind::Comment})
                              : part && part->kind != Part::Name              ? QColor(0xF0F2F6)
                                                                              : colourOf(line);
        layout.pieces.append({QRect(layout.width, 0, width, usualHeight()), look, text, part, colour});
        layout.width += width;
    };
    const auto addAround = [&](const QString& text, qsizetype at, const QString& field, Part::Kind kind) {
        add(text.left(at), Piece::Word);
        add(field, Piece::Field, Part{kind});
        return text.mid(at + field.size());
    };

    const QList<const Expression*> terms = termsOf(line);
    const QList<Spelling> spellings = line.spelling();
    for (const Spelling& spelling : spellings) {
        QString rest = spelling.text;
        if (&spelling == &spellings.front() && !line.name().isEmpty())
            rest = addAround(rest, line.kind == LineKind::Def ? rest.indexOf(' ') + 1 : 0, line.name(), Part::Name);
        if (const QString count = QString::number(line.count);
            line.count > 0 && !spelling.term && rest.endsWith(' ' + count))
            rest = addAround(rest, rest.size() - count.size(), count, Part::Count);
        if (spelling.term)
            add(rest, Piece::Field, Part{Part::Term, static_cast<int>(terms.indexOf(spelling.term))});
        else
            add(rest, Piece::Word);
    }
    if (line.opens())
        add(" ▾ ", Piece::Handle, Part{Part::Shape});
    if (!line.comment().isEmpty())
        add((layout.width > 0 && !line.opens() ? "  " : "") + line.comment(), Piece::Comment);
    return layout;
}

void TextStyle::paint(QPainter& painter, const PlacedLine& placed, const LineLayout& layout, QPoint origin) const
{
    origin.rx() += placed.depth() * indentWidth();
    painter.setFont(m_font);
    for (const Piece& piece : layout.pieces) {
        const QRect box = piece.rect.translated(origin);
        if (piece.look == Piece::Field) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0x2B3245));
            painter.drawRoundedRect(box.adjusted(-2, 2, 2, -2), 3, 3);
        }
        painter.setPen(piece.colour);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, piece.text);
    }
}

} // namespace mw
