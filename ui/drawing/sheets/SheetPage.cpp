#include "ui/drawing/sheets/SheetPage.h"

#include "core/base/Error.h"
#include "ui/drawing/Drawing.h"
#include "ui/drawing/RoutePicture.h"
#include "ui/drawing/TileArt.h"

#include <QPainter>
#include <Qt>
#include <QtMath>
#include <span>

namespace mw {
namespace {

constexpr qreal gutter = 18;

Look paperLook()
{
    Look look = Look::ink();
    look.wall = QColor(0x777777);
    look.route = QColor(0x333333);
    return look;
}

/// Writes plain text, and tells how much room it took. Fonts have whole sizes only, so it is drawn ten times too large.
QSizeF write(QPainter& painter, const QRectF& box, const QString& text, qreal size, int flags = Qt::TextWordWrap,
             bool bold = false)
{
    QFont font;
    font.setPixelSize(qRound(size * 10));
    font.setBold(bold);
    const QRectF large(box.topLeft() * 10, box.size() * 10);
    painter.save();
    painter.scale(0.1, 0.1);
    // A line of code must be read to its end, so it is made smaller before it is cut short.
    if (const qreal width = QFontMetricsF(font, painter.device()).horizontalAdvance(text);
        (flags & Qt::TextWordWrap) == 0 && width > large.width())
        font.setPixelSize(qFloor(size * 10 * std::max(0.98 * large.width() / width, 0.6)));
    painter.setFont(font);
    painter.setPen(Qt::black);
    QRectF used;
    painter.drawText(large, flags,
                     (flags & Qt::TextWordWrap) != 0
                         ? text
                         : painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(large.width())),
                     &used);
    painter.restore();
    return used.size().boundedTo(large.size()) / 10;
}

void rule(QPainter& painter, qreal left, qreal right, qreal y)
{
    painter.setPen(QPen(QColor(0x888888), 0.5));
    painter.drawLine(QLineF(left, y, right, y));
}

struct LegendEntry {
    Tile tile;
    QString text;
    int columns = 1;
};

/// The tiles whose names do not say enough come last, with their rules. One arrow or portal stands for all.
QList<LegendEntry> legendOf(const QList<Worksheet::Exercise>& exercises)
{
    EnumSet<Tile> used;
    for (const Worksheet::Exercise& exercise : exercises) {
        for (const Maze& maze : exercise.level.mazes)
            used = used | maze.grid.tilesUsed();
    }
    QList<LegendEntry> entries;
    EnumSet<Family> shown;
    for (const Tile tile : std::span(allTiles).subspan(1)) {
        const TileRow& row = rowOf(tile);
        const bool standsForFamily = row.family == Family::OneWay || row.family == Family::Portal;
        if (!used.has(tile) || (standsForFamily && shown.has(row.family)))
            continue;
        shown.set(row.family);
        if (row.fileVersion == 1)
            entries.append({tile, tileName(tile)});
        else
            entries.append({tile, (standsForFamily ? familyName(tile) : tileName(tile)) + ": " + tileRule(tile), 3});
    }
    return entries;
}

/// Draws upwards from the bottom of the area, and tells how much it took.
qreal drawLegend(QPainter& painter, const QRectF& area, const QList<LegendEntry>& entries)
{
    constexpr int columns = 6;
    const QSizeF place(area.width() / columns, 17);
    QList<QRectF> boxes;
    int next = 0;
    for (const LegendEntry& entry : entries) {
        next += (entry.columns - next % entry.columns) % entry.columns;
        const QPoint corner(next % columns, next / columns);
        boxes.append(
            {corner.x() * place.width(), corner.y() * place.height(), entry.columns * place.width(), place.height()});
        next += entry.columns;
    }
    const qreal height = boxes.isEmpty() ? 0 : boxes.back().bottom();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const QRectF box = boxes[index].translated(area.left(), area.bottom() - height);
        paintTile(painter, {box.topLeft(), QSizeF(14, 14)}, entries[index].tile, paperLook());
        write(painter, box.adjusted(18, 0, 0, -3), entries[index].text, entries[index].columns > 1 ? 7 : 8,
              Qt::AlignVCenter);
    }
    return height;
}

