#include "core/generate/Generator.h"
#include "core/protocol/BotRun.h"
#include "tests/support/Platform.h"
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

    static QStringList pythonRunning(const QString& script)
    {
        return {BotSetup::python(), "-u", "-c", "import os, subprocess, sys, time\n" + script};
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
        for (const char* argument : {"bot\n", "it's", "a b", "\\", "$HOME", R"(C:\My "bots"\a.py)"})
            QCOMPARE(splitCommand(quoteArgument(argument)), QStringList{argument});
    }

    void theExamplesSolveMazes()
    {
        SKIP_WITHOUT_PYTHON();
        QStringList mazes{scratch("perfect.mwlevel", writeLevel(*generate({})))};
        const auto commandFor = [](const QString& path) {
            return BotSetup::python() + ' ' + quoteArgument(QDir::toNativeSeparators(path));
        };
        const QString command = commandFor(scratch("Íñigo's 迷宫 bots/flood.py", readFile(":/bots/flood_fill.py")));
        QCOMPARE(runCli(QStringList{"bot", "--exec", commandFor(MAZEWRIGHT_SOURCE "/resources/bots/wall_follower.py")} +
                        mazes)
                     .code,
                 0);
        for (const QFileInfo& file :
             samplesFolder().isEmpty() ? QFileInfoList() : QDir(samplesFolder() + "contest").entryInfoList({"*.txt"})) {
            if (runCli({"solve", file.filePath()}).code == 0)
                mazes.append(file.filePath());
        }
        const CliResult result = runCli(QStringList{"bot", "--seconds", "250", "--exec", command} + mazes);
        QVERIFY2(result.code == 0, qPrintable(result.out + result.error));
    }

    void badBots_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("ended");
        QTest::addColumn<QString>("explanation");
        const auto add = [](const char* name, const char* script, const char* ended, const char* explanation) {
            QTest::newRow(name) << script << ended << explanation;
        };
        add("crashes", "os._exit(-0x3FFFFFFB) if os.name == 'nt' else os.abort()", "crashed", "it crashed");
        add("fails", "print('¡oops!', file=sys.stderr); sys.exit(3)", "crashed", "3: ¡oops!");
        add("hangs", "time.sleep(100)", "hung", "flush");
        add("awaits a reply", "print('walFront'); input()", "hung", "walFront");
        add("never reads", "while True: print('wallFront')", "not-reading", "never reads");
        add("floods", "while True: print('0' * 900)", "flood", "MiB");
        add("floods its log", "while True: print('y' * 900, file=sys.stderr)", "flood", "MiB");
        add("endless line", "while True: print('y' * 900, end='')", "long-line", "longer");
        add("never ends", "while True: print('turnLeft'); input()", "max-commands", "500");
    }

    void badBots()
    {
        SKIP_WITHOUT_PYTHON();
        QFETCH(QString, script);
        QFETCH(QString, ended);
        QFETCH(QString, explanation);
        const Trial trial = tryBot(levelOf("S.G"), pythonRunning(script), {},
                                   {false, 500, std::chrono::seconds(ended == "hung" ? 3 : 60)});
        QCOMPARE(botEndNames(trial.verdict.end), ended);
        QVERIFY2(trial.verdict.message.contains(explanation), qPrintable(trial.verdict.message));
    }

    void aMissingProgramIsExplained()
    {
        QCOMPARE(tryBot(levelOf("S.G"), {"no-such-bot"}, {}, {}).verdict.end, BotEnd::CannotStart);
    }

    void noChildIsLeftRunning()
    {
        SKIP_WITHOUT_PYTHON();
        // The child keeps a file growing for as long as it lives.
        scratch("child.py", "import time\nfor beat in range(5000):\n    with open('beats', 'a') as file: "
                            "file.write('.')\n    time.sleep(0.01)");
        const QStringList parent =
            pythonRunning("subprocess.Popen([sys.executable, 'child.py'])\nwhile not os.path.exists('beats'): "
                          "time.sleep(0.01)\nprint('moveForward'); time.sleep(100)");
        QCOMPARE(tryBot(levelOf("SG"), parent, scratch({}), {true}).verdict.end, BotEnd::Goal);
        QTest::qWait(200);
        const QByteArray beats = readFile(scratch("beats"));
        QTest::qWait(500);
        QCOMPARE(readFile(scratch("beats")), beats);
    }

    void aHangUpThatIsIgnoredStaysIgnored()
    {
        SKIP_WITHOUT_POSIX();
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
