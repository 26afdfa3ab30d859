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
            Run run(World(randomPuzzle(random, 6)), randomProgram(random, 10));
            QVERIFY(run.measure(limits::steps + 1));
            const int target = random.below(std::min(run.length(), 2000) + 1);
            while (run.position() < target)
                run.advance();
            const World stepped = run.world();
            run.seek(run.length());
            run.seek(target);
            QCOMPARE(run.world(), stepped);
        }
    }
};

const bool runTestAdded = addSuite<RunTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RunTest.moc"
#endif
