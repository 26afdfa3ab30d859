#include "core/edit/Reshape.h"
#include "core/solver/Solver.h"
#include "tests/support/Support.h"

namespace mw::test {

class ReshapeTest : public QObject {
    Q_OBJECT

private slots:
    void turningKeepsThinWallsAndFacing()
    {
        Random random(8);
        for (int round = 0; round < 200; ++round) {
            const Maze maze = randomPuzzle(random, 9).mazes.front();
            const Maze half = transformed(transformed(maze, Turn::Clockwise), Turn::Clockwise);
            QCOMPARE(half, transformed(transformed(maze, Turn::FlipLeftRight), Turn::FlipTopBottom));
            QCOMPARE(transformed(transformed(maze, Turn::Clockwise), Turn::Anticlockwise), maze);
            QCOMPARE(contentOf(clipOf(maze.grid, maze.grid.rect())), maze.grid);
        }
    }

    void turningAndFlippingMoveTheCells()
    {
        const Grid grid = levelOf("S#* ..G").grid();
        QCOMPARE(transformed(grid, Turn::Clockwise), levelOf(".S .# G*").grid());
        QCOMPARE(transformed(grid, Turn::FlipLeftRight), levelOf("*#S G..").grid());
        QCOMPARE(transformed(grid, Turn::FlipTopBottom), levelOf("..G S#*").grid());
    }

    void resizingHoldsTheAnchor()
    {
        const Grid grid = levelOf("S# *G").grid();
        QCOMPARE(reframed(grid, anchoredFrame(grid.size(), {3, 1}, {0, 0})), levelOf("S#.").grid());
        QCOMPARE(reframed(grid, anchoredFrame(grid.size(), {3, 1}, {2, 2})), levelOf(".*G").grid());
        QCOMPARE(reframed(grid, anchoredFrame(grid.size(), {4, 2}, {1, 1}), Tile::Wall), levelOf("#S## #*G#").grid());
        QVERIFY(refusalOf([&] { reframed(grid, {0, 0, 8193, 1}); }).contains("8192"));
    }

    void trimmingLeavesOneWall()
    {
        QCOMPARE(trimmedFrame(levelOf("..... .S#G. .....").grid()), QRect(1, 1, 3, 1));
        QCOMPARE(trimmedFrame(levelOf("###### ##SG## ###### ######").grid()), QRect(1, 0, 4, 3));
    }

    void linesBecomeBlocksAndBack()
    {
        Grid lines = levelOf("S* G.").grid();
        lines.setThinWall({0, 0}, Direction::Down, true);
        const Grid blocks = linesToBlocks(lines);
        QCOMPARE(blocks, levelOf("##### #S.*# ###.# #G..# #####").grid());
        QCOMPARE(blocksToLines(blocks), lines);
        QVERIFY(refusalOf([] { blocksToLines(levelOf("##### #S*G# #####").grid()); }).contains("2,1"));
    }

    void turningAMazeKeepsItsPar()
    {
        Random random(36);
        for (int round = 0; round < 500; ++round) {
            Level level = randomPuzzle(random, 5);
            level.commands = anyRules().commands;
            const auto par = solve(level).par();
            level.mazes.front() = transformed(level.mazes.front(), static_cast<Turn>(random.below(4)));
            QCOMPARE(solve(level).par(), par);
        }
    }

    void theSideOfAGapTurnsWithItsCell()
    {
        Maze maze = levelOf("S.. ..G").mazes.front();
        maze.gapSides = {{{0, 0}, Direction::Left}};
        for (const Turn turn : {Turn::FlipLeftRight, Turn::FlipTopBottom, Turn::Clockwise, Turn::Anticlockwise}) {
            const Maze turnedMaze = transformed(maze, turn);
            QCOMPARE(turnedMaze.gapSides.front().cell, *turnedMaze.grid.find(Tile::Start));
            QCOMPARE(turnedMaze.gapSides.front().side, transformed(Direction::Left, turn));
        }
    }
};

const bool reshapeTestAdded = addSuite<ReshapeTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ReshapeTest.moc"
#endif
