#include "tests/support/Support.h"

namespace mw::test {

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsCanBeTakenBack()
    {
        const Level level = levelOf("S.% .*G");
        const World start(level);
        World world = start;
        // As a rule that pushes a block would have it, twice over one cell.
        world.change(
            {{{1, 0}, Tile::Floor, Tile::Wall}, {{1, 0}, Tile::Wall, Tile::Pit}, {{2, 0}, Tile::Breakable, Tile::Gem}},
            world.bot());
        QCOMPARE(world.grid(), levelOf("SO* .*G").grid());
        QVERIFY(world.cellsHash() != start.cellsHash());
        world.change(reversed(world.takeEdits()), start.bot());
        QCOMPARE(world, start);
        QCOMPARE(world.cellsHash(), start.cellsHash());
        QCOMPARE(level.grid(), start.grid());
    }

    void theHashGoesByTheCellsAndNotByTheWayThere()
    {
        const auto hashAfter = [](const QList<Command>& commands) {
            World world(levelOf("*S* .G."));
            for (const Command command : commands)
                world.execute(command);
            return world.cellsHash();
        };
        using enum Command;
        QCOMPARE(hashAfter({MoveLeft, MoveRight, MoveRight}), hashAfter({MoveRight, MoveLeft, MoveLeft}));
        QVERIFY(hashAfter({MoveLeft}) != hashAfter({MoveRight}));
    }

    void playIsTakenBackByItsEdits()
    {
        Random random(23);
        for (int round = 0; round < 500; ++round) {
            const World start(randomLevel(random, 5));
            World world = start;
            for (int count = 0; count < 30 && world.bot().fate == Fate::Playing; ++count)
                world.execute(random.pick(commandNames.values()));
            world.change(reversed(world.takeEdits()), start.bot());
            QCOMPARE(world, start);
        }
    }
};

const bool worldTestAdded = addSuite<WorldTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "WorldTest.moc"
#endif
