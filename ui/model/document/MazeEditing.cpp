#include "ui/model/document/MazeEditing.h"

#include "core/edit/Reshape.h"
#include "core/generate/Puzzle.h"

namespace mw {

namespace {

/// The maze keeps the start and the goals that it has outside the area.
Grid withGeneratedPart(const Grid& maze, QRect area, Grid part)
{
    requireSquares(part, Text::tr("A selection"));
    Sketch sketch(maze);
    sketch.erase(area);
    for (const Tile end : {Tile::Start, Tile::Goal}) {
        if (sketch.grid().find(end))
            part.replace(end, Tile::Floor);
    }
    sketch.clear();
    sketch.stamp(clipOf(part, part.rect()), area.topLeft());
    return sketch.grid();
}

} // namespace

void replaceGrid(Document& document, const Grid& grid, const QString& step)
{
    if (grid == document.grid())
        throw Error(Text::tr("That leaves the maze as it is."));
    Maze maze = document.maze();
    maze.grid = grid;
    document.changeMaze(maze, step);
}

void addMaze(Document& document)
{
    Level level = document.level();
    level.mazes.append(document.maze());
    document.changeLevel(level, static_cast<int>(level.mazes.size()) - 1, Text::tr("Add a maze"));
}

void removeMaze(Document& document)
{
    Level level = document.level();
    level.mazes.removeAt(document.position().maze);
    document.changeLevel(level, 0, Text::tr("Remove a maze"));
}

void applyRemedy(Document& document, const Remedy& remedy)
{
    Level level = remedy.mended;
    level.mazes = document.level().mazes;
    level.mazes[document.position().maze] = remedy.mended.mazes.front();
    document.changeLevel(level, document.position().maze, remedy.action);
}

bool placeGenerated(Document& document, const Maze& generated, QRect area)
{
    Level level = document.level();
    if (!document.grid().shape().isSquare() && generated.grid.shape().isSquare() && level.commands == steeringCommands)
        level.commands = classicCommands;
    allowWhatItNeeds(level, generated.grid);
    const bool rulesChanged = level != document.level();
    Maze& maze = level.mazes[document.position().maze];
    if (area.isEmpty())
        maze = {generated.grid, generated.facing, maze.unknownKeys};
    else
        maze.grid = withGeneratedPart(maze.grid, area, generated.grid);
    document.changeLevel(level, document.position().maze,
                         area.isEmpty() ? Text::tr("Generate a maze") : Text::tr("Generate into the selection"));
    return rulesChanged;
}

} // namespace mw