QString rulesText(const Level& level)
{
    QString text = Text::tr("Commands: %1.").arg(namesOf(level.commands, commandNames).join(", "));
    if (level.ammo)
        text += ' ' + Text::tr("%n shot(s).", nullptr, *level.ammo);
    if (level.maxBlocks)
        text += ' ' + Text::tr("At most %n block(s), with: %1.", nullptr, *level.maxBlocks)
                          .arg(namesOf(level.controls, controlNames).join(", "));
    if (level.conditions != classicConditions && level.controls.hasAny({Control::If, Control::While}))
        text += ' ' + Text::tr("Conditions: %1.").arg(namesOf(level.conditions, conditionNames).join(", "));
    return text;
}

/// Side by side, as large as they fit. Tells the room taken.
QSizeF drawMazes(QPainter& painter, const QRectF& area, const Worksheet::Exercise& exercise, bool answers)
{
    const Level& level = exercise.level;
    QSizeF cells(-1, 0);
    for (int maze = 0; maze < level.playedMazes(); ++maze)
        cells = {cells.width() + level.mazes[maze].grid.width() + 1,
                 std::max<qreal>(cells.height(), level.mazes[maze].grid.height())};
    const qreal unit = std::min({area.width() / cells.width(), area.height() / cells.height(), 42.0});
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(unit, unit);
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        Maze shown = level.mazes[maze];
        if (level.isPrediction() && !answers)
            shown.grid = level.gridForPlayer();
        drawMaze(painter, shown, paperLook(), unit > 5);
        if (const Grid& grid = level.mazes[maze].grid; answers)
            RoutePicture(exercise.routes.value(maze), grid).paint(painter, paperLook(), grid.rect());
        painter.translate(level.mazes[maze].grid.width() + 1, 0);
    }
    painter.restore();
    return cells * unit;
}

/// Boxes of at least that size, column by column through the areas, until there are enough.
QList<QRectF> lineBoxes(const QList<QRectF>& areas, QSizeF size, int wanted)
{
    QList<QRectF> boxes;
    for (const QRectF& area : areas) {
        const int left = wanted - static_cast<int>(boxes.size());
        const int fitting = qFloor(area.height() / size.height());
        if (left <= 0 || fitting < 1)
            continue;
        const int columns = std::clamp(qFloor(area.width() / size.width()), 1,
                                       (left + std::min(fitting, 12) - 1) / std::min(fitting, 12));
        const int rows = std::min(fitting, (left + columns - 1) / columns);
        const QSizeF entry(area.width() / columns, size.height());
        for (int line = 0; line < rows * columns; ++line) {
            const QPoint place(line / rows, line % rows);
            boxes.append({area.topLeft() + QPointF(place.x() * entry.width(), place.y() * entry.height()), entry});
        }
    }
    return boxes;
}

void drawProgramLines(QPainter& painter, const QList<QRectF>& areas, const Worksheet::Exercise& exercise, bool answers)
{
    const int wanted = answers ? static_cast<int>(exercise.answer.size()) : std::max(exercise.lines * 3 / 2, 10);
    const QSizeF size(exercise.level.maxBlocks || !exercise.starter.isEmpty() ? 170 : 95, answers ? 13 : 19);
    qreal zoom = 1;
    while (lineBoxes(areas, size * zoom, wanted).size() < (answers ? wanted : exercise.lines) &&
           zoom > (answers ? 0.5 : 0.67))
        zoom -= 0.05;
    const QList<QRectF> boxes = lineBoxes(areas, size * zoom, wanted);
    for (int line = 0; line < boxes.size() && (!answers || line < wanted); ++line) {
        const QRectF box = boxes[line];
        const bool isCutShort = line == boxes.size() - 1 && boxes.size() < wanted;
        write(painter, {box.topLeft(), QSizeF(16 * zoom, box.height())}, QString::number(line + 1), 7 * zoom,
              Qt::AlignRight | Qt::AlignBottom);
        if (answers)
            write(painter, box.adjusted(20 * zoom, 0, 0, 0),
                  isCutShort ? Text::tr("and %1 more").arg(wanted - line) : exercise.answer[line], 9 * zoom,
                  Qt::AlignBottom, isCutShort);
        else if (line < exercise.starter.size())
            write(painter, box.adjusted(20 * zoom, 0, 0, 0), exercise.starter[line], 9 * zoom, Qt::AlignBottom);
        if (!answers)
            rule(painter, box.left() + 19 * zoom, box.right() - 6, box.bottom());
    }
}

