#pragma once

#include "core/grid/Grid.h"
#include "core/level/Teaching.h"
#include "core/rules/Command.h"
#include "core/rules/Condition.h"
#include "core/rules/Tiles.h"

#include <QJsonObject>

namespace mw {

struct Maze {
    Grid grid;
    Direction facing = Direction::Up;
    QJsonObject unknownKeys;
    /// Which wall of a corner cell was open in the file that it came from. Only a plain picture heeds it.
    QList<CellSide> gapSides;

    bool operator==(const Maze&) const = default;
};

/// All of a level but its mazes.
struct Properties {
    QString name; ///< Unique and stable within a pack; students' programs are filed under it.
    QString title;
    QString author;
    QString hint;
    CommandSet commands = classicCommands;
    ControlSet controls = classicControls;
    ConditionSet conditions = classicConditions;
    std::optional<int> ammo;
    std::optional<int> maxBlocks;
    bool oneRun = false;
    QString solution;
    Teaching teaching;
    std::optional<Aids> studentAids; ///< Only a student's copy has them.
    bool nameFollowsTitle = false;   ///< Until its pack is first handed out.
    QStringList earlierIds;          ///< The `contentId`s that it had in earlier releases.
    QJsonObject unknownKeys;

    /// The player reads the starter code, and picks the cell where it stops. That is where the hidden goal lies.
    bool isPrediction() const { return teaching.task == TaskKind::Predict; }
    /// A run that does not win is taken back, and the queue stays.
    bool needsOneRun() const { return oneRun || maxBlocks || isPrediction(); }
    bool isStudentCopy() const { return studentAids.has_value(); }
    bool allows(Aid aid) const;
    bool earnsMedal(int blocks) const { return maxBlocks && teaching.medal && blocks <= *teaching.medal; }

    bool operator==(const Properties&) const = default;
};

/// What a level allows unless it says otherwise, by the shape of its first maze.
CommandSet usualCommands(const Shape& shape);

struct Level : Properties {
    /// Never empty. One program must win all the mazes of a program level; any other level plays its first.
    QList<Maze> mazes{Maze{}};

    Level() = default;
    explicit Level(Grid cells, Direction facing = Direction::Up) : mazes{Maze{std::move(cells), facing}}
    {
        commands = usualCommands(grid().shape());
    }

    const Grid& grid() const { return mazes.front().grid; }
    Grid& grid() { return mazes.front().grid; }
    Direction facing() const { return mazes.front().facing; }
    int playedMazes() const { return maxBlocks && !isPrediction() ? static_cast<int>(mazes.size()) : 1; }
    /// The first maze as a player sees it before the win.
    Grid gridForPlayer() const;
    Level withOnlyMaze(int index) const;
    /// That maze and the first change places.
    Level withMazeFirst(int index) const;

    /// The title, or the name where there is none.
    QString caption() const { return title.isEmpty() ? name : title; }

    bool operator==(const Level&) const = default;
};

/// Why a draft cannot be played; empty for a level that can.
QString draftReason(const Level& level);
/// Throws for a draft.
void requirePlayable(const Level& level);

/// Changes with all that bears on play, and with nothing else, so that a new title keeps a player's stars.
QString contentId(const Level& level);

/// Levels of a pack, from `first` up to, but not including, `end`.
struct Chapter {
    QString title;
    int first = 0;
    int end = 0;
};

QList<Chapter> chaptersOf(const QList<Level>& levels);
Chapter chapterAround(const QList<Level>& levels, int index);

struct Pack {
    QString title;
    QString author;
    QList<Level> levels;
    QJsonObject unknownKeys;

    /// A name that no level here has, made from the wish.
    QString freeName(const QString& wish) const;

    bool operator==(const Pack&) const = default;
};

/// A level whose name is taken, or could not be a file's, gets another. Throws where they are too many.
Pack packOf(const QList<Level>& levels, const QString& title, const QString& author);

Pack studentCopy(Pack pack, Aids aids);
Level studentCopy(Level level, Aids aids);
Level withoutSolution(Level level);

} // namespace mw
