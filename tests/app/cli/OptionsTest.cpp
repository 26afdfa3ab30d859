#include "tests/support/Support.h"

namespace mw::test {

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        scratch("a.mwlevel", writeLevel(levelOf("S.G")));
        scratch("bare.txt", "#####\n#...#\n#####\n");
        scratch("grid.csv", "2,0,1\n1,3,1\n");
        scratch("class/Ann/bare.bot", "moveRight 2\n");
    }

    void anOptionThatCanDoNothingIsRefused()
    {
        const QList<std::pair<QString, QString>> cases{{"convert bare.txt out.txt --solution", "--solution"},
                                                       {"convert bare.txt out.tmx --size 400", "--size"},
                                                       {"convert bare.txt out --format csv --line-art", "--line-art"},
                                                       {"convert bare.txt out.mwpack --format txt", "--format"},
                                                       {"generate --seed 1 --seed 2 -o out.txt", "--seed"},
                                                       {"generate -o out.txt --output other.txt", "-o"},
                                                       {"generate --wall x -o out.txt", "--wall"},
                                                       {"worksheet a.mwlevel --size 9x9 -o out.pdf", "--size"},
                                                       {"worksheet --count 1 --from 1,1 -o out.pdf", "--from"},
                                                       {"info grid.csv --wall #", "'#'"}};
        for (const auto& [arguments, named] : cases) {
            const CliResult result = runCliLine(arguments);
            QVERIFY2(result.code == 2 && result.error.contains(named), qPrintable(arguments));
        }
        QVERIFY(QDir(scratch({})).entryList({"out*"}).isEmpty());
    }

    void anOptionThatOneFileIgnoresIsNoted()
    {
        for (const QString option : {"--wall x", "--threshold 9", "--level x"}) {
            const CliResult result = runCliLine("info a.mwlevel " + option);
            QCOMPARE(result.code, 0);
            QVERIFY(result.out.contains(option.section(' ', 0, 0) + " had no effect"));
        }
    }

    void anImportsNotesAreNeverDropped()
    {
        for (const QString arguments :
             {"worksheet bare.txt -o sheet.pdf", "grade bare.txt --programs class -o marks.csv",
              "convert bare.txt all.mwpack"}) {
            QVERIFY2(runCliLine(arguments).out.contains("bare.txt: No start is marked"), qPrintable(arguments));
            QCOMPARE(runCliLine(arguments + " --json").json()["notes"].toArray().size(), 2);
        }
    }

    void aMasksDefaultSizeFollowsItsPicture()
    {
        const QJsonObject made =
            runCli({"generate", "--mask", fixture("faults/three-letters.png"), "-o", "hit.mwlevel", "--json"}).json();
        QCOMPARE(QSize(made["width"].toInt(), made["height"].toInt()), QSize(48, 16));
    }
};

const bool optionsTestAdded = addSuite<OptionsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "OptionsTest.moc"
#endif
