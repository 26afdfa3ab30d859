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
};

const bool parserTestAdded = addSuite<ParserTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ParserTest.moc"
#endif
