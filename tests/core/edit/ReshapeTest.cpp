#include "core/edit/Reshape.h"
#include "tests/support/Support.h"

namespace mw::test {

class ReshapeTest : public QObject {
    Q_OBJECT

private slots:
    void turningKeepsThinWallsAndFacing()
    {
        Random random(8);
        for (int round = 0; round < 200; ++round) {
            const Maze maze = randomLevel(random, 9).mazes.front();
            const Maze half = transformed(transformed(maze, Turn::Clockwise), Turn::Clockwise);
            QCOMPARE(half, transformed(transformed(maze, Turn::FlipLeftRight), Turn::FlipTopBottom));
            QCOMPARE(transformed(transformed(maze, Turn::Clockwise), Turn::Anticlockwise), maze);
            QCOMPARE(contentOf(clipOf(maze.grid, maze.grid.rect())), maze.grid);
        }
    }
};

const bool reshapeTestAdded = addSuite<ReshapeTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ReshapeTest.moc"
#endif
