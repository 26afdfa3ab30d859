#include "core/language/Allowance.h"
#include "core/repair/RepairSearch.h"
#include "tests/support/Slips.h"
#include "tests/support/Support.h"

namespace mw::test {

class RepairTest : public QObject {
    Q_OBJECT

    static QString adviceOn(const Level& level, const QString& text)
    {
        const Program program = botProgram(text);
        const std::optional<Repair> repair = findRepair(level, program, {}, {.mostEdits = 2});
        return repair ? QString("%1: %2").arg(repair->edits).arg(repair->first.changeText(program)) : "none";
    }

    static Level limited(const QString& rows, int blocks)
    {
        Level level = levelOf(rows);
        level.maxBlocks = blocks;
        return level;
    }

private slots:
    void eachKindOfEditIsFound()
    {
        Level corner = levelOf("S.O O.O O.G");
        corner.commands = moveCommands;
        corner.controls = {};
        QCOMPARE(adviceOn(corner, "moveRight; moveDown; moveDown"), "1: Add 'moveRight' after line 3.");
        QCOMPARE(adviceOn(corner, "moveRight; moveLeft; moveDown; moveDown; moveRight"), "1: Delete line 2.");
        QCOMPARE(adviceOn(corner, "moveRight; moveUp; moveDown; moveRight"), "1: Change line 2 to 'moveDown'.");
        QCOMPARE(adviceOn(corner, "moveDown; moveRight; moveDown; moveRight"),
                 "1: Move line 2. It belongs at the very top.");
        QCOMPARE(adviceOn(limited("S....G", 2), "repeat 4 { forward }"), "1: Change line 1 to 'repeat 5'.");

        Level twoLengths = limited("S.G", 2);
        twoLengths.mazes += levelOf("S....G").mazes;
        twoLengths.controls = {Control::Forever};
        QCOMPARE(adviceOn(twoLengths, "forward"), "1: Put line 1 inside 'forever'.");
    }

    void theRepairKeepsWhatAlreadyWorks()
    {
        // Going down first would win with one edit as well.
        Level level = levelOf("S.. ..G");
        level.commands = moveCommands;
        QCOMPARE(adviceOn(level, "moveRight; moveRight"), "1: Add 'moveDown' after line 2.");
    }

    void aLearnerIsNotToldToPutALoopInsideItself()
    {
        Level level = limited("S..O OO.O OOGO", 5);
        level.mazes += levelOf("S....O OOOO.O OOOOGO").mazes;
        level.controls = {Control::While};
        level.commands = moveCommands;
        const Program program = botProgram("while canMoveRight { moveRight; moveDown; moveDown }");
        QCOMPARE(findRepair(level, program, {}).value_or(Repair()).edits, 1);
        const Repair sensible = findRepair(level, program, {}, {.avoidsNonsense = true}).value_or(Repair());
        QCOMPARE(printProgram(sensible.program).count("while canMoveRight"), 1);
    }

    void aWinOverTheLimitIsShortened()
    {
        QCOMPARE(adviceOn(limited("S...G", 2), "moveUp; repeat 4 { forward }"), "1: Delete line 1.");
    }

    void aLevelThatCannotBeWonHasNoRepair() { QCOMPARE(adviceOn(levelOf("S#G"), "forward"), "none"); }

    void slipsAreMendedWithNoMoreEditsThanMadeThem()
    {
        Random random(17);
        for (int mended = 0; mended < 160;) {
            const int slips = mended < 150 ? 1 : 2;
            const std::optional<Exercise> exercise = withSlips(solvedMaze(random), slips, random);
            if (!exercise)
                continue;
            ++mended;
            const Level& level = exercise->level;
            const Repair repair = findRepair(level, exercise->program, {}, {.mostEdits = slips}).value_or(Repair());
            QVERIFY2(repair.edits >= 1 && repair.edits <= slips, qPrintable(printProgram(exercise->program)));
            QCOMPARE(runProgram(level, parseProgram(printProgram(repair.program), level)).outcome, Outcome::Won);
            QVERIFY(countBlocks(repair.program) <= level.maxBlocks.value_or(1000));
            QVERIFY(repair.edits > 1 || repair.isOneChangeOf(exercise->program));
        }
    }

    void whateverIsRepairedWins()
    {
        Random random(18);
        int repaired = 0;
        for (int round = 0; round < 300; ++round) {
            Level level = randomPuzzle(random, 5);
            Allowance::everything().addTo(level);
            const Program program = randomProgram(random, 4);
            if (const auto repair = findRepair(level, program, {}, {.mostEdits = 2, .mostWork = 100'000})) {
                QCOMPARE(runProgram(level, parseProgram(printProgram(repair->program), level)).outcome, Outcome::Won);
                repaired += repair->edits > 0 ? 1 : 0;
            }
        }
        QVERIFY(repaired > 50);
    }
};

const bool repairTestAdded = addSuite<RepairTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RepairTest.moc"
#endif
