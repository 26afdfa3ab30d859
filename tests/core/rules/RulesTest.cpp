#include "tests/support/Support.h"

namespace mw::test {

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void runs_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("end");
        QTest::newRow("outside is wall") << "S.G"
                                         << "moveUp"
                                         << "finished 0,0 up 1";
        QTest::newRow("a win ends it") << "SG."
                                       << "moveRight 2"
                                       << "won 1,0 right 1";
        QTest::newRow("goal waits for gems") << "SG*"
                                             << "forward 2; moveLeft"
                                             << "won 1,0 left 3";
        QTest::newRow("last gem wins") << "S**"
                                       << "forward 2"
                                       << "won 2,0 right 2";
        QTest::newRow("fall") << "SOG"
                              << "forward 2"
                              << "fell 1,0 right 1";
        QTest::newRow("jump") << "SOG"
                              << "jump"
                              << "won 2,0 right 1";
        QTest::newRow("jump without a pit") << "S.G"
                                            << "jump"
                                            << "finished 0,0 right 1";
        QTest::newRow("jump into a pit") << "SOOG"
                                         << "jump"
                                         << "fell 2,0 right 1";
        QTest::newRow("shot over a pit") << "SO%G"
                                         << "jump; shoot; jump; forward"
                                         << "won 3,0 right 4";
        QTest::newRow("a door stops a shot") << "rSR%G"
                                             << "shoot; moveLeft; moveRight 4"
                                             << "finished 2,0 right 6";
        QTest::newRow("a key opens its colour") << "SrRBG"
                                                << "forward 4"
                                                << "finished 2,0 right 4";
        QTest::newRow("else if") << "S%G"
                                 << "forever { if pathAhead { forward }\nelse if breakableAhead { shoot } }"
                                 << "won 2,0 right 3";
        QTest::newRow("case and brackets") << "S.G"
                                           << "Go() 2 // twice\nDEF go { FORWARD() }"
                                           << "won 2,0 right 2";
    }

    void runs()
    {
        QFETCH(QString, rows);
        QFETCH(QString, program);
        const RunReport run = runProgram(levelOf(rows), botProgram(program));
        QTEST(QStringList({outcomeNames(run.outcome), positionText(run.bot.position), directionNames(run.bot.facing),
                           QString::number(run.commands)})
                  .join(' '),
              "end");
    }
};

const bool rulesTestAdded = addSuite<RulesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RulesTest.moc"
#endif
