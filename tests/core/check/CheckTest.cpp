#include "core/check/Check.h"
#include "core/check/Shading.h"
#include "core/check/TeachingCheck.h"
#include "core/generate/Generator.h"
#include "tests/support/Support.h"
#include "ui/drawing/sheets/Worksheet.h"

namespace mw::test {

class CheckTest : public QObject {
    Q_OBJECT

    static QStringList findingsOf(const Level& level)
    {
        QStringList kinds;
        for (const Finding& finding : checkLevel(level).findings)
            kinds.append(findingNames(finding.kind));
        return kinds;
    }

private slots:
    void checkNamesEachProblem()
    {
        QVERIFY(findingsOf(levelOf("..G")).contains("no-start"));
        QVERIFY(findingsOf(levelOf("S..")).contains("no-goal"));
        QVERIFY(findingsOf(levelOf("S#G")).contains("out-of-reach"));
        QVERIFY(findingsOf(levelOf("SRG")).contains("door-without-key"));
        Level level = levelOf("S%%G");
        level.ammo = 1;
        QVERIFY(findingsOf(level).contains("too-little-ammo"));
        level = levelOf("C%S%G");
        level.ammo = 1;
        QVERIFY(findingsOf(level).contains("trapped-checkpoint"));
        level = levelOf("S.G#.");
        QCOMPARE(findingsOf(level), QStringList{"sealed-floor"});
        QVERIFY(!checkLevel(level).hasProblems());
        level.solution = "forward";
        QVERIFY(findingsOf(level).contains("solution-fails"));
    }

    void aLimitThatNoProgramMeetsIsAProblem()
    {
        Level level = levelOf("S.. ##. G..");
        level.controls = {Control::Repeat};
        level.maxBlocks = 2;
        QCOMPARE(findingsOf(level), QStringList{"limit-too-low"});
        QVERIFY(checkLevel(level).hasProblems());
        QCOMPARE(Worksheet({level}, {}).exercises().front().answer,
                 QStringList{"No solution within the block limit was found."});
        level.maxBlocks = 4;
        QCOMPARE(findingsOf(level), QStringList());
    }

    void aLimitThatTheSearchCannotSettleIsARemark()
    {
        Level level = *generate({.rooms = {30, 30}});
        level.controls = {Control::Repeat, Control::Def};
        level.maxBlocks = 30;
        QCOMPARE(findingsOf(level), QStringList{"undecided"});
        QVERIFY(!checkLevel(level).hasProblems());
    }

    void distancesGoByAmmoAndKeys()
    {
        Level level = levelOf("S%.%.G");
        level.ammo = 1;
        QCOMPARE(shadeByDistance(level, {}), Shading({1, 128, 255, 0, 0, 0}));
        // The way back from the key is through a wall that has been shot already.
        level = levelOf("r%SR.");
        level.ammo = 1;
        QCOMPARE(shadeByDistance(level, {}), Shading({85, 43, 1, 212, 255}));
    }

    void aTaskMustBeWhatItsKindPromises()
    {
        const auto problemOf = [](TaskKind kind, const QString& starter) {
            Level level = levelOf("S.G.");
            level.maxBlocks = 3;
            level.teaching = {.task = kind, .starter = starter};
            return checkTeaching(level, {}).value(0).message;
        };
        QVERIFY(problemOf(TaskKind::Fix, "").contains("needs starter code"));
        QVERIFY(problemOf(TaskKind::Fix, "fly").contains("has an error"));
        QVERIFY(problemOf(TaskKind::Fix, "forward 2").contains("wins already"));
        QVERIFY(problemOf(TaskKind::Example, "forward").contains("must win"));
        QVERIFY(problemOf(TaskKind::Shorten, "forward").contains("must win"));
        QVERIFY(problemOf(TaskKind::Predict, "forward 3").contains("stops at 3,0"));
        QCOMPARE(problemOf(TaskKind::Predict, "forward 3; moveLeft"), "");
        QCOMPARE(problemOf(TaskKind::Fix, "forward"), "");
    }

    void statisticsGoByTheMazeAndNotByItsArrows()
    {
        const MazeStatistics ring = checkLevel(levelOf("S>. .#v G<.")).statistics;
        QCOMPARE(ring.deadEnds, 0);
        QCOMPARE(ring.loops, 1);
        const MazeStatistics slide = checkLevel(levelOf("S~~~1#1G")).statistics;
        QCOMPARE(slide.routeLength, 5);
        QCOMPARE(slide.deadEnds + slide.loops, 0);
    }

    void deadEndsSpareTheCellsThatAMechanismNeeds()
    {
        QCOMPARE(shadeDeadEnds(levelOf("...!SG"), {}), Shading({255, 255, 0, 0, 0, 0}));
        Random random(38);
        for (int round = 0; round < 2000; ++round) {
            Level level = randomPuzzle(random, 6);
            level.commands = moveCommands;
            const auto par = solve(level).par();
            const Shading shading = shadeDeadEnds(level, {});
            for (int index = 0; index < shading.size(); ++index) {
                if (shading[index] != 0)
                    level.grid().setTile(level.grid().positionOf(index), Tile::Wall);
            }
            QVERIFY2(solve(level).par() == par, writeLevel(level));
        }
    }
};

const bool checkTestAdded = addSuite<CheckTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "CheckTest.moc"
#endif
