#include "app/cli/Subcommands.h"

namespace mw::cli {
namespace {

Exit describeLevels(Invocation& call)
{
    return call.forEachLevel(call.arguments(1), [&](const Input& input) {
        const Grid& grid = input.level.grid();
        const auto start = grid.find(Tile::Start);
        QJsonArray goals;
        for (const QPoint goal : grid.positions(Tile::Goal, call.has("json") ? 1'000'000 : 0))
            goals.append(toJson(goal));
        QStringList parts{describeSize(grid.shape().kind(), grid.size()) + ' ' + input.format,
                          start ? Text::tr("start %1").arg(positionText(*start)) : Text::tr("no start"),
                          tileAmount(Tile::Goal, grid.count(Tile::Goal)), tileAmount(Tile::Gem, grid.count(Tile::Gem))};
        if (!input.level.title.isEmpty())
            parts.prepend(quoted(input.level.title));
        call.report(input,
                    {{"width", grid.width()},
                     {"height", grid.height()},
                     {"shape", shapeNames(grid.shape().kind())},
                     {"title", input.level.title},
                     {"format", input.format},
                     {"start", start ? toJson(*start) : QJsonValue()},
                     {"facing", directionNames(grid.shape().keptSide(start.value_or(QPoint()), input.level.facing()))},
                     {"goals", goals},
                     {"gems", grid.count(Tile::Gem)},
                     {"notes", QJsonArray::fromStringList(input.notes)}},
                    parts.join(", "));
        return Exit::Yes;
    });
}

} // namespace

Subcommand infoCommand()
{
    return {
        "info",         "LEVEL...",    Text::tr("Tell what was read, and what had to be assumed."), "maze.txt --json",
        levelOptions(), describeLevels};
}

} // namespace mw::cli
