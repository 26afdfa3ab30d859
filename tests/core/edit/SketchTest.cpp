#include "core/edit/Sketch.h"
#include "core/edit/Patch.h"
#include "tests/support/Support.h"

namespace mw::test {

class SketchTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeAndIntricatePatchIsItsOwnUndo()
    {
        Random random(2);
        const Grid before({701, 700});
        Grid after = before;
        forEachCell(after.rect(), [&](QPoint cell) {
            after.setTile(cell, random.pick(std::array{Tile::Floor, Tile::Wall, Tile::Gem}));
        });
        const Patch patch(before, after, after.rect(), {});
        QCOMPARE(patch.changedTiles(), after.cellCount() - after.count(Tile::Floor));
        Grid patched = before;
        patch.applyTo(patched);
        QVERIFY(patched == after);
        patch.applyTo(patched);
        QVERIFY(patched == before);
    }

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
};

const bool sketchTestAdded = addSuite<SketchTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SketchTest.moc"
#endif
