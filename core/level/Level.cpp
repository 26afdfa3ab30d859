#include "core/level/Level.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/rules/Portals.h"

#include <QRegularExpression>

namespace mw {

bool Properties::allows(Aid aid) const
{
    if (isPrediction() && aid != Aid::Hints)
        return false;
    return !studentAids || studentAids->has(aid);
}

Grid Level::gridForPlayer() const
{
    Grid shown = grid();
    for (const QPoint goal : isPrediction() ? shown.positions(Tile::Goal) : QList<QPoint>())
        shown.setTile(goal, Tile::Floor);
    return shown;
}

Level Level::withOnlyMaze(int index) const
{
    Level single = *this;
    single.mazes = {mazes[index]};
    return single;
}

Level Level::withMazeFirst(int index) const
{
    Level reordered = *this;
    reordered.mazes.swapItemsAt(0, index);
    return reordered;
}

CommandSet usualCommands(const Shape& shape)
{
    return shape.isSquare() ? classicCommands : steeringCommands;
}

QString draftReason(const Level& level)
{
    for (int index = 0; index < level.playedMazes(); ++index) {
        const EnumSet<Tile> used = level.mazes[index].grid.tilesUsed();
        const QString subject =
            level.playedMazes() > 1 ? Text::tr("maze %1", "inside a sentence").arg(index + 1) : Text::tr("the level");
        if (!used.has(Tile::Start))
            return Text::tr("%1 has no start").arg(subject);
        if (!used.hasAny({Tile::Goal, Tile::Gem}))
            return Text::tr("%1 has neither a goal nor a gem").arg(subject);
        if (const QList<Tile> unpaired = Portals(level.mazes[index].grid, used).unpaired(); !unpaired.isEmpty())
            return Text::tr("%1 does not have %2 exactly twice").arg(subject, tileName(unpaired.front()));
    }
    return {};
}

void requirePlayable(const Level& level)
{
    if (const QString reason = draftReason(level); !reason.isEmpty())
        throw Error(Text::tr("cannot be played: %1").arg(reason));
}

QList<Chapter> chaptersOf(const QList<Level>& levels)
{
    QList<Chapter> chapters;
    for (int index = 0; index < levels.size(); index = chapters.back().end)
        chapters.append(chapterAround(levels, index));
    return chapters;
}

Chapter chapterAround(const QList<Level>& levels, int index)
{
    Chapter chapter{levels[index].teaching.chapter, index, index + 1};
    while (chapter.first > 0 && levels[chapter.first - 1].teaching.chapter == chapter.title)
        --chapter.first;
    while (chapter.end < levels.size() && levels[chapter.end].teaching.chapter == chapter.title)
        ++chapter.end;
    return chapter;
}

Pack packOf(const QList<Level>& levels, const QString& title, const QString& author)
{
    if (levels.size() > limits::levelsInPack)
        throw Error(Text::tr("a pack holds at most %1 levels").arg(limits::levelsInPack));
    Pack pack{title, author};
    for (Level level : levels) {
        const auto hasItsName = [&](const Level& other) {
            return other.name.compare(level.name, Qt::CaseInsensitive) == 0;
        };
        if (!isPlainName(level.name) || std::ranges::any_of(pack.levels, hasItsName))
            level.name = pack.freeName(level.name);
        pack.levels.append(level);
    }
    return pack;
}

Pack studentCopy(Pack pack, Aids aids)
{
    for (Level& level : pack.levels)
        level = studentCopy(level, aids);
    return pack;
}

Level studentCopy(Level level, Aids aids)
{
    level.solution.clear();
    level.studentAids = aids;
    level.nameFollowsTitle = false;
    if (!aids.has(Aid::Hints))
        level.teaching.hints.clear();
    return level;
}

Level withoutSolution(Level level)
{
    level.solution.clear();
    return level;
}

QString Pack::freeName(const QString& wish) const
{
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    QString stem = wish.left(40).toLower().split(gaps, Qt::SkipEmptyParts).join('-');
    if (stem.isEmpty())
        stem = "level";
    const auto taken = [this](const QString& name) {
        return std::ranges::any_of(
            levels, [&](const Level& level) { return level.name.compare(name, Qt::CaseInsensitive) == 0; });
    };
    QString name = stem;
    for (int number = 2; taken(name); ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

} // namespace mw
