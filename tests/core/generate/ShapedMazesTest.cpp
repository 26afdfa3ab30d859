#include "core/check/Check.h"
#include "core/check/Rating.h"
#include "core/generate/BookPlan.h"
#include "core/solver/Walkways.h"
#include "tests/support/Shapes.h"

#include <QCryptographicHash>

namespace mw::test {

class ShapedMazesTest : public QObject {
    Q_OBJECT

    struct Census {
        int cells = 0;
        int reached = 0;
        int passages = 0;
        int deadEnds = 0;

        bool isPerfect() const { return reached == cells && passages == cells - 1; }
    };

    static Census censusOf(const Grid& grid)
    {
        Census census;
        int ways = 0;
        const std::vector<int> distances = walkingDistances(grid, grid.positions(Tile::Start).front());
        forEachCell(grid.rect(), [&](QPoint cell) {
            if (isWallOrPaper(grid.tile(cell)) || isCrossing(grid.tile(cell)))
                return;
            ++census.cells;
            census.reached += distances[grid.indexOf(cell)] >= 0 ? 1 : 0;
            ways += static_cast<int>(waysOut(grid, cell).size());
            census.deadEnds += waysOut(grid, cell).size() == 1 ? 1 : 0;
        });
        census.passages = ways / 2;
        return census;
    }

    static Stencil randomStencil(std::uint64_t seed)
    {
        return {{}, [seed](const Grid& blank) {
                    Random random(seed);
                    QByteArray mask;
                    forEachCell(blank.rect(),
                                [&](QPoint cell) { mask.append(cell.x() < 2 || random.chance(55) ? '\1' : '\0'); });
                    return mask;
                }};
    }

private slots:
    void eachShapeAndAlgorithmGivesAPerfectMaze()
    {
        Random random(19);
        for (const ShapeKind shape : shapeNames.values()) {
            for (int round = 0; round < 400; ++round) {
                Recipe recipe = randomRecipe(shape, random);
                recipe.ends = random.pick(endPlaceNames.values());
                recipe.weavePercent = shape == ShapeKind::Square && round % 2 == 0 ? random.between(1, 100) : 0;
                if (round % 3 == 0)
                    recipe.stencil = randomStencil(random.next());
                const Level level = *generate(recipe);
                QVERIFY2(censusOf(level.grid()).isPerfect(), writeLevel(level));
                QCOMPARE(level.grid().count(Tile::Goal), 1);
                QCOMPARE(importContent(writeLevel(level)).level(), level);
                QVERIFY2(round > 50 || checkLevel(level).findings.isEmpty(), writeLevel(level));
            }
        }
    }

    void hallsAndBraidsAddLoopsAndKeepTheMazeWhole()
    {
        for (const ShapeKind shape : shapeNames.values()) {
            const Census halls = censusOf(generate({.algorithm = Algorithm::Rooms, .shape = shape})->grid());
            QVERIFY(halls.reached == halls.cells && halls.passages >= halls.cells);
            const Census braided = censusOf(generate({.braidPercent = 100, .shape = shape})->grid());
            // A triangle in a corner has only one neighbour.
            QVERIFY(braided.reached == braided.cells && braided.deadEnds <= (shape == ShapeKind::Triangle ? 2 : 0));
        }
    }

    void aSeedKeepsItsMaze()
    {
        QCryptographicHash hash(QCryptographicHash::Md5);
        for (const ShapeKind shape : {ShapeKind::Hex, ShapeKind::Triangle, ShapeKind::Circle}) {
            for (const Algorithm algorithm : algorithmNames.values()) {
                if (!needsRows(algorithm))
                    hash.addData(
                        contentId(
                            *generate({.algorithm = algorithm, .rooms = {9, 7}, .braidPercent = 20, .shape = shape}))
                            .toLatin1());
            }
        }
        hash.addData(contentId(*generate({.rooms = {25, 25}, .stencil = builtInOutline("heart"), .weavePercent = 50}))
                         .toLatin1());
        QCOMPARE(hash.result().toHex(), "bd7b90896b20f4b65cf599f3fb6dc5ee");
    }

    void whatNeedsSquaresIsRefused()
    {
        const auto refusal = [](Recipe recipe) {
            recipe.shape = ShapeKind::Hex;
            return refusalOf([&] { generate(recipe); });
        };
        QCOMPARE(refusal({.algorithm = Algorithm::Eller}),
                 "the algorithm eller goes row by row, so it needs squares, and this maze has hexagons");
        QVERIFY(refusal({.style = WallStyle::Blocks}).contains("needs squares"));
        QVERIFY(refusal({.weavePercent = 10}).contains("needs squares"));
        QVERIFY(refusal({.rooms = {3000, 3}}).contains("at most 2048×2048"));
    }

    void everyOutlineHasPaperRoundIt()
    {
        QVERIFY(outlineNames().size() >= 15);
        for (const QString& name : outlineNames()) {
            const Stencil stencil = builtInOutline(name);
            const Grid grid =
                generate({.rooms = roomsCovering(ShapeKind::Square, stencil.extent), .stencil = stencil})->grid();
            const int paperPercent = grid.count(Tile::Paper) * 100 / grid.cellCount();
            QVERIFY2(paperPercent > 10 && paperPercent < 65 && !grid.find(Tile::Wall), qPrintable(name));
        }
    }

    void theFarthestEndsAreFarthest()
    {
        Random random(4);
        for (const ShapeKind shape : shapeNames.values()) {
            Recipe recipe = randomRecipe(shape, random);
            recipe.ends = EndPlaces::Farthest;
            const Grid grid = generate(recipe)->grid();
            int longest = 0;
            for (const auto& [cell, side] : sidesIn(grid))
                longest = std::max(longest, std::ranges::max(walkingDistances(grid, cell)));
            QCOMPARE(shortestWalk(grid).size(), longest + 1);
        }
    }

    void theRatingCountsWanderingAndNotLength()
    {
        QCOMPARE(rateMaze(levelOf("S" + QString(200, '.') + "G").grid()), 1);
        // The way that points at the goal is a long dead end.
        const double misled =
            *rateMaze(levelOf("S..................#G .###################. .....................").grid());
        QVERIFY(misled > 2.2 && misled < 3.3);
        QVERIFY(rateMaze(generate({.rooms = {60, 60}})->grid()) > *rateMaze(generate({.rooms = {10, 10}})->grid()) + 3);
        QVERIFY(!rateMaze(levelOf("S#G").grid()));
    }

    void theGeneratorAimsForARating()
    {
        for (const ShapeKind shape : shapeNames.values()) {
            for (const double aim : {1.5, 4.0, 8.0}) {
                const Level level = *generate({.shape = shape, .rating = aim, .sizeFollowsRating = true});
                QVERIFY(std::abs(*checkLevel(level).statistics.rating - aim) < 0.25);
            }
        }
        QVERIFY(refusalOf([] { generate({.rooms = {5, 5}, .rating = 9}); }).endsWith("make it larger"));
    }

    void theMazesOfABookGrowAndGetHarder()
    {
        const QList<Level> levels = generateBook({.recipe = {.rooms = {8, 10}}, .lastRooms = {32, 40}, .count = 25});
        QCOMPARE(levels.front().grid().size(), QSize(8, 10));
        QCOMPARE(levels.back().grid().size(), QSize(32, 40));
        for (qsizetype index = 8; index < levels.size(); ++index)
            QVERIFY(rateMaze(levels[index].grid()) > rateMaze(levels[index - 8].grid()));
    }
};

const bool shapedMazesTestAdded = addSuite<ShapedMazesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ShapedMazesTest.moc"
#endif
