#include "core/language/Remarks.h"
#include "tests/support/Support.h"

namespace mw::test {

class RemarksTest : public QObject {
    Q_OBJECT

    /// A character for each row: x never runs, and u is never called.
    static QString remarksOn(const QString& text)
    {
        QString marks;
        for (const Remark remark : findRemarks(botProgram(text)))
            marks += remark == Remark::None ? '.' : remark == Remark::NeverRuns ? 'x' : 'u';
        return marks;
    }

private slots:
    void linesThatCannotRunAreFound()
    {
        QCOMPARE(remarksOn("forever { forward }; repeat 2 { jump }"), "...xxx");
        QCOMPARE(remarksOn("while pathAhead { forever { } }; jump"), ".....");
        QCOMPARE(remarksOn("if pathAhead { forever { } } else { forever { } }; jump"), ".......x");
        QCOMPARE(remarksOn("if pathAhead { jump } else if pathAhead { jump }"), "...x.");
        QCOMPARE(remarksOn("if onMark { } else if not onMark { } else { jump }"), "..xx.");
        QCOMPARE(remarksOn("f; jump; def f { g }; def g { forward; g; jump }"), ".x......x.");
        QCOMPARE(remarksOn("repeat 0 { jump }; jump"), ".x..");
    }

    void defsThatNothingCallsAreFound()
    {
        QCOMPARE(remarksOn("def f { g; f }; def g { }; jump"), "uuuuuu.");
        QCOMPARE(remarksOn("def mark { }; mark"), "...");
    }

    void noRunComesToALineWithARemark()
    {
        Random random(5);
        for (int round = 0; round < 1000; ++round) {
            const Program program = round % 2 == 0 ? randomProgram(random, 12) : randomCalculation(random, 12);
            const std::vector<Remark> remarks = findRemarks(program);
            World world(randomPuzzle(random, 5));
            Machine machine(program);
            for (machine.runTo(world, 0); !machine.outcome() && machine.steps() < 200;
                 machine.runTo(world, machine.steps() + 1))
                QVERIFY2(remarks[machine.next().row] == Remark::None, qPrintable(printProgram(program)));
        }
    }
};

const bool remarksTestAdded = addSuite<RemarksTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RemarksTest.moc"
#endif
