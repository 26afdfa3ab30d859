#include "ui/model/program/Outline.h"
#include "core/language/Splice.h"
#include "tests/support/Support.h"

namespace mw::test {

class OutlineTest : public QObject {
    Q_OBJECT

private slots:
    void eachLineIsAsDeepAsItIsPrintedAndLiesInTheNearestBlock()
    {
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            const Program program = randomProgram(random, 20);
            const Outline outline(program);
            const std::vector<std::uint8_t> depths = indents(program);
            for (int row = 0; row < program.size(); ++row) {
                QCOMPARE(outline.depthOf(row), depths[row]);
                const auto holdsRow = [&](int first) {
                    return !program[first].closes() && wholeStatements(program, {first, first + 1}).end > row;
                };
                int block = row - 1;
                while (block >= 0 && !holdsRow(block))
                    --block;
                QCOMPARE(outline.blockAround(row), block);
            }
            QCOMPARE(outline.depthOf(static_cast<int>(program.size())), 0);
            QCOMPARE(outline.blockAround(static_cast<int>(program.size())), Outline::topLevel);
        }
    }
};

const bool outlineTestAdded = addSuite<OutlineTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "OutlineTest.moc"
#endif
