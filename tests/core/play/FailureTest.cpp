#include "core/play/Failure.h"
#include "tests/support/Support.h"

namespace mw::test {

class FailureTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureNamesItsCauseItsLineAndItsPlace_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("row");
        QTest::addColumn<int>("x");
        const auto add = [](const char* text, const char* rows, const char* words, int row, int x) {
            QTest::newRow(text) << rows << words << row << x;
        };
        add("forever { forward }", "S.....#G", "The bot is stuck against this wall.", 1, 5);
        add("def f { forward; f }; f", "S.RG", "no key for this door", 1, 1);
        add("forever { forward; n = n + 1 }", "S.#G", "stuck against this wall", 1, 1);
        add("forward; forever { turnLeft }", "S..G", "turning on the spot", 1, 1);
        add("while pathAhead { }", "S.G", "stands still", 0, 0);
        add("forever { shoot }", "S.G", "never moves", 1, 0);
        add("forever { moveRight; moveLeft }", "S.G", "going round", 0, 0);
        add("def f { f }; f", "S.G", "'f' is called again and again", 1, 0);
        add("forward; forward; shoot", "S.OG", "fell into this pit", 1, 2);
        add("forward; moveUp; moveRight", "S...G", "bumped into this wall", 1, 1);
        add("moveRight; shoot; forward", "S%.G", "ran out of commands", 2, 1);
        add("if pitAhead { jump }", "S.G", "before it told the bot", -1, 0);
        add("def walk { forward }", "S.G", "Nothing tells the bot to do 'walk'", 0, 0);
        add("jump", "S.G", "no pit", 0, 0);
        add("forward", "SG*", "missed 1 gem.", 0, 1);
        add("forward; x = 1 / x", "S.G", "divide by zero", 1, 1);
    }

    void aFailureNamesItsCauseItsLineAndItsPlace()
    {
        QFETCH(QString, rows);
        QFETCH(QString, words);
        const Program program = botProgram(QTest::currentDataTag());
        Run run(World(levelOf(rows)), program);
        run.measure(limits::steps + limits::assignments);
        const Failure failure = explainFailure(run, program);
        QVERIFY2(failure.message.contains(words), qPrintable(failure.message));
        QTEST(failure.row, "row");
        QTEST(failure.bot.position.x(), "x");
    }
};

const bool failureTestAdded = addSuite<FailureTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "FailureTest.moc"
#endif
