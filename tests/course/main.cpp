// Searches for a way to win each new level of the course without its chapter's idea, and checks each medal.
// It takes minutes, so it is no test. Usage: mazewright-course [SECONDS [LEVEL...]]

#include "core/base/Files.h"
#include "core/generate/Mechanisms.h"
#include "core/language/Allowance.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "core/smallest/Smallest.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QCoreApplication>
#include <QMap>

#include <cstdio>

namespace mw::course {

namespace {

struct Idea {
    QString words;          ///< Commands, controls and conditions, parted by commas.
    std::string_view tiles; ///< As their characters in a level file.
    bool isRecursion = false;
};

const QMap<QString, Idea> ideas{
    {"First Moves", {"moveUp,moveRight,moveDown,moveLeft"}},
    {"Loops", {"repeat"}},
    {"Steering", {"turnLeft,turnRight"}},
    {"Flags", {{}, "C"}},
    {"Shooting", {"shoot"}},
    {"Jumping", {"jump"}},
    {"Gems and Keys", {{}, "rbp"}},
    {"Forever", {"forever"}},
    {"If", {"if"}},
    {"Else", {"if"}},
    {"While", {"while"}},
    {"And, Or", {"logic"}},
    {"Your Own Commands", {"def"}},
    {"Counting", {"variables"}},
    {"Commands with Numbers", {"variables"}},
    {"Calling Yourself", {"def", {}, true}},
    {"Follow the Wall", {"if,while"}},
    {"Chalk", {"mark,unmark,onMark,markAhead,markLeft,markRight"}},
    {"Search Everywhere", {"mark,unmark,onMark,markAhead,markLeft,markRight"}},
    {"Side Trip: Arrows and Ice", {{}, "^>v<~"}},
    {"Side Trip: Portals and Levers", {{}, "1234!"}},
    {"Side Trip: Crates", {{}, "$"}},
};

struct Result {
    QString text;
    bool isFault = false;
};

/// The idea's words are forbidden, and its tiles become walls.
Level without(const Idea& idea, Level level)
{
    const Allowance words = idea.words.isEmpty() ? Allowance() : Allowance::named(idea.words);
    level.commands = level.commands - words.commands;
    level.controls = level.controls - words.controls;
    level.conditions = level.conditions - words.conditions;
    level.solution.clear();
    for (Maze& maze : level.mazes) {
        for (const char character : idea.tiles) {
            for (const QPoint cell : maze.grid.positions(static_cast<Tile>(tileCharacters().find(character))))
                maze.grid.setTile(cell, Tile::Wall);
        }
    }
    return level;
}

/// With no loop and no recursion. At best, each `def` calls the one before it with all of its blocks but one.
int mostCommandsFrom(int blocks)
{
    int most = blocks;
    for (int body = 2; body + 1 < blocks; ++body)
        most = std::max(most, body * mostCommandsFrom(blocks - body - 1));
    return most;
}

Result needsRecursion(const Level& level)
{
    int longestPar = 0;
    for (int maze = 0; maze < level.playedMazes(); ++maze)
        longestPar = std::max(longestPar, solve(level.withOnlyMaze(maze)).par().value_or(0));
    const int most = mostCommandsFrom(*level.maxBlocks);
    const bool hasLoops = level.controls.hasAny({Control::Repeat, Control::Forever, Control::While});
    if (hasLoops || longestPar <= most)
        return {"plain calls may be enough", true};
    return {QString("proved: plain calls give %1 commands, and it takes %2").arg(most).arg(longestPar)};
}

/// The player writes nothing there, so the idea must be in what they read.
Result readsIdea(const Level& level, const Level& stripped)
{
    const bool isNeeded = findFault(starterOf(level), stripped) || stripped.grid() != level.grid();
    return {isNeeded ? "its program uses the idea" : "its program lacks the idea", !isNeeded};
}

Result searchWithoutIdea(const Level& level, std::chrono::seconds time)
{
    if (!ideas.contains(level.teaching.chapter))
        return {"its chapter has no idea in this tool", true};
    const Idea idea = ideas[level.teaching.chapter];
    const Level stripped = without(idea, level);
    if (level.isPrediction())
        return readsIdea(level, stripped);
    if (!level.maxBlocks) {
        const bool isLost = solve(stripped, limitedTo(time)).status == SearchStatus::Unsolvable;
        return {isLost ? "proved" : "a route needs no idea", !isLost};
    }
    if (idea.isRecursion)
        return needsRecursion(level);
    const SmallestProgram found = findSmallestProgram(stripped, limitedTo(time), level.maxBlocks);
    if (found.program && countBlocks(*found.program) <= *level.maxBlocks)
        return {"won by " + printProgram(*found.program).simplified(), true};
    if (found.status == SearchStatus::Unsolvable || found.lowerBound > *level.maxBlocks)
        return {"proved"};
    return {QString("timed: none found, and none below %1 of %2 blocks").arg(found.lowerBound).arg(*level.maxBlocks)};
}

Result searchForMedal(const Level& level, std::chrono::seconds time)
{
    if (!level.maxBlocks || level.teaching.task == TaskKind::Example)
        return {};
    const SmallestProgram found = findSmallestProgram(level, limitedTo(time));
    if (found.status != SearchStatus::Optimal)
        return {"not proved", level.teaching.medal.has_value()};
    const int blocks = countBlocks(*found.program);
    const bool isRight = level.teaching.medal.value_or(*level.maxBlocks) == blocks;
    return {QString::number(blocks) + (isRight ? "" : ", which its medal should be"), !isRight};
}

bool checkCourse(std::chrono::seconds time, const QStringList& names)
{
    const QByteArray released = '\n' + readFile(MAZEWRIGHT_SOURCE "/tests/fixtures/release-0.1.0/campaign.tsv");
    bool isSound = true;
    std::puts("| Level | Without its idea | Smallest program |\n|---|---|---|");
    for (const Level& level : campaign().levels) {
        if (!names.isEmpty() && !names.contains(level.name))
            continue;
        const bool isReleased = released.contains('\n' + level.name.toUtf8() + '\t');
        const Result idea = isReleased ? Result{"its maze is fixed"} : searchWithoutIdea(level, time);
        const Result medal = searchForMedal(level, time);
        const bool isFault = idea.isFault || medal.isFault;
        isSound = isSound && !isFault;
        std::puts(qPrintable(
            QString("| %1 | %2 | %3 |").arg(level.name + (isFault ? " **fault**" : ""), idea.text, medal.text)));
        std::fflush(stdout);
    }
    return isSound;
}

} // namespace

} // namespace mw::course

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::chrono::seconds time(arguments.value(1, "20").toInt());
    return mw::course::checkCourse(time, arguments.mid(2)) ? 0 : 1;
}
