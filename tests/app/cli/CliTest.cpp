#include "tests/support/Platform.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

namespace mw::test {

class CliTest : public QObject {
    Q_OBJECT

    static QStringList manualPages()
    {
        QStringList pages;
        for (QDirIterator files(MAZEWRIGHT_SOURCE "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            pages.append(files.next());
        pages.sort();
        return pages;
    }

private slots:
    void initTestCase() { scratch("a.mwlevel", writeLevel(levelOf("SC.O ...G"))); }

    void runReportsTheEnd()
    {
        const CliResult fell = runCli({"run", "a.mwlevel", "-", "--json"}, "forward 3");
        QCOMPARE(fell.code, 1);
        QCOMPARE(fell.json(), QJsonObject({{"file", "a.mwlevel"},
                                           {"outcome", "fell"},
                                           {"commands", 3},
                                           {"blocks", 2},
                                           {"position", QJsonArray{3, 0}},
                                           {"checkpoint", QJsonArray{1, 0}},
                                           {"facing", "right"}}));
        QCOMPARE(runCli({"solve", "a.mwlevel", "-o", "a.bot"}).out, "a.mwlevel: optimal, par 4\n");
        QCOMPARE(runCli({"run", "a.mwlevel", "a.bot"}).code, 0);
    }

    void badUsageGetsOneLine()
    {
        for (const QString line :
             {"", "slove", "run a.mwlevel", "info missing.txt", "info a.mwlevel --from 1,1 --to 1,1",
              "solve a.mwlevel --seconds x", "generate --size 9000x2 -o b.txt", "convert a.mwlevel a.csv",
              "convert a.mwlevel a.doc", "solve a.mwlevel -o a.mwlevel"}) {
            const CliResult result = runCli(line.split(' ', Qt::SkipEmptyParts));
            QVERIFY2(result.code == 2 && result.error.count('\n') == 1 && result.out.isEmpty(),
                     qPrintable(line + result.error));
        }
        QVERIFY(!QFile::exists(scratch("a.csv")));
        QCOMPARE(runCli({"convert", "a.mwlevel", "a.csv", "--allow-loss"}).code, 0);
    }

    void everyAnswerCarriesWhatWasAssumed()
    {
        QVERIFY(runCli({"solve", scratch("bare.txt", "#####\n#...#\n#####\n")}).out.contains("No start is marked"));
    }

    void oneBadFileStopsNoOther()
    {
        const CliResult result = runCli({"info", "missing.txt", "a.mwlevel", "--json"});
        QCOMPARE(result.code, 2);
        QCOMPARE(result.json(1)["width"].toInt(), 4);
    }

    void aBatchHasNoTwoEqualMazes()
    {
        QCOMPARE(
            runCli({"generate", "--size", "2x2", "--algorithm", "wilson", "--count", "4", "-o", "four.mwpack"}).code,
            0);
        QVERIFY(runCli({"generate", "--size", "2x2", "--count", "5", "-o", "five.mwpack"}).error.contains("different"));
    }

    void theWindowTellsItsVersionWithoutADisplay()
    {
        SKIP_WITHOUT_POSIX();
        QCOMPARE(runProcess("env", {"-i", MAZEWRIGHT_BIN "/mazewright", "--version"}).code, 0);
    }

    void theWindowStartsAndStaysUp()
    {
        const QString log = scratch("launch.log");
        QProcess window;
        window.start(MAZEWRIGHT_BIN "/mazewright",
                     {"-platform", "offscreen", "--log", log, scratch("first.bot", "moveRight")});
        // The program is opened by the event loop, once the window is shown.
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(log).size() > 0, 30'000);
        QVERIFY2(!window.waitForFinished(500), window.readAllStandardError());
        window.kill();
        QVERIFY(window.waitForFinished());
    }

    void everySubcommandHasHelp()
    {
        for (const QString& name :
             QString("run info solve check generate convert worksheet replay grade bot").split(' '))
            QVERIFY(runCli({name, "--help"}).out.contains("Example:\n  mazewright-cli " + name));
    }

    void gradeTakesFoldersAsTheyArrive()
    {
        scratch("class/Zoë/A.BOT.txt", "moveDown\r\nmoveRight 3\r\n");
        scratch("class/Zoë/notes.docx", "");
        scratch("class/=cmd/a.bot", "forever { turnLeft }");
        scratch("class/Bo/a.bot", "movDown");
        scratch("class/Cy/other.bot", "");
        QCOMPARE(runCli({"grade", "a.mwlevel", "--programs", "class", "-o", "marks.csv"}).code, 0);
        const QByteArray table = readFile(scratch("marks.csv"));
        QVERIFY(table.startsWith("\xEF\xBB\xBFstudent,level,outcome,commands,blocks,withinLimit,par,stars,message,"));
        for (const char* row : {"\nZoë,a,won,4,3,true,4,3,", "\n'=cmd,a,endless,", "\nBo,a,error,", "\nCy,a,missing,"})
            QVERIFY2(table.contains(row), table);
    }

    void runNamesTheFirstMazeThatFails()
    {
        QCOMPARE(runCli({"run", "campaign", "--level", "forever", "-", "--json"},
                        "moveRight;moveRight;moveRight;moveRight;moveRight")
                     .json()["maze"]
                     .toInt(),
                 2);
    }

    void theExamplesInTheDocsWork()
    {
        SKIP_WITHOUT_POSIX();
        int examples = 0;
        for (const QString& page : manualPages()) {
            const QString text = readFile(page);
            for (const QRegularExpressionMatch& block :
                 QRegularExpression("```(bot|json|sh)\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                     .globalMatch(text)) {
                ++examples;
                if (block.captured(1) != "sh") {
                    QCOMPARE(refusalOf([&] {
                                 block.captured(1) == "bot" ? void(botProgram(block.captured(2)))
                                                            : void(importContent(block.captured(2).toUtf8()));
                             }),
                             "(accepted)");
                    continue;
                }
                QProcess shell;
                shell.setWorkingDirectory(scratch("docs/"));
                shell.start("sh", {"-ec", "PATH=\"$0:$PATH\"\n" + block.captured(2), MAZEWRIGHT_BIN});
                QVERIFY2(shell.waitForFinished(120'000) && shell.exitCode() == 0,
                         block.captured(2).toUtf8() + shell.readAllStandardError());
            }
        }
        QVERIFY(examples >= 5);
    }

    void everyLinkInTheDocsLeadsSomewhere()
    {
        static const QRegularExpression link(R"(\]\(([^)#:]*)(?:#([^)]+))?\))");
        static const QRegularExpression notInAnchors(R"([^\w\n #-])");
        QStringList broken;
        for (const QString& page :
             manualPages() + QStringList{MAZEWRIGHT_SOURCE "/README.md", MAZEWRIGHT_SOURCE "/CHANGELOG.md"}) {
            for (const QRegularExpressionMatch& match : link.globalMatch(QString(readFile(page)))) {
                const QString target =
                    match.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(match.captured(1));
                const auto hasHeading = [&] {
                    const QString text = QString(readFile(target)).toLower().remove(notInAnchors).replace(' ', '-');
                    return text.contains("#-" + match.captured(2) + '\n');
                };
                if (!QFile::exists(target) || (match.hasCaptured(2) && !hasHeading()))
                    broken << match.captured();
            }
        }
        QCOMPARE(broken.join(' '), "");
    }

    void namesOutsideAsciiReachTheProgram()
    {
        const QString name = "niño 迷宫.mwlevel";
        QCOMPARE(runCli({"generate", "-o", name}).code, 0);
        QVERIFY(QFile::exists(scratch(name)));
        QVERIFY(runCli({"info", name}).out.contains(name));
    }

    void aLevelMayBeNamedAfterADevice()
    {
        Pack pack = packOf({levelOf("S.G"), levelOf("SG")}, {}, {});
        pack.levels[0].name = "con";
        scratch("devices.mwpack", writePack(pack));
        QCOMPARE(runCliLine("convert devices.mwpack devices --format txt --allow-loss").error, "");
        QVERIFY(importFile(scratch("devices/" + safeFileName("con") + ".txt")).level().grid() == pack.levels[0].grid());
    }

    void anSvgWithALabelIsRead()
    {
        QCOMPARE(runCliLine("generate --size 12x9 --seed 1 -o plain.svg --plain").error, "");
        const QByteArray labelled = readFile(scratch("plain.svg"))
                                        .replace("</svg>", R"(<text x="0" y="-1" font-size="0.3">Start</text></svg>)");
        QCOMPARE(runCli({"solve", scratch("labelled.svg", labelled)}).code, 0);
        QVERIFY(runCli({"solve", scratch("labelled.txt", labelled)}).error.contains("must end in .svg"));
    }
};

const bool cliTestAdded = addSuite<CliTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "CliTest.moc"
#endif
