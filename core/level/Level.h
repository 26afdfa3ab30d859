#pragma once

#include "core/grid/Grid.h"
#include "core/rules/Command.h"
#include "core/rules/Condition.h"
#include "core/rules/Tiles.h"

#include <QJsonObject>

namespace mw {

struct Maze {
    Grid grid;
    Direction facing = Direction::Up;
    QJsonObject unknownKeys;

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
    QString solution;
    QJsonObject unknownKeys;

    bool operator==(const Properties&) const = default;
};

struct Level : Properties {
    /// Never empty. One program must win all the mazes of a program level; any other level plays its first.
    QList<Maze> mazes{Maze{}};

    Level() = default;
    explicit Level(Grid cells, Direction facing = Direction::Up) : mazes{Maze{std::move(cells), facing}} {}

    const Grid& grid() const { return mazes.front().grid; }
    Grid& grid() { return mazes.front().grid; }
    Direction facing() const { return mazes.front().facing; }
    int playedMazes() const { return maxBlocks ? static_cast<int>(mazes.size()) : 1; }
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

struct Pack {
    QString title;
    QString author;
    QList<Level> levels;
    QJsonObject unknownKeys;

    /// A name that no level here has, made from the wish.
    QString freeName(const QString& wish) const;

    bool operator==(const Pack&) const = default;
};

/// A copy to hand to students.
Pack withoutSolutions(Pack pack);
Level withoutSolution(Level level);

} // namespace mw
