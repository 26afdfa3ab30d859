#include "core/play/MazeInWords.h"

#include "core/base/Error.h"
#include "core/base/ListText.h"

namespace mw {
namespace {

constexpr int reach = 20;

/// Neighbours that are alike are told together.
QString rowInWords(const Grid& grid, int y, QRect area, const BotState& bot)
{
    QStringList stretches;
    for (int first = area.left(); first <= area.right() && grid.hasCell({first, y});) {
        const QString words = cellInWords(grid, {first, y}, bot);
        int last = first;
        while (last < area.right() && grid.hasCell({last + 1, y}) && cellInWords(grid, {last + 1, y}, bot) == words)
            ++last;
        stretches.append(
            first == last ? Text::tr("column %1, %2").arg(QString::number(first), words)
                          : Text::tr("columns %1 to %2, %3").arg(QString::number(first), QString::number(last), words));
        first = last + 1;
    }
    return Text::tr("Row %1: %2.").arg(QString::number(y), stretches.join("; "));
}

} // namespace

QString cellInWords(const Grid& grid, QPoint cell, const BotState& bot)
{
    QStringList walls;
    for (const Direction side : grid.shape().sides(cell)) {
        if (grid.thinWall(cell, side))
            walls.append(directionWord(side));
    }
    const QString name = describeCell(grid, cell, bot);
    return walls.isEmpty() ? name : Text::tr("%1 (thin wall %2)").arg(name, listText(walls));
}

QStringList mazeInWords(const Grid& grid, const BotState& bot)
{
    QStringList sentences{
        Text::tr(
            "The bot is in row %1, column %2, facing %3. Rows count from 0 at the top, and columns from 0 at the left.")
            .arg(QString::number(bot.position.y()), QString::number(bot.position.x()), directionWord(bot.facing))};
    const QRect area = grown(cellRect(bot.position), reach) & grid.rect();
    if (area != grid.rect())
        sentences.append(Text::tr("The maze is large, so only the part around the bot is described."));
    for (int y = area.top(); y <= area.bottom(); ++y)
        sentences.append(rowInWords(grid, y, area, bot));
    return sentences;
}

} // namespace mw
