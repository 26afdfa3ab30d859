#include "core/generate/Generator.h"
#include "core/protocol/BotRun.h"
#include "tests/support/Support.h"
#include "ui/model/bots/CommandLine.h"
#include "ui/model/bots/Trial.h"

#include <QDir>

namespace mw::test {

class BotsTest : public QObject {
    Q_OBJECT

    static QByteArray talk(Protocol& protocol, const QByteArray& requests)
    {
        QByteArray replies;
        for (const QByteArray& request : requests.split(';'))
            replies += protocol.handle(request.toStdString()).reply;
        return replies.simplified();
    }

private slots:
    void theTranscriptGetsTheSameReplies()
    {
        if (samplesFolder().isEmpty())
            QSKIP("No samples here.");
        Level level = levelOf("..... ..G.. S....");
        level.mazes.front().facing = Direction::Up;
        Protocol protocol(level);
        for (const QByteArray& line : readFile(samplesFolder() + "mms-transcript.txt").split('\n')) {
            if (line.contains('\t') && !line.startsWith('#'))
                QCOMPARE(line.split('\t')[0] + '\t' + talk(protocol, line.split('\t')[0]), line);
        }
    }

    void theUsualRulesHold()
    {
        Protocol protocol(levelOf("S%rRG.O"));
        QCOMPARE(
            talk(protocol,
                 "wallFront;shoot;moveForward 5;getStat score;turnLeft;turnLeft;moveForward;position;heading;goals"),
            "true ack ack 2000 ack ack ack 4 0 w 4 0");
        QCOMPARE(talk(protocol, "getStat score;moveRight;moveForward"), "11 ack crash");
        QVERIFY(protocol.mouse().hasFallen());
    }

    void diagonalsGoFromEdgeToEdge()
    {
        Protocol protocol(levelOf("S.# #.. ##G"));
        QCOMPARE(talk(protocol,
                      "moveForwardHalf;turnRight45;wallFront 3;moveForwardHalf 3;turnRight45;moveForwardHalf;position"),
                 "ack ack false ack ack ack 2 0");
        QVERIFY(protocol.statistics().hasReachedGoal());
    }

    void aRunCanBeRewound()
    {
        BotRun run(levelOf("S.G"));
        for (const char* line :
             {"setText 0 0 a b  cdefghijk", "moveForward", "clearAllText", "setWall 0 0 e", "moveForward"})
            run.add(line);
        run.seek(0);
        QCOMPARE(run.shown().marks()[0].text, "a b  cdefg");
        run.seek(1);
        QCOMPARE(run.shown().marks()[0].text, "");
        QCOMPARE(run.shown().marks()[1].walls, 8);
        QCOMPARE(runCli({"replay", scratch("bot.mwreplay", writeRecording(run.recording()))}).code, 0);
    }

    void aQuotedArgumentComesBackWhole()
    {
        for (const char* argument : {"bot\n", "", "it's", "a b", "\\", "$HOME"})
            QCOMPARE(splitCommand(quoteArgument(argument)), QStringList{argument});
    }

    void theExamplesSolveMazes()
    {
        QStringList mazes{scratch("perfect.mwlevel", writeLevel(*generate({})))};
        const QString command =
            "python3 " + quoteArgument(scratch("it's \"my\" bots/flood.py", readFile(":/bots/flood_fill.py")));
        QCOMPARE(runCli(QStringList{"bot", "--exec", "python3 " MAZEWRIGHT_SOURCE "/resources/bots/wall_follower.py"} +
                        mazes)
                     .code,
                 0);
        for (const QFileInfo& file :
             samplesFolder().isEmpty() ? QFileInfoList() : QDir(samplesFolder() + "contest").entryInfoList({"*.txt"})) {
            if (runCli({"solve", file.filePath()}).code == 0)
                mazes.append(file.filePath());
        }
        const CliResult result = runCli(QStringList{"bot", "--seconds", "60", "--exec", command} + mazes);
        QVERIFY2(result.code == 0, qPrintable(result.out + result.error));
    }

    void badBots_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("ended");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("crashes") << "kill -SEGV $$"
                                 << "crashed"
                                 << "crashed";
        QTest::newRow("fails") << "echo oops >&2; exit 3"
                               << "crashed"
                               << "3: oops";
        QTest::newRow("hangs") << "sleep 100"
                               << "hung"
                               << "flush";
        QTest::newRow("awaits a reply") << "echo walFront; read reply"
                                        << "hung"
                                        << "walFront";
        QTest::newRow("never reads") << "yes wallFront"
                                     << "not-reading"
                                     << "never reads";
        QTest::newRow("floods") << "yes $(printf %0900d 0)"
                                << "flood"
                                << "MiB";
        QTest::newRow("floods its log") << "yes >&2"
                                        << "flood"
                                        << "MiB";
        QTest::newRow("endless line") << "yes | tr -d '\\n'"
                                      << "long-line"
                                      << "longer";
        QTest::newRow("never ends") << "while echo turnLeft; do read reply; done"
                                    << "max-commands"
                                    << "500";
    }

    void badBots()
    {
        QFETCH(QString, script);
        QFETCH(QString, ended);
        QFETCH(QString, explanation);
        const Trial trial = tryBot(levelOf("S.G"), {"sh", "-c", script}, {},
                                   {false, 500, std::chrono::seconds(ended == "hung" ? 1 : 60)});
        QCOMPARE(botEndNames(trial.verdict.end), ended);
        QVERIFY2(trial.verdict.message.contains(explanation), qPrintable(trial.verdict.message));
    }

    void aMissingProgramIsExplained()
    {
        QCOMPARE(tryBot(levelOf("S.G"), {"no-such-bot"}, {}, {}).verdict.end, BotEnd::CannotStart);
    }

    void noChildIsLeftRunning()
    {
        QCOMPARE(tryBot(levelOf("SG"), {"sh", "-c", "sleep 100 & echo $! > child; echo moveForward; wait"}, scratch({}),
                        {true})
                     .verdict.end,
                 BotEnd::Goal);
        const QString status = "/proc/" + readFile(scratch("child")).trimmed() + "/stat";
        QByteArray state;
        QTRY_VERIFY(failureOf([&] { state = readFile(status); }) || state.contains(") Z"));
    }

    void aHangUpThatIsIgnoredStaysIgnored()
    {
        scratch("short.mwlevel", writeLevel(levelOf("SG")));
        const QString cli = MAZEWRIGHT_BIN "/mazewright-cli";
        const CliResult result = runProcess(
            "nohup", {cli, "bot", "short.mwlevel", "--exec", "sh -c 'kill -HUP $PPID; echo moveForward; read reply'"});
        QCOMPARE(result.code, 0);
    }
};

const bool botsTestAdded = addSuite<BotsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "BotsTest.moc"
#endif
