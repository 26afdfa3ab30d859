#include "tests/support/Support.h"

namespace mw::test {

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { scratch("a.mwlevel", writeLevel(levelOf("S...G"))); }

    void theLineIsCountedAsTheFileHasIt()
    {
        scratch("short.bot", "\xEF\xBB\xBF# mine\r\n\r\nrepeat 3 { forward }\r\n");
        const CliResult result = runCliLine("hint a.mwlevel short.bot -o mended.bot --json");
        QCOMPARE(result.code, 0);
        QCOMPARE(result.json()["edits"], 1);
        QCOMPARE(result.json()["line"], 3);
        QCOMPARE(result.json()["message"], "Change line 3 to 'repeat 4'.");
        QCOMPARE(readFile(scratch("mended.bot")), "# mine\nrepeat 4 {\n  forward\n}\n");
        QCOMPARE(runCliLine("hint a.mwlevel mended.bot --json").json()["edits"], 0);
    }

    void withoutARepairNothingIsWritten()
    {
        scratch("walled.mwlevel", writeLevel(levelOf("S#G")));
        scratch("try.bot", "forward");
        const CliResult result = runCliLine("hint walled.mwlevel try.bot -o none.bot --json");
        QCOMPARE(result.code, 1);
        QVERIFY(result.json()["edits"].isNull());
        QVERIFY(!QFile::exists(scratch("none.bot")));
    }

    void theLearnersFileIsNeverReplaced()
    {
        scratch("own.bot", "forward");
        QCOMPARE(runCliLine("hint a.mwlevel own.bot -o own.bot").code, 2);
        QCOMPARE(readFile(scratch("own.bot")), "forward");
    }
};

const bool hintTestAdded = addSuite<HintTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "HintTest.moc"
#endif
