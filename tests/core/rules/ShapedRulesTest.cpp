#include "core/check/Check.h"
#include "core/check/Shading.h"
#include "core/language/Allowance.h"
#include "core/play/Steering.h"
#include "tests/support/Shapes.h"

namespace mw::test {

class ShapedRulesTest : public QObject {
    Q_OBJECT

    static Outcome outcomeOf(Level level, const QString& program)
    {
        Allowance::everything().addTo(level);
        return runProgram(level, parseProgram(program, level)).outcome;
    }

    static Level shaped(const QByteArray& keys)
    {
        return importContent(
                   QByteArray("{'format': 'mazewright-level', 'version': 2, " + keys + "}").replace("'", "\""))
            .level();
    }

    static QPoint endOf(const QString& rows, const QString& program)
    {
        const Level level = levelOf(rows);
        return runProgram(level, parseProgram(program, level)).bot.position;
    }

private slots:
    void aWallFollowerWinsEachShape()
    {
        const QString circleFollower =
            QString(readFile(MAZEWRIGHT_SOURCE "/docs/guides/shapes.md")).section("```bot\n", -1).section("```", 0, 0);
        const QMap<ShapeKind, QString> followers{
            {ShapeKind::Hex, "forever { while not pathAhead { turnLeft }; forward; turnRight 2 }"},
            {ShapeKind::Triangle, "forever { while not pathAhead { turnLeft }; forward }"},
            {ShapeKind::Circle, circleFollower}};
        Random random(2);
        for (const auto& [shape, follower] : followers.asKeyValueRange()) {
            for (int round = 0; round < 60; ++round)
                QCOMPARE(outcomeOf(*generate(randomRecipe(shape, random)), follower), Outcome::Won);
        }
    }

    void parIsProvedAndWins()
    {
        Random random(3);
        for (const ShapeKind shape : {ShapeKind::Hex, ShapeKind::Triangle, ShapeKind::Circle}) {
            const Level level = *generate({.rooms = {9, 6},
                                           .seed = random.next(),
                                           .shape = shape,
                                           .puzzle = Difficulty::Medium,
                                           .mechanics = {Mechanic::Portals, Mechanic::Levers}});
            QCOMPARE(level.commands, steeringCommands);
            const CheckReport report = checkLevel(level);
            QVERIFY(!report.hasProblems() && report.solution.status == SearchStatus::Optimal);
            QCOMPARE(runProgram(level, programOf(report.solution.commands)).outcome, Outcome::Won);
        }
    }

    void theBotAlwaysFacesASideOfItsCell()
    {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            Recipe recipe = randomRecipe(random.pick(shapeNames.values()), random);
            recipe.rooms += QSize(2, 1);
            recipe.braidPercent = 100;
            Level level = *generate(recipe);
            for (const Tile tile : {Tile::Portal1, Tile::Portal1, Tile::Checkpoint})
                level.grid().setTile(random.pick(level.grid().positions(Tile::Floor)), tile);
            World world(level);
            for (int step = 0; step < 500; ++step) {
                if (world.bot().fate != Fate::Playing || random.chance(2))
                    world.returnToCheckpoint();
                world.execute(random.pick(commandNames.values()));
                QVERIFY(world.grid().isInside(world.bot().position));
                QCOMPARE(world.grid().shape().keptSide(world.bot().position, world.bot().facing), world.bot().facing);
            }
        }
    }

    void anArrowMeansTheOpenSideThatLiesItsWay()
    {
        using enum Command;
        const World world(shaped("'shape': 'hex', 'facing': 'right', 'tiles': ['#S.', '.#G']"));
        QCOMPARE(stepsToward(world, Direction::Right), QList({Forward}));
        QCOMPARE(stepsToward(world, Direction::Down), QList({TurnRight, TurnRight, Forward}));
        QCOMPARE(stepsToward(world, Direction::Up), QList({TurnLeft, Forward}));
    }

    void theBotPassesStraightThroughACrossing()
    {
        QCOMPARE(endOf("SHI.G", "moveRight"), QPoint(3, 0));
        QCOMPARE(endOf("#S# .H. #.G", "moveDown"), QPoint(1, 2));
        for (const char* shut : {"SH#G", "SH$.G", "SH<G", "SHRG"})
            QCOMPARE(endOf(shut, "moveRight"), QPoint(0, 0));
        QCOMPARE(solve(levelOf("SH.G")).par(), 2);
    }

    void chalkIsSeenAcrossACrossing()
    {
        const QString search = "def explore { mark; repeat 4 { if pathAhead and not markAhead { forward; explore; "
                               "turnRight 2; forward; turnRight 2 }; turnRight } }; explore";
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            QCOMPARE(
                outcomeOf(*generate({.rooms = {9, 9}, .seed = seed, .braidPercent = 50, .weavePercent = 100}), search),
                Outcome::Won);
    }

    void paperIsAWallToEverySearch()
    {
        Random random(6);
        for (int round = 0; round < 150; ++round) {
            const Level walled = randomPuzzle(random, 6);
            Level papered = walled;
            papered.grid().replace(Tile::Wall, Tile::Paper);
            QCOMPARE(solve(papered).par(), solve(walled).par());
            QCOMPARE(shadeDeadEnds(papered, {}), shadeDeadEnds(walled, {}));
        }
    }

    void aBadShapedFileNamesItsFault()
    {
        const auto refusal = [](const QByteArray& keys) { return refusalOf([&] { shaped(keys); }); };
        QCOMPARE(refusal("'shape': 'hex', 'tiles': ['S~G']"),
                 "'tiles': the ice at 1,0 needs squares, and this maze has hexagons");
        QCOMPARE(refusal("'shape': 'circle', 'tiles': ['G', 'S....']"), "'tiles': row 1 must be text of 6 characters");
        QVERIFY(refusal("'shape': 'octagon', 'tiles': ['SG']").startsWith("'shape'"));
        QVERIFY(refusal("'facing': 'out', 'tiles': ['SG']").startsWith("'facing'"));
    }
};

const bool shapedRulesTestAdded = addSuite<ShapedRulesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ShapedRulesTest.moc"
#endif
