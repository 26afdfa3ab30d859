#include "core/language/Allowance.h"
#include "core/language/Faults.h"
#include "tests/support/Support.h"
#include <QStringEncoder>

namespace mw::test {

class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void errorsNameThePlace()
    {
        const QString message = refusalOf([] { botProgram("forward\n  movRight"); });
        QVERIFY2(message.contains("line 2, column 3") && message.contains("moveRight"), qPrintable(message));
        for (const char* text : {"repeat { }", "forward 1000001", "if { }", "}", "forever {", "def a { def b { } }",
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
            const Program program = round % 2 == 0 ? randomProgram(random, 12) : randomCalculation(random, 12);
            QCOMPARE(botProgram(printProgram(program)), program);
        }
    }

    void mistakesInNamesAndNumbersAreExplained_data()
    {
        QTest::addColumn<QString>("advice");
        const auto add = [](const char* text, const char* advice) { QTest::newRow(text) << advice; };
        add("if path left { }", "did you mean 'pathLeft'");
        add("while not can move up { }", "did you mean 'canMoveUp'");
        add("if path right and pathAhead { }", "did you mean 'pathRight'");
        add("x = 1; if x = 1 { }", "'=='");
        add("x = 1; if x { }", "compared");
        add("if 1 < 2 < 3 { }", "'and'");
        add("if pathAhead && pathLeft { }", "'and'");
        add("x = pathAhead", "is a condition");
        add("x = 1.5", "'1.5'");
        add("x = 1; x += 1", "steps = steps + 1");
        add("x = (1", "')'");
        add("steps = 1; repeat step { }", "did you mean 'steps'");
        add("def f(n) { n = 1 }; repeat n { }", "never sets 'n'");
        add("def f(a, A) { }", "two parameters");
        add("def f(a) { }; f", "takes 1 number in brackets, not 0; write it like 'f(3)'");
        add("if wallAhead { }", "did you mean 'not pathAhead'");
        add("if yellow wall ahead { }", "did you mean 'breakableAhead'");
        add("def f { }; F = 1", "name of a 'def'");
        add("def f(1) { }", "must be a name");
        add("forward(2)", "forward 3");
        add("mark(2)", "mark 3");
        add("n = 2; forward n", "before 'n'");
        add("mark = 1", "part of the language");
        add("def atGoal { }; if atGoal { }", "hides");
    }

    void mistakesInNamesAndNumbersAreExplained()
    {
        QFETCH(QString, advice);
        const QString message = refusalOf([] { botProgram(QTest::currentDataTag()); });
        QVERIFY2(message.startsWith("line 1, column ") && message.contains(advice), qPrintable(message));
    }

    void aLevelMustAllowWhatIsNewer()
    {
        const QList<std::pair<QString, QString>> needs{{"if not pathAhead { }", ""},
                                                       {"repeat 0 { }", "variables"},
                                                       {"repeat 1000001 { }", "variables"},
                                                       {"repeat (2) { }", "variables"},
                                                       {"if not (1 + 1) < 2 { }", "variables"},
                                                       {"def f(a) { }", "variables"},
                                                       {"if (pathAhead) { }", "logic"},
                                                       {"if not not pathAhead { }", "logic"},
                                                       {"if pathLeft or atGoal { }", "logic atGoal"},
                                                       {"mark", "mark"},
                                                       {"def mark { shoot }; mark", ""}};
        for (const auto& [text, names] : needs) {
            QCOMPARE(Allowance::neededBy(botProgram(text), {}).names().join(' '), names);
            QCOMPARE(findFault(botProgram(text), {}).has_value(), !names.isEmpty());
        }
    }

    void assignmentsAndLogicAreBlocks()
    {
        QCOMPARE(countBlocks(botProgram("x = 1 + 2 * 3; if x > 1 and not onMark or atGoal { }")), 4);
    }

    void aStatementPastTheLimitIsRefused()
    {
        for (const char* piece : {"(", "1+", "-"})
            QVERIFY(refusalOf([&] { botProgram("x = " + QString(piece).repeated(100'000) + '1'); }).contains("limit"));
    }
};

const bool parserTestAdded = addSuite<ParserTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ParserTest.moc"
#endif
