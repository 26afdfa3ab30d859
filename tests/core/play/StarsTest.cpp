#include "core/play/Stars.h"
#include "tests/support/Support.h"

namespace mw::test {

class StarsTest : public QObject {
    Q_OBJECT

private slots:
    void starsGoByPar()
    {
        QCOMPARE(starsFor({}, 9, 9, 10), 3);
        QCOMPARE(starsFor({}, 10, 10, 10), 3);
        QCOMPARE(starsFor({}, 11, 11, 10), 2);
        QCOMPARE(starsFor({}, 15, 15, 10), 2);
        QCOMPARE(starsFor({}, 16, 16, 10), 1);
        QCOMPARE(starsFor({}, 2'000'000'000, 1, 10), 1);
    }

    void aBlockLimitCountsInPlaceOfPar()
    {
        Properties level;
        level.maxBlocks = 4;
        QCOMPARE(starsFor(level, 500, 4, 10), 3);
        QCOMPARE(starsFor(level, 10, 5, 10), 1);
    }

    void starsAreWrittenOutOfThree() { QCOMPARE(starText(2), "★★☆"); }

    void pullingALeverIsAChangeToTheWorld()
    {
        const auto countedAfter = [](const QString& program) {
            const Game game(levelOf("S!#G"), botProgram(program));
            Run run(game.world(), game.queue());
            run.measure(100);
            run.seek(run.length());
            return game.planRunEnd(run, false, Help::None).after.tally.counted;
        };
        QCOMPARE(countedAfter("moveRight"), 1);
        QCOMPARE(countedAfter("moveRight; moveLeft; moveRight"), 0);
    }
};

const bool starsTestAdded = addSuite<StarsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "StarsTest.moc"
#endif
