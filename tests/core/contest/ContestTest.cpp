#include "core/contest/ContestMaze.h"
#include "core/contest/ContestRules.h"
#include "core/generate/Generator.h"
#include "tests/support/Support.h"

namespace mw::test {

class ContestTest : public QObject {
    Q_OBJECT

    static QString breachesOf(const Level& level)
    {
        QStringList messages;
        for (const ContestBreach& breach : findContestBreaches(level))
            messages.append(breach.message);
        return messages.join(' ');
    }

private slots:
    void everyGeneratedMazeKeepsTheRules()
    {
        for (int seed = 0; seed < 200; ++seed) {
            const Level level = makeContestMaze(seed, false);
            QCOMPARE(breachesOf(level), "");
            QCOMPARE(warningForMmsBots(level), "");
        }
    }

    void aSeedKeepsItsMaze()
    {
        QCOMPARE(contentId(makeContestMaze(1, false)), "8ef3e492385862b575e9f3260b2d3ba3");
        QCOMPARE(contentId(makeContestMaze(1, true)), "a460f1a5f8ac2eddcf6bbe441985dcbb");
    }

    void theTrapCostsAFloodFillFarMore()
    {
        int plain = 0;
        int trapped = 0;
        for (int seed = 0; seed < 8; ++seed) {
            plain += floodFillSteps(makeContestMaze(seed, false).grid());
            trapped += floodFillSteps(makeContestMaze(seed, true).grid());
            QCOMPARE(breachesOf(makeContestMaze(seed, true)), "");
        }
        QVERIFY2(trapped > 2 * plain, qPrintable(QString("%1 against %2").arg(trapped).arg(plain)));
    }

    void eachRuleIsChecked()
    {
        const auto changed = [](const std::function<void(Grid&)>& change) {
            Level level = makeContestMaze(5, false);
            change(level.grid());
            return breachesOf(level);
        };
        const auto clear = [](Grid& grid, QRect cells) {
            forEachCell(cells, [&](QPoint cell) { grid.set(cell, grid.at(cell) & tileBits); });
        };
        QVERIFY(breachesOf(levelOf("S.G")).contains("16×16"));
        QVERIFY(changed([](Grid& grid) {
                    grid.setThinWall({0, 15}, Direction::Right, false);
                }).contains("wall on its right"));
        QVERIFY(changed([](Grid& grid) { grid.setThinWall({0, 15}, Direction::Up, true); }).contains("No route"));
        QVERIFY(changed([](Grid& grid) {
                    grid.setThinWall({7, 7}, Direction::Right, true);
                }).contains("no wall inside"));
        QVERIFY(changed([](Grid& grid) { grid.setTile({7, 7}, Tile::Floor); }).contains("four cells"));
        QVERIFY(changed([&](Grid& grid) { clear(grid, {7, 7, 2, 2}); }).contains("entrances"));
        QVERIFY(changed([&](Grid& grid) { clear(grid, {2, 2, 2, 2}); }).contains("corner of 3,3"));

        const Level perfect = generate({}).value_or(Level());
        const QString breaches = breachesOf(perfect);
        QVERIFY(breaches.contains("more than one route") && breaches.contains("left wall") &&
                breaches.contains("right wall"));
    }
};

const bool contestTestAdded = addSuite<ContestTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ContestTest.moc"
#endif
