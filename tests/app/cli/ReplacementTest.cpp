#include "tests/support/Support.h"

namespace mw::test {

class ReplacementTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        Level titled = levelOf("S.G");
        titled.title = "Another";
        scratch("a.mwlevel", writeLevel(levelOf("S.G")));
        scratch("b.mwlevel", writeLevel(levelOf("S..G")));
        scratch("titled.mwlevel", writeLevel(titled));
        scratch("newer.mwlevel", R"({"format":"mazewright-level","version":9})");
        scratch("into/a.mwlevel", writeLevel(levelOf("S..G")));
        scratch("course.mwpack", writePack(campaign()));
        scratch("grid.csv", "2,0,1\n1,3,1\n");
        scratch("route.txt", "moveRight 2\n");
        scratch("essay.txt", "Dear reader, hello.\n");
        scratch("class/Ann/a.bot", "moveRight 2\n");
        scratch("bot.sh", "echo moveForward; read reply\n");
        scratch("mask.png", readFile(fixture("faults/three-letters.png")));
        scratch("map-tiles.png", readFile(fixture("faults/three-letters.png")));
    }

    void anotherFileIsKept_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isInput");
        const auto add = [](const char* arguments, const char* file, bool isInput) {
            QTest::newRow(arguments) << arguments << file << isInput;
        };
        add("convert a.mwlevel b.mwlevel", "b.mwlevel", false);
        add("convert a.mwlevel titled.mwlevel", "titled.mwlevel", false);
        add("convert a.mwlevel newer.mwlevel", "newer.mwlevel", false);
        add("convert a.mwlevel into --format mwlevel", "into/a.mwlevel", false);
        add("convert a.mwlevel course.mwpack", "course.mwpack", false);
        add("convert a.mwlevel route.txt --allow-loss", "route.txt", false);
        add("convert a.mwlevel map.tmx", "map-tiles.png", false);
        add("solve a.mwlevel -o b.mwlevel", "b.mwlevel", false);
        add("solve a.mwlevel -o essay.txt", "essay.txt", false);
        add("grade a.mwlevel --programs class -o course.mwpack", "course.mwpack", false);
        add("grade a.mwlevel --programs class -o grid.csv", "grid.csv", false);
        add("convert a.mwlevel a.mwlevel", "a.mwlevel", true);
        add("solve a.mwlevel -o a.mwlevel", "a.mwlevel", true);
        add("grade a.mwlevel --programs class -o class/Ann/a.bot", "class/Ann/a.bot", true);
        add("generate --mask mask.png -o mask.png", "mask.png", true);
        add("generate --mask map-tiles.png -o map.tmx", "map-tiles.png", true);
        add("bot a.mwlevel --exec sh\tbot.sh -o bot.sh", "bot.sh", true);
    }

    void anotherFileIsKept()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, file);
        QFETCH(bool, isInput);
        const QByteArray before = readFile(scratch(file));
        const CliResult refused = runCliLine(arguments);
        QCOMPARE(refused.code, 2);
        QVERIFY2(refused.error.contains(file), qPrintable(refused.error));
        QCOMPARE(readFile(scratch(file)), before);

        QCOMPARE(runCliLine(arguments + " --force").code, isInput ? 2 : 0);
        QCOMPARE(readFile(scratch(file)) == before, isInput);
    }

    void aFileOfItsOwnKindIsReplaced()
    {
        scratch("empty", "");
        scratch("typo.bot", "mov right\n");
        for (const char* arguments :
             {"generate -o b.mwlevel", "generate --count 2 -o course.mwpack", "convert a.mwlevel copy.mwlevel",
              "convert campaign all.mwpack", "convert a.mwlevel fresh.tmx", "convert a.mwlevel mask.png",
              "solve a.mwlevel -o route.txt", "solve a.mwlevel -o empty", "solve a.mwlevel -o typo.bot",
              "grade a.mwlevel --programs class -o class/marks.txt", "worksheet a.mwlevel -o sheet.pdf"}) {
            for (int time = 0; time < 2; ++time)
                QVERIFY2(runCliLine(arguments).code == 0, arguments);
        }
    }
};

const bool replacementTestAdded = addSuite<ReplacementTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ReplacementTest.moc"
#endif
