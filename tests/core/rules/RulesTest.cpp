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

        const auto add = [](const char* name, const char* rows, const char* program, const char* end) {
            QTest::newRow(name) << rows << program << end;
        };
        add("no way in against an arrow", "S<G", "forward", "finished 0,0 right 1");
        add("no way out against an arrow", "S>G", "forward; moveLeft", "finished 1,0 left 2");
        add("across an arrow", "S^G", "forward 2", "won 2,0 right 2");
        add("no jump against an arrow", "SO<G", "jump", "finished 0,0 right 1");
        add("no jump back from an arrow", "SO>G", "jump; turnLeft 2; jump", "finished 2,0 left 4");
        add("a slide ends on floor", "S~~.G", "forward", "finished 3,0 right 1");
        add("a slide ends against an arrow", "S~~<G", "forward", "finished 2,0 right 1");
        add("a slide into a pit", "S~OG", "forward", "fell 2,0 right 1");
        add("a jump onto ice", "SO~~G", "jump", "won 4,0 right 1");
        add("a portal keeps the facing", "S1#1G", "forward 2", "won 4,0 right 2");
        add("a slide ends in a portal", "S~1#1~G", "forward", "finished 4,0 right 1");
        add("from a portal into its twin", "S11G", "forward; moveLeft", "finished 2,0 left 2");
        add("a push", "S$.G", "forward 2", "finished 1,0 right 2");
        add("two crates are too heavy", "S$$.G", "forward", "finished 0,0 right 1");
        add("a slide never pushes", "S~$.G", "forward", "finished 1,0 right 1");
        add("a step from ice pushes", "S~$.G", "forward 2", "finished 2,0 right 2");
        add("a jump never pushes", "SO$.G", "jump", "finished 0,0 right 1");
        add("a crate fills a pit", "S$OG", "forward 3", "won 3,0 right 3");
        add("a crate goes through an open door", "Sr$ROG", "forward 5", "won 5,0 right 5");
        add("a crate stays off a gem", "S$*G", "forward", "finished 0,0 right 1");
        add("a crate stays off ice", "S$~G", "forward", "finished 0,0 right 1");
        add("a crate stays off a lowered barrier", "S$-G", "forward", "finished 0,0 right 1");
        add("a crate stays off an open gate", "S$=G &...", "forward", "finished 0,0 right 1");
        add("a full plate opens gates", "S$_ #=# #G#", "forward; moveDown 2", "won 1,2 down 3");
        add("every plate counts", "S$_ #=# _G#", "forward; moveDown", "finished 1,0 down 2");
        add("gates close again", "S&. #=# #G#", "forward; moveDown", "finished 1,0 down 2");
        add("without a plate a gate is a wall", "S=G", "forward", "finished 0,0 right 1");
        add("the bot weighs nothing", "S_=G", "forward 2", "finished 1,0 right 2");
        add("a lever flips both kinds", "S!+-G", "forward 3", "finished 2,0 right 3");
        add("a lever flips each time", "S!+G", "forward; moveLeft; moveRight 2", "finished 1,0 right 4");
        add("a crate stops a shot", "S$%G", "shoot; forward", "finished 0,0 right 2");
        add("a shot flies over the rest", "S>~-!=%G &.......", "shoot; forward 6", "won 7,0 right 7");
        add("a path may push", "S$.# ...G", "while pathAhead { forward }", "finished 1,0 right 1");
        add("a slide into a pit is no path", "S~OG", "if pathAhead { forward }", "finished 0,0 right 0");
        add("levers count in a skipped loop", "S!+G", "repeat 1000 { moveRight; moveLeft }; moveRight 3",
            "won 3,0 right 2003");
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