void drawExercise(QPainter& painter, QRectF area, const Worksheet::Exercise& exercise, bool answers)
{
    const Level& level = exercise.level;
    const qreal small = area.height() > 400 ? 9.5 : 7;
    area.setTop(area.top() +
                write(painter, area, QString::number(exercise.number) + ".  " + level.caption().simplified(), small + 3,
                      Qt::AlignLeft, true)
                    .height() +
                1);
    if (!answers) {
        const QString words = (level.hint.simplified() + ' ' + rulesText(level)).trimmed();
        area.setTop(area.top() +
                    write(painter, {area.topLeft(), QSizeF(area.width(), area.height() / 4)}, words, small).height());
    }
    area.setTop(area.top() + 7);
    const bool beside = area.width() > area.height() * 1.2 && level.playedMazes() == 1;
    const QSizeF used = drawMazes(painter,
                                  {area.topLeft(), beside ? QSizeF(area.width() * 0.55, area.height())
                                                          : QSizeF(area.width(), area.height() * 0.6)},
                                  exercise, answers);
    QRectF below = area.adjusted(0, used.height() + 8, 0, 0);
    if (beside)
        below.setWidth(used.width() + 8);
    drawProgramLines(painter, beside ? QList{below, area.adjusted(below.width(), 0, 0, 0)} : QList{below}, exercise,
                     answers);
}

} // namespace

void drawSheetPage(QPainter& painter, QSizeF page, const QList<Worksheet::Exercise>& exercises,
                   const SheetOptions& options, bool answers, int pageNumber)
{
    QRectF area(QPointF(2, 0), page - QSizeF(4, 0));
    const QString title = options.title.isEmpty() ? Text::tr("Mazes") : options.title.simplified();
    const QRectF head(area.topLeft(), QSizeF(area.width() * (answers ? 1 : 0.55), 24));
    write(painter, head, answers ? Text::tr("Answers: %1").arg(title) : title, 16, Qt::AlignBottom, true);
    if (!answers) {
        const QRectF name(head.topRight() + QPointF(10, 0), QPointF(area.right(), head.bottom()));
        rule(painter, name.left() + write(painter, name, Text::tr("Name:"), 10, Qt::AlignBottom).width() + 4,
             name.right(), name.bottom() - 2);
    }
    write(painter, area, QString::number(pageNumber), 8, Qt::AlignHCenter | Qt::AlignBottom);
    area.adjust(0, 40, 0, -14);
    if (answers)
        area.setBottom(area.bottom() - write(painter, area, routeLegend(), 8, Qt::AlignBottom).height() - 4);
    area.setBottom(area.bottom() - drawLegend(painter, area, legendOf(exercises)) - 8);

    const int columns = options.perPage > 3 ? 2 : 1;
    const int rows = (options.perPage + columns - 1) / columns;
    const QSizeF pitch((area.width() + gutter) / columns, (area.height() + gutter) / rows);
    for (int index = 0; index < exercises.size(); ++index) {
        const QPoint place(index % columns, index / columns);
        drawExercise(painter,
                     {area.topLeft() + QPointF(place.x() * pitch.width(), place.y() * pitch.height()),
                      pitch - QSizeF(gutter, gutter)},
                     exercises[index], answers);
    }
}

} // namespace mw
