#include "core/edit/Patch.h"
#include "core/edit/Reshape.h"
#include "core/edit/Sketch.h"
#include "tests/support/Support.h"

namespace mw::test {

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void fillAndPatchAgreeWithThePlainWay()
    {
        Random random(7);
        for (int round = 0; round < 600; ++round) {
            const Grid before = round % 5 == 0 ? Grid({random.between(1, 150), 9}) : randomLevel(random, 90).grid();
            const QPoint seed = before.positionOf(random.below(before.cellCount()));
            Grid expected = before;
            for (QList<QPoint> open{seed}; !open.isEmpty() && before.tile(seed) != Tile::Gem;) {
                const QPoint cell = open.takeLast();
                expected.setTile(cell, Tile::Gem);
                for (const Direction way : directions) {
                    if (before.contains(cell + offset(way)) && !before.thinWall(cell, way) &&
                        expected.tile(cell + offset(way)) == before.tile(seed))
                        open.append(cell + offset(way));
                }
            }
            Sketch sketch(before);
            sketch.fill(seed, Tile::Gem);
            QCOMPARE(sketch.grid(), expected);
            const Patch patch(before, expected, sketch.touched(), {});
            Grid patched = before;
            patch.applyTo(patched);
            QCOMPARE(patched, expected);
            patch.applyTo(patched);
            QCOMPARE(patched, before);
        }
    }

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

const bool editTestAdded = addSuite<EditTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "EditTest.moc"
#endif
