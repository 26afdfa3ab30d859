#include "tests/support/Support.h"

namespace mw::test {

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void endlessProgramsAreCaught()
    {
        for (const char* text :
             {"forever { }", "forever { turnLeft }", "def f { f }\nf", "repeat 1000000 { turnLeft 1000000 }"})
            QCOMPARE(runProgram(levelOf("S.G"), botProgram(text)).outcome, Outcome::Endless);
    }

    void seekingAgreesWithStepping()
    {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            Run run(World(randomPuzzle(random, 6)),
                    round % 2 == 0 ? randomProgram(random, 10) : randomCalculation(random, 10));
            if (!run.measure(1'000'000))
                continue;
            const int target = random.below(std::min(run.length(), 2000) + 1);
            while (run.position() < target)
                run.advance();
            const World stepped = run.world();
            const QList<int> values = run.machine().values();
            run.seek(run.length());
            run.seek(target);
            QCOMPARE(run.world(), stepped);
            QCOMPARE(run.machine().values(), values);
        }
    }
};

const bool runTestAdded = addSuite<RunTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RunTest.moc"
#endif
