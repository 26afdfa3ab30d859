#include "tests/support/Support.h"

namespace mw::test {

class VariablesTest : public QObject {
    Q_OBJECT

    struct Ended {
        World world;
        Machine machine;

        explicit Ended(const QString& text, const QString& rows = "S......G")
            : world(levelOf(rows)), machine(botProgram(text))
        {
            machine.runTo(world, std::numeric_limits<int>::max());
        }

        int last() const { return machine.values().back(); }
    };

private slots:
    void arithmeticRoundsDown()
    {
        const QList<std::pair<QString, int>> sums{
            {"7 / 2", 3},     {"-7 / 2", -4}, {"7 / -2", -4},    {"-7 % 3", 2},
            {"7 % -3", -2},   {"-6 / 3", -2}, {"2 + 3 * 4", 14}, {"(2 + 3) * 4", 20},
            {"9 - 3 - 2", 4}, {"5-1", 4},     {"--3", 3},        {"x + 1000000000", 1'000'000'000}};
        for (const auto& [sum, value] : sums)
            QCOMPARE(Ended("x = " + sum).last(), value);
    }

    void logicBindsAsInPython()
    {
        const QList<std::pair<QString, int>> tests{{"not 1 > 2 and 1 > 2", 0},
                                                   {"not (1 > 2 and 1 > 2)", 1},
                                                   {"1 < 2 or 1 > 2 and 1 > 2", 1},
                                                   {"(1 < 2 or 1 > 2) and 1 > 2", 0},
                                                   {"pathAhead or 1 / 0 > 0", 1}};
        for (const auto& [test, value] : tests)
            QCOMPARE(Ended("if " + test + " { x = 1 }").last(), value);
    }

    void aParameterBelongsToItsCall()
    {
        QCOMPARE(Ended("def f(n) { if n > 0 { f(n - 1); sum = sum * 10 + n } }; f(3)").last(), 123);
        QCOMPARE(Ended("def f(n) { n = 9 }; n = 1; f(n)").last(), 1);
        QCOMPARE(Ended("def f(n) { g }; def g { x = n }; n = 1; f(2); y = x").last(), 1);
        QCOMPARE(Ended("def f(a, b) { if a > 0 { f(b,a) } else { x = b } }; f(5,0)").last(), 5);
    }

    void repeatWorksOutItsCountOnce()
    {
        QCOMPARE(Ended("n = 3; repeat n { n = n + 1 }").last(), 6);
        QCOMPARE(Ended("repeat 0 { forward }; repeat -1 { forward }").machine.commands(), 0);
    }

    void aMishapEndsTheRunAndNamesItsLine()
    {
        for (const char* line : {"x = 1 / x", "repeat 1 % x { }", "if 1000000000 + 1 > 0 { }", "f(-40000 * 40000)"}) {
            const RunReport report = runProgram(
                levelOf("S..G"), botProgram(QString("def f(n) { }; x = 0\n\nforward\n") + line + "\nforward"));
            QCOMPARE(report.outcome, Outcome::Error);
            QCOMPARE(report.mishapLine, 4);
            QCOMPARE(report.commands, 1);
        }
    }

    void aLoopThatChangesOnlyVariablesOrMarksIsWalked()
    {
        QCOMPARE(Ended("repeat 100000 { x = x + 1 }").last(), 100'000);
        QCOMPARE(Ended("repeat 999999 { x = (x + 1) % 7 }").last(), 999'999 % 7);
        QCOMPARE(Ended("while x < 5000 { x = x + 1 }").machine.outcome(), Outcome::Finished);
        QCOMPARE(Ended("def f(n) { while n < 5000 { n = n + 1 } }; f(0)").machine.outcome(), Outcome::Finished);
        QVERIFY(Ended("repeat 999999 { if onMark { unmark } else { mark } }").world.test(Condition::OnMark));
    }

    void aLoopThatComesBackToItsStateIsCaughtEarly()
    {
        for (const char* text :
             {"forever { x = (x + 1) % 7 }", "forever { mark; unmark }", "def f(n) { forever { } }; f(1)"}) {
            const Ended ended(text);
            QCOMPARE(ended.machine.outcome(), Outcome::Endless);
            QVERIFY(ended.machine.steps() < 100);
        }
    }

    void anAssignmentIsNoStepOfTheRules()
    {
        QCOMPARE(Ended("repeat 100000000 { x = 1; x = 2 }; x = 3").machine.outcome(), Outcome::Finished);
        QCOMPARE(Ended("repeat 100000001 { x = 1; x = 2 }").machine.outcome(), Outcome::Endless);
    }

    void skippingPassesAgreesWithWalkingThem()
    {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            Program program = randomCalculation(random, 6);
            const int afterDef = wholeStatements(program, {0, 1}).end;
            wrapRows(program, {afterDef, static_cast<int>(program.size()) - 4},
                     {.kind = LineKind::Repeat, .count = 200})
                .applyTo(program);
            World skipped(randomPuzzle(random, 5));
            World walked = skipped;
            Machine skipping(program);
            Machine walking = skipping;
            walking.stopWatchingForCycles();
            skipping.runTo(skipped, 5000);
            // One step at a time leaves no room to skip.
            for (int step = 0; step <= skipping.steps(); ++step)
                walking.runTo(walked, step);
            QCOMPARE(walked, skipped);
            QCOMPARE(walking.values(), skipping.values());
            QCOMPARE(walking.commands(), skipping.commands());
            if (skipping.outcome() == Outcome::Endless) {
                walking.runTo(walked, 20'000);
                QVERIFY(!walking.outcome() || walking.outcome() == Outcome::Endless);
            }
        }
    }

    void aDefHidesANewerWord()
    {
        for (const char* name : {"mark", "Unmark", "atGoal", "onMark", "and", "or", "logic", "variables"}) {
            const Program program = parseProgram(QString("%1 2\ndef %1() { moveRight }").arg(name), {});
            QCOMPARE(runProgram(levelOf("S.G"), program).outcome, Outcome::Won);
        }
        QCOMPARE(Ended("def mark(n) { forward }; mark(1)").machine.commands(), 1);
    }

    void openCallsKeepTheirOwnArguments()
    {
        const QList<Machine::OpenCall> calls =
            Ended("def f(n) { if n > 0 { f(n - 1) } else { forward } }; f(2)", "SG").machine.calls(9);
        QCOMPARE(calls.size(), 3);
        for (int depth = 0; depth < 3; ++depth)
            QCOMPARE(calls[depth].arguments, QList{depth});
    }
};

const bool variablesTestAdded = addSuite<VariablesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "VariablesTest.moc"
#endif
