#include "tests/support/Support.h"

namespace mw::test {

class SpliceTest : public QObject {
    Q_OBJECT

    static QString after(const Splice& splice, Program program)
    {
        splice.applyTo(program);
        return printProgram(program).simplified();
    }

    /// Rows: 0 shoot, 1 repeat, 2 forward, 3 turnLeft, 4 end, 5 jump.
    static Program sample() { return botProgram("shoot\nrepeat 2 {\nforward\nturnLeft\n}\njump"); }

private slots:
    void aRangeGrowsToWholeStatements()
    {
        const auto grown = [](RowRange rows) {
            const RowRange whole = wholeStatements(sample(), rows);
            return std::pair(whole.first, whole.end);
        };
        QCOMPARE(grown({2, 3}), std::pair(2, 3));
        QCOMPARE(grown({1, 2}), std::pair(1, 5));
        QCOMPARE(grown({3, 6}), std::pair(1, 6));
    }

    void deletingEitherEndOfABlockKeepsItsBody()
    {
        for (const int row : {1, 4})
            QCOMPARE(after(deleteRows(sample(), {{row, row + 1}}), sample()), "shoot forward turnLeft jump");
        QCOMPARE(after(deleteRows(sample(), {{0, 1}, {3, 4}}), sample()), "repeat 2 { forward } jump");
    }

    void movingTakesAWholeBlockAlong()
    {
        QCOMPARE(after(moveRows(sample(), {1, 2}, 0), sample()), "repeat 2 { forward turnLeft } shoot jump");
        QCOMPARE(after(moveRows(sample(), {0, 1}, 3), sample()), "repeat 2 { forward shoot turnLeft } jump");
    }

    void wrappingAddsBothEnds()
    {
        QCOMPARE(after(wrapRows(sample(), {0, 2}, {.kind = LineKind::Forever}), sample()),
                 "forever { shoot repeat 2 { forward turnLeft } } jump");
    }

    void replacingALineMindsItsEnd()
    {
        QCOMPARE(after(replaceRow(sample(), 1, botProgram("moveUp")), sample()), "shoot moveUp forward turnLeft jump");
        QCOMPARE(after(replaceRow(sample(), 1, {{.kind = LineKind::Forever}}), sample()),
                 "shoot forever { forward turnLeft } jump");
        QCOMPARE(after(replaceRow(sample(), 5, {{.kind = LineKind::Forever}}), sample()),
                 "shoot repeat 2 { forward turnLeft } forever { }");
    }

    void noDeletionOrWrappingUnbalancesAProgram()
    {
        Random random(21);
        for (int round = 0; round < 2000; ++round) {
            Program program = randomProgram(random, 10);
            if (program.isEmpty())
                continue;
            const int first = random.below(program.size());
            const RowRange rows{first, random.between(first + 1, static_cast<int>(program.size()))};
            const Splice splice =
                round % 2 == 0 ? deleteRows(program, {rows}) : wrapRows(program, rows, {.kind = LineKind::Forever});
            splice.applyTo(program);
            int depth = 0;
            for (const Line& line : std::as_const(program)) {
                depth += depthChange(line);
                QVERIFY(depth >= 0);
            }
            QCOMPARE(depth, 0);
        }
    }
};

const bool spliceTestAdded = addSuite<SpliceTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SpliceTest.moc"
#endif
