#include "ui/drawing/sheets/SheetPage.h"

#include "core/base/Error.h"
#include "core/base/ListText.h"
#include "ui/drawing/MazePlot.h"
#include "ui/drawing/RoutePicture.h"
#include "ui/drawing/TileArt.h"
#include "ui/drawing/paths/PainterPlotter.h"
#include "ui/drawing/sheets/Lettering.h"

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
        const bool standsForFamily =
            row.family == Family::OneWay || row.family == Family::Portal || row.family == Family::Crossing;
        if (!used.has(tile) || tile == Tile::Paper || (standsForFamily && shown.has(row.family)))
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
    QString text = Text::tr("Commands: %1.").arg(listText(namesOf(level.commands, commandNames)));
    if (level.ammo)
        text += ' ' + Text::tr("%n shot(s).", nullptr, *level.ammo);
    if (level.maxBlocks)
        text += ' ' + Text::tr("At most %n block(s), with: %1.", nullptr, *level.maxBlocks)
                          .arg(listText(namesOf(level.controls, controlNames)));
    if (level.conditions != classicConditions && level.controls.hasAny({Control::If, Control::While}))
        text += ' ' + Text::tr("Conditions: %1.").arg(listText(namesOf(level.conditions, conditionNames)));
    return text;
}

/// In cells, with the mazes side by side.
QSizeF extentOfMazes(const Level& level)
{
    QSizeF cells(-1, 0);
    for (const Maze& maze : level.mazes.first(level.playedMazes()))
        cells = {cells.width() + maze.grid.extent().width() + 1, std::max(cells.height(), maze.grid.extent().height())};
    return cells;
}

qreal cellSizeIn(QSizeF room, const Level& level)
{
    const QSizeF cells = extentOfMazes(level);
    return std::min({room.width() / cells.width(), room.height() / cells.height(), 42.0});
}

void drawMazes(QPainter& painter, const QRectF& area, const Worksheet::Exercise& exercise, bool answers)
{
    const Level& level = exercise.level;
    const qreal unit = cellSizeIn(area.size(), level);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(unit, unit);
    for (int maze = 0; maze < level.playedMazes(); ++maze) {
        Maze shown = level.mazes[maze];
        if (level.isPrediction() && !answers)
            shown.grid = level.gridForPlayer();
        PainterPlotter plotter(painter);
        plotMaze(plotter, shown, {.look = paperLook(), .isRuled = unit > 5},
                 answers ? exercise.routes.value(maze) : Waypoints());
        painter.translate(shown.grid.extent().width() + 1, 0);
    }
    painter.restore();
}

qreal lineHeightFor(bool answers)
{
    return answers ? 13 : 19;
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

/// Empty where the program would not fit even in small writing.
QList<QRectF> programBoxes(const QList<QRectF>& areas, const Worksheet::Exercise& exercise, bool answers)
{
    const int needed = answers ? static_cast<int>(exercise.answer.size()) : exercise.lines;
    const int wanted = answers ? needed : std::max(needed * 3 / 2, 10);
    const QSizeF size(exercise.level.maxBlocks || !exercise.starter.isEmpty() ? 170 : 95, lineHeightFor(answers));
    for (int percent = 100; percent >= (answers ? 50 : 65); percent -= 5) {
        if (const QList<QRectF> boxes = lineBoxes(areas, size * percent / 100, wanted); boxes.size() >= needed)
            return answers ? boxes.mid(0, needed) : boxes;
    }
    return {};
}

void drawProgramLines(QPainter& painter, const QList<QRectF>& boxes, const Worksheet::Exercise& exercise, bool answers)
{
    for (int line = 0; line < boxes.size(); ++line) {
        const QRectF box = boxes[line];
        const qreal zoom = box.height() / lineHeightFor(answers);
        write(painter, {box.topLeft(), QSizeF(16 * zoom, box.height())}, QString::number(line + 1), 7 * zoom,
              Qt::AlignRight | Qt::AlignBottom);
        if (answers)
            write(painter, box.adjusted(20 * zoom, 0, 0, 0), exercise.answer[line], 9 * zoom, Qt::AlignBottom);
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
    const QRectF forMazes(area.topLeft(), beside ? QSizeF(area.width() * 0.55, area.height())
                                                 : QSizeF(area.width(), area.height() * 0.6));
    const QSizeF used = extentOfMazes(level) * cellSizeIn(forMazes.size(), level);
    QRectF below = area.adjusted(0, used.height() + 8, 0, 0);
    if (beside)
        below.setWidth(used.width() + 8);
    const QList<QRectF> boxes =
        programBoxes(beside ? QList{below, area.adjusted(below.width(), 0, 0, 0)} : QList{below}, exercise, answers);
    if (!boxes.isEmpty()) {
        drawMazes(painter, forMazes, exercise, answers);
        return drawProgramLines(painter, boxes, exercise, answers);
    }
    const QString instead =
        answers ? Text::tr("Its program has %n line(s), too many to print here.", nullptr,
                           static_cast<int>(exercise.answer.size()))
                : Text::tr("The program is too long to write here. Draw the bot's way through the maze.");
    area.setTop(area.top() + write(painter, area, instead, small).height() + 7);
    drawMazes(painter, area, exercise, answers);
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
