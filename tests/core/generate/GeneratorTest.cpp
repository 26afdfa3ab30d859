#include "core/generate/Generator.h"
#include "core/check/Check.h"
#include "core/check/Playtest.h"
#include "core/generate/Mechanisms.h"
#include "core/generate/Series.h"
#include "core/solver/Reach.h"
#include "core/solver/Terrain.h"
#include "tests/support/Support.h"

#include <QCryptographicHash>
#include <QThread>

namespace mw::test {

class GeneratorTest : public QObject {
    Q_OBJECT

    static Stencil stencilOf(const QByteArray& mask)
    {
        return {{}, [mask](const Grid&) { return mask; }};
    }

private slots:
    void aSeedThatNeedsManyTriesStillGivesAPuzzle()
    {
        QVERIFY(solve(*generate({.rooms = {6, 5}, .seed = 28, .puzzle = Difficulty::Hard})).hasRoute());
    }

    void everyAlgorithmMakesASetOfPuzzles()
    {
        for (const Algorithm algorithm : algorithmNames.values()) {
            Recipe recipe{.algorithm = algorithm, .rooms = roomsFor(Difficulty::Easy), .puzzle = Difficulty::Easy};
            const QList<Level> set = generateSet(recipe, QThread::idealThreadCount() + 4);
            recipe.seed = set.back().name.section('-', 1).toULongLong();
            QCOMPARE(set.back().grid(), generate(recipe)->grid());
        }
    }

    void mazesAreConnectedAndPerfect()
    {
        Random random(6);
        for (const Algorithm algorithm : algorithmNames.values()) {
            for (int round = 0; round < 60; ++round) {
                const Level level =
                    *generate({algorithm, {random.between(1, 25), random.between(2, 25)}, random.next()});
                const World world(level);
                const Terrain terrain(world, level.commands);
                QCOMPARE(Reach(terrain, {}).cellCount(), level.grid().cellCount());
                QVERIFY2(algorithm == Algorithm::Rooms || checkLevel(level).statistics.loops == 0,
                         qPrintable(algorithmNames(algorithm)));
            }
        }
    }

    void aLargeDivisionIsPerfectAndRepeatable()
    {
        const Recipe recipe{Algorithm::Division, {700, 500}};
        const CheckReport report = checkLevel(*generate(recipe));
        QVERIFY(report.findings.isEmpty() && report.statistics.loops == 0);
        QCOMPARE(*generate(recipe), *generate(recipe));
    }

    void wilsonIsUniform()
    {
        constexpr int trees = 192; // Of a 3×3 grid.
        constexpr int each = 200;
        QHash<QByteArray, int> counts;
        for (std::uint64_t seed = 0; seed < std::uint64_t{trees} * each; ++seed)
            ++counts[QByteArray(
                reinterpret_cast<const char*>(generate({Algorithm::Wilson, {3, 3}, seed})->grid().cells()), 9)];
        double chiSquare = 0;
        for (const int count : std::as_const(counts))
            chiSquare += (count - each) * (count - each) / double{each};
        QCOMPARE(counts.size(), trees);
        QVERIFY(chiSquare < 257); // The 99.9th percentile for 191 degrees of freedom.
    }

    void seedsKeepTheirMazes()
    {
        QCryptographicHash hash(QCryptographicHash::Md5);
        for (const Algorithm algorithm : algorithmNames.values())
            hash.addData(contentId(*generate({algorithm, {21, 13}, 7, WallStyle::Blocks, 30})).toLatin1());
        hash.addData(contentId(*generate({.rooms = {7, 5}, .puzzle = Difficulty::Medium})).toLatin1());
        QCOMPARE(hash.result().toHex(), "ee07c98655fc1b0fa379a2a433a68174");
    }

    void braidingOpensDeadEnds() { QCOMPARE(checkLevel(*generate({.braidPercent = 100})).statistics.deadEnds, 0); }

    void aMaskShapesTheMaze()
    {
        const Level level = *generate({.rooms = {3, 3}, .stencil = stencilOf(QByteArray("\1\1\1\1\0\1\1\1\1", 9))});
        QCOMPARE(level.grid().tile({1, 1}), Tile::Paper);
        QVERIFY(solve(level).hasRoute());
    }

    void puzzlesCanBeWon()
    {
        for (const Difficulty difficulty : difficultyNames.values()) {
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                const Level level = *generate({.rooms = roomsFor(difficulty),
                                               .seed = seed,
                                               .style = static_cast<WallStyle>(seed % 2),
                                               .puzzle = difficulty});
                QVERIFY(!checkLevel(level).hasProblems());
                QVERIFY(level.grid().tilesUsed().hasAny({Tile::Breakable, Tile::Gem}));
            }
        }
    }

    void everyPieceOfAMaskIsKeptAndJoined()
    {
        Random random(15);
        for (int round = 0; round < 300; ++round) {
            Recipe recipe{
                random.pick(algorithmNames.values()), {random.between(2, 20), random.between(2, 20)}, random.next()};
            const int share = random.between(5, 70);
            QByteArray mask;
            for (int room = 0; room < recipe.rooms.width() * recipe.rooms.height(); ++room)
                mask.append(room < 2 || random.chance(share) ? '\1' : '\0');
            recipe.stencil = stencilOf(mask);
            const Level level = *generate(recipe);
            for (int room = 0; room < mask.size(); ++room)
                QVERIFY(mask[room] == 0 || tileOf(level.grid().cells()[room]) != Tile::Paper);
            const CheckReport report = checkLevel(level);
            QVERIFY2(report.findings.isEmpty(), writeLevel(level));
            QVERIFY(recipe.algorithm == Algorithm::Rooms || report.statistics.loops == 0);
        }
    }

    void aPuzzleNeedsEachMechanicThatWasAskedFor()
    {
        QList<Mechanics> wishes{
            {Mechanic::OneWays, Mechanic::Ice, Mechanic::Portals, Mechanic::Crates, Mechanic::Levers}};
        for (const Mechanic mechanic : mechanicNames.values())
            wishes.append({mechanic});
        std::uint64_t seed = 0;
        for (const Mechanics mechanics : std::as_const(wishes)) {
            for (const WallStyle style : styleNames.values()) {
                const Level level = *generate({.rooms = roomsFor(Difficulty::Medium, mechanics),
                                               .seed = ++seed,
                                               .style = style,
                                               .puzzle = Difficulty::Medium,
                                               .mechanics = mechanics});
                const CheckReport report = checkLevel(level);
                QVERIFY2(!report.hasProblems() && report.solution.status == SearchStatus::Optimal, writeLevel(level));
                QCOMPARE(std::ranges::count(report.route, Waypoint::Kind::Push, &Waypoint::kind) > 0,
                         mechanics.has(Mechanic::Crates));
                for (const Mechanic mechanic : membersOf(mechanics, mechanicNames)) {
                    Level simpler = level;
                    simpler.grid() = without(mechanic, level.grid());
                    QVERIFY2(solve(simpler).par() != report.solution.par(), writeLevel(level));
                }
            }
        }
    }
};

const bool generatorTestAdded = addSuite<GeneratorTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "GeneratorTest.moc"
#endif
