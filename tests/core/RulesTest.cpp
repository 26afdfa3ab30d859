#include "tests/support/Support.h"

#include <QStringEncoder>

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

    void endlessProgramsAreCaught()
    {
        for (const char* text :
             {"forever { }", "forever { turnLeft }", "def f { f }\nf", "repeat 1000000 { turnLeft 1000000 }"})
            QCOMPARE(runProgram(levelOf("S.G"), botProgram(text)).outcome, Outcome::Endless);
    }

    void errorsNameThePlace()
    {
        const QString message = refusalOf([] { botProgram("forward\n  movRight"); });
        QVERIFY2(message.contains("line 2, column 3") && message.contains("moveRight"), qPrintable(message));
        for (const char* text : {"repeat 0 { }", "forward 1000001", "if { }", "}", "forever {", "def a { def b { } }",
                                 "def a { }\ndef A { }", "else { }"})
            QVERIFY2(refusalOf([&] { botProgram(text); }).startsWith("line "), text);
        QVERIFY(refusalOf([] { parseProgram(u"jump", {}); }).contains("jump"));
        QVERIFY(refusalOf([] { botProgram(QString("forever {").repeated(101) + QString(101, '}')); }).contains("100"));
    }

    void blocksAreCounted()
    {
        QCOMPARE(countBlocks(botProgram("moveRight 3\ndef b { shoot; forward }\nforever { if breakableAhead { b } else "
                                        "{ while not pathAhead { turnRight }\nforward } }")),
                 11);
    }

    void notepadFilesReadTheSame()
    {
        const QString text = "repeat 2 {\r\n  forward # é\r\n}\r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QCOMPARE(readProgram(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text), anyRules()),
                     botProgram("repeat 2 {\nforward # é\n}"));
    }

    void printingAndParsingAgree()
    {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const Program program = randomProgram(random, 12);
            QCOMPARE(botProgram(printProgram(program)), program);
        }
    }

    void seekingAgreesWithStepping()
    {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            Run run(World(randomLevel(random, 6)), randomProgram(random, 10));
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

const bool rulesTestAdded = addSuite<RulesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RulesTest.moc"
#endif
