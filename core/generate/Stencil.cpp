#include "core/generate/Stencil.h"

#include <algorithm>

namespace mw {
namespace {

struct OutlineRow {
    const char* name;
    QSize size;
    /// Parts, with a comma between them: "o X Y RX RY" is an ellipse, "p X Y X Y…" a polygon, and "-" before either
    /// takes it away. They are tested by plain arithmetic, so that a seed gives the same maze everywhere.
    const char* parts;
};

constexpr std::array outlineRows{
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "circle"), {100, 100}, "o 50 50 50 50"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "heart"),
               {100, 92},
               "o 27 27 27 27, o 73 27 27 27, p 6 44 50 25 94 44 76 66 50 93 24 66"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "star"),
               {100, 95},
               "p 47 0 53 0 67 26 100 32 100 37 78 60 85 93 79 96 50 81 21 96 15 93 22 60 0 37 0 32 33 26"},
    OutlineRow{
        QT_TRANSLATE_NOOP("mw::Text", "apple"),
        {90, 100},
        "o 29 58 29 36, o 61 58 29 36, o 33 84 17 16, o 57 84 17 16, p 40 30 36 2 46 2 50 30, p 47 17 58 2 76 0 68 15"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "butterfly"),
               {110, 90},
               "o 24 28 24 27, o 86 28 24 27, o 30 70 20 20, o 80 70 20 20, o 55 48 9 34, p 30 36 80 36 80 64 30 64"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "car"),
               {130, 72},
               "p 0 30 22 26 36 0 86 0 102 24 130 31 130 58 0 58, o 30 57 15 15, o 100 57 15 15"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "castle"),
               {110, 100},
               "p 0 0 11 0 11 9 20 9 20 0 31 0 31 38 42 38 42 28 68 28 68 38 79 38 79 0 90 0 90 9 99 9 99 0 110 0 110 "
               "100 0 100, -o 55 100 12 28"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "cat"),
               {90, 110},
               "o 32 32 25 21, p 8 28 8 -2 30 14, p 56 28 56 -2 34 14, o 33 80 31 34, p 10 100 70 100 70 110 10 110, p "
               "58 110 82 108 90 94 90 54 78 54 78 92 58 98"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "crown"), {110, 85}, "p -1 4 30 38 55 -4 80 38 111 4 100 85 10 85"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "dinosaur"),
               {135, 100},
               "o 16 11 16 11, p 16 8 34 8 52 50 26 62, o 60 60 36 24, p 84 42 112 62 136 54 122 74 86 80, p 32 66 50 "
               "66 50 100 32 100, p 70 66 88 66 88 100 70 100"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "duck"),
               {110, 92},
               "o 36 22 22 22, p 20 16 -3 24 20 33, o 58 66 42 26, p 22 36 50 36 56 52 20 58, p 80 46 112 32 98 72"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "fish"),
               {130, 80},
               "o 50 42 50 30, p 88 42 131 6 122 42 131 78, p 36 18 62 -2 72 20, p 44 66 66 82 68 64, -o 22 35 5 5"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "flower"),
               {100, 96},
               "o 50 52 27 27, o 50 19 19 19, o 81 42 19 19, o 69 77 19 19, o 31 77 19 19, o 19 42 19 19"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "ghost"),
               {84, 100},
               "o 42 42 42 42, p 0 42 84 42 84 102 63 84 42 102 21 84 0 102, -o 27 38 7 10, -o 57 38 7 10"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "house"),
               {100, 100},
               "p 50 -2 102 46 88 46 88 100 12 100 12 46 -2 46, p 68 6 82 6 82 34 68 34, -p 41 72 59 72 59 101 41 101"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "moon"), {88, 100}, "o 50 50 50 50, -o 77 40 36 38"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "rabbit"), {76, 115}, "o 38 83 38 32, o 20 32 12 32, o 56 32 12 32"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "rocket"),
               {76, 125},
               "p 38 -3 54 16 61 40 61 78 76 96 76 122 56 106 48 106 38 127 28 106 20 106 0 122 0 96 15 78 15 40 22 "
               "16, -o 38 42 7 7"},
    OutlineRow{QT_TRANSLATE_NOOP("mw::Text", "tree"),
               {90, 115},
               "p 45 -3 72 34 60 34 83 66 69 66 93 98 55 98 55 115 35 115 35 98 -3 98 21 66 7 66 30 34 18 34"},
};

struct OutlinePart {
    bool isEllipse = false;
    bool takesAway = false;
    QList<QPointF> points; ///< Of an ellipse, its centre and its radii.

    explicit OutlinePart(const QString& text)
    {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        isEllipse = words.front().endsWith('o');
        takesAway = words.front().startsWith('-');
        for (qsizetype word = 1; word + 1 < words.size(); word += 2)
            points.append({words[word].toDouble(), words[word + 1].toDouble()});
    }

    bool holds(QPointF place) const
    {
        if (isEllipse) {
            const QPointF scaled((place.x() - points[0].x()) / points[1].x(),
                                 (place.y() - points[0].y()) / points[1].y());
            return QPointF::dotProduct(scaled, scaled) <= 1;
        }
        int crossings = 0;
        QPointF from = points.back();
        for (const QPointF to : points) {
            const bool isLevelWith = (from.y() > place.y()) != (to.y() > place.y());
            if (isLevelWith &&
                place.x() < from.x() + (to.x() - from.x()) * (place.y() - from.y()) / (to.y() - from.y()))
                ++crossings;
            from = to;
        }
        return crossings % 2 == 1;
    }
};

QByteArray maskOfOutline(const OutlineRow& outline, const Grid& blank)
{
    QList<OutlinePart> parts;
    for (const QString& text : QString(outline.parts).split(','))
        parts.emplaceBack(text);
    const QSizeF room = blank.extent();
    const qreal scale = std::max(outline.size.width() / room.width(), outline.size.height() / room.height());
    const QPointF shift = QRectF({}, outline.size).center() - QRectF({}, room).center() * scale;
    QByteArray mask;
    forEachCell(blank.rect(), [&](QPoint cell) {
        const QPointF place = blank.shape().centre(cell) * scale + shift;
        bool isInside = false;
        for (const OutlinePart& part : std::as_const(parts))
            isInside = part.holds(place) ? !part.takesAway : isInside;
        mask.append(isInside ? '\1' : '\0');
    });
    return mask;
}

} // namespace

QStringList outlineNames()
{
    QStringList names;
    for (const OutlineRow& row : outlineRows)
        names.append(row.name);
    return names;
}

QStringList outlineWords()
{
    QStringList words;
    for (const OutlineRow& row : outlineRows)
        words.append(Text::tr(row.name));
    return words;
}

Stencil builtInOutline(const QString& name)
{
    constexpr qreal unitsInCell = 3.2;
    const qsizetype index = outlineNames().indexOf(name.toLower());
    if (index < 0)
        throw Error(unknownName(Text::tr("outline"), name, outlineNames()));
    const OutlineRow* row = &outlineRows[index];
    return {QSizeF(row->size) / unitsInCell, [row](const Grid& blank) { return maskOfOutline(*row, blank); }};
}

} // namespace mw
