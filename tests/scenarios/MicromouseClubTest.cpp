#include "core/contest/ContestMaze.h"
#include "core/generate/Generator.h"
#include "tests/support/Desk.h"
#include "tests/support/Platform.h"
#include "tests/support/Support.h"
#include "ui/model/bots/CommandLine.h"
#include "ui/model/settings/UserFolders.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>

namespace mw::test {

class MicromouseClubTest : public QObject {
    Q_OBJECT

    static QString example(const QString& name)
    {
        return BotSetup::python() + ' ' + quoteArgument(MAZEWRIGHT_SOURCE "/resources/bots/" + name);
    }

    static void runScript(Desk& desk, const QByteArray& script)
    {
        desk.player().runBot(BotSetup::suggestedFor(scratch("bot.py", script)));
        QTRY_VERIFY(desk.player().bot()->status().contains("ended"));
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_PYTHON();
        QCOMPARE(runCliLine("generate --contest --seed 1 -o one.txt").code, 0);
        scratch("mazes/maze2.txt", readFile(scratch("one.txt")));
        Level shut = makeContestMaze(2, false);
        shut.grid().setThinWall({0, 15}, Direction::Up, true);
        Export(shut, scratch("mazes/maze10.maz")).write();
        scratch("mazes/README.md", "The mazes of our club");
    }

    void theCommandLineChecksTheRules()
    {
        QCOMPARE(runCliLine("check one.txt --contest").code, 0);
        scratch("gap.txt", readFile(scratch("one.txt")).replace(5, 3, "   "));
        const CliResult result = runCliLine("check gap.txt --contest --json");
        QCOMPARE(result.code, 1);
        QCOMPARE(result.json()["problems"][0]["message"], "The border has a gap at 1,0.");
        QCOMPARE(runCliLine("generate --contest --size 9x9 -o no.txt").code, 2);
    }

    void anUnsolvableMazeCountsAgainstNoBot()
    {
        const QStringList arguments{"bot",       "mazes", "--until-goal", "--max-commands",        "3000",
                                    "--seconds", "100",   "--exec",       example("flood_fill.py")};
        QCOMPARE(runCli(arguments).code, 0);

        const QStringList both = arguments + QStringList{"--exec", example("wall_follower.py")};
        const CliResult result = runCli(both + QStringList{"--json"});
        QCOMPARE(result.code, 1);
        QStringList seen;
        for (int line = 0; line < 4; ++line) {
            const QJsonObject row = result.json(line);
            seen.append(QString("%1 %2 %3")
                            .arg(row["bot"].toString().contains("flood"))
                            .arg(row["solvable"].toBool())
                            .arg(row["reachedGoal"].toBool()));
        }
        QCOMPARE(seen, QStringList({"1 1 1", "0 1 0", "1 0 0", "0 0 0"}));
        const QString table = runCli(both).out;
        QVERIFY2(table.contains("Difference") && table.contains("unsolvable") && table.contains("Solved 1 of 1"),
                 qPrintable(table));
    }

    void aMisleadingMazeAndABadRequestAreSaid()
    {
        scratch("plain.mwlevel", writeLevel(levelOf("S.G")));
        scratch("typo.py", "import sys\nprint('thinking', file=sys.stderr)\nprint('moveFoward\\nsetColor 9 0 "
                           "V\\nmoveForward +2')\ninput()");
        const CliResult result =
            runCli({"bot", "plain.mwlevel", "--exec", BotSetup::python() + " typo.py", "--verbose"});
        QCOMPARE(result.code, 0);
        for (const char* words : {"thinking", "is 'moveForward' meant", "outside the maze", "bottom left"})
            QVERIFY2(result.error.contains(words), qPrintable(result.error));
    }

    void theLogTheTrailAndTheFoundWallsRewind()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        runScript(
            desk,
            "for n in 1, 2: print('step', n); input('wallLeft\\n'); input('moveForward\\n')\nprint('setColor 1 0 O')");
        const Protocol& last = desk.player().bot()->run().shown();
        QCOMPARE(last.trail().size(), 3);
        QCOMPARE(last.marks()[1].colour, 'O');
        const auto* log = desk.named<QPlainTextEdit>("The bot's log");
        QTRY_COMPARE(log->toPlainText(), "step 1\nstep 2\n");

        desk.player().transport().seek(0);
        QCOMPARE(log->toPlainText(), "step 1\n");
        QCOMPARE(desk.named<QLabel>("The last request and its reply")->text(), "wallLeft → true");
        const Protocol& first = desk.player().bot()->run().shown();
        QCOMPARE(first.trail().size(), 1);
        QVERIFY(first.marks()[0].sensed != 0 && first.marks()[1].sensed == 0);
    }

    void aBotInTwoSourceFilesIsBuiltFromEither()
    {
        scratch("template/API.h", "void turn();");
        scratch("template/API.cpp", "#include \"API.h\"\nvoid turn() {}");
        scratch("template/Main.cpp", "#include \"API.h\"\nint main() { turn(); }");
        scratch("template/Other.cpp", "int main() {}");
        for (const QString picked : {"Main.cpp", "API.cpp"}) {
            const QString build = BotSetup::suggestedFor(scratch("template/" + picked)).build;
            QVERIFY2(build.contains("Main.cpp") && build.contains("API.cpp") && !build.contains("Other"),
                     qPrintable(build));
        }
    }

    void twoBotsAreComparedInTheWindow()
    {
        Desk desk;
        BotSetup::remember({{"Flood", example("flood_fill.py")}, {"Follower", example("wall_follower.py")}});
        desk.inspect = [](const QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText(scratch("mazes"));
            dialog.findChild<QSpinBox*>()->setValue(3000);
        };
        desk.answer({"Compare"});
        desk.choose("external.compare");
        auto* table = desk.named<QTableWidget>("Scores");
        QCOMPARE(table->verticalHeaderItem(0)->text(), "maze2.txt");
        QCOMPARE(table->item(0, 1)->text(), "failed: max-commands");
        QCOMPARE(table->item(1, 0)->text(), "unsolvable");
        QTest::qWait(20);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(table->item(0, 0)).center());
        QCOMPARE(QString::number(desk.player().bot()->run().latest().statistics().value(Statistic::Score), 'f', 1),
                 table->item(0, 0)->text());
    }

    void aFolderIsBrowsedAndAMazeSavedBack()
    {
        scratch("browse/a.maze", readFile(scratch("one.txt")));
        scratch("browse/b.txt", "Our finest maze\n" + readFile(scratch("one.txt")));
        Desk desk({scratch("browse")}, Mode::Edit);
        QTRY_COMPARE(desk.document().name(), "a.maze");
        const int tabs = desk.workspace().count();
        Grid grid = desk.document().grid();
        grid.setThinWall({3, 3}, Direction::Right, !grid.thinWall({3, 3}, Direction::Right));
        desk.document().changeMaze({grid}, "Toggle a wall");
        desk.choose("file.saveBack");
        QCOMPARE(importFile(scratch("browse/a.maze")).level().grid(), grid);
        QVERIFY(!desk.document().isModified());

        const QByteArray saved = readFile(scratch("browse/a.maze"));
        grid.setTile({3, 3}, Tile::Gem);
        desk.document().changeMaze({grid}, "Add a gem");
        desk.choose("file.saveBack");
        QVERIFY(desk.banner().contains("left as it is"));
        QCOMPARE(readFile(scratch("browse/a.maze")), saved);
        desk.choose("edit.undo");

        // Saving that one back would drop its title.
        QTest::keyClick(desk.named<QListWidget>("Mazes in the folder"), Qt::Key_Right);
        QTRY_COMPARE(desk.document().name(), "b.txt");
        QCOMPARE(desk.workspace().count(), tabs);
        QVERIFY(!desk.actionTable()["file.saveBack"]->isEnabled());
    }

    void aNewPlayerGetsNothingFromBehindABot()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.program().enter(botProgram("moveRight 2"));
        runScript(desk, "pass");
        desk.profile().setPlayer("Bo");
        desk.choose("bot.stop");
        QCOMPARE(desk.queue(), "");
    }

    void aTypedCommandLeavesTheRememberedBot()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        BotSetup::remember({{"Old", "old-bot"}});
        desk.inspect = [](const QDialog& dialog) { dialog.findChild<QLineEdit*>()->setText("new-bot"); };
        desk.answer({"Run"});
        desk.choose("external.choose");
        QVERIFY(BotSetup::remembered() == (QList<BotSetup>{{"new-bot", "new-bot"}, {"Old", "old-bot"}}));
    }

    void aRecoveredContestMazeCanStillBeSavedBack()
    {
        QByteArray copy;
        {
            Desk desk({scratch("one.txt")}, Mode::Edit);
            desk.choose("turn.flipLeftRight");
            QTRY_VERIFY(!QDir(recoveryFolder()).entryList({"*.recovery"}).isEmpty());
            copy = readFile(QDir(recoveryFolder()).entryInfoList({"*.recovery"}).front().filePath());
        }
        writeFile(recoveryFolder() + "/left.recovery", copy);
        Desk desk({}, Mode::Edit, true);
        QTRY_COMPARE(desk.document().name(), "one.txt");
        QVERIFY(desk.actionTable()["file.saveBack"]->isEnabled());
    }

    void anUnfitLevelKeepsNoOtherOfItsPackOutOfAComparison()
    {
        Pack pack{.levels = {*generate({.rooms = {4, 4}, .shape = ShapeKind::Hex}), levelOf("S.G")}};
        pack.levels[0].name = "hexagons";
        pack.levels[1].name = "squares";
        scratch("mixed/pack.mwpack", writePack(pack));
        Desk desk;
        BotSetup::remember({{"Follower", example("wall_follower.py")}});
        desk.inspect = [](const QDialog& dialog) { dialog.findChild<QLineEdit*>()->setText(scratch("mixed")); };
        desk.answer({"Compare"});
        desk.choose("external.compare");
        QVERIFY(desk.named<QTableWidget>("Scores")->verticalHeaderItem(0)->text().startsWith("pack.mwpack (squares)"));
    }

    void inPlayAContestMazeGetsATabOfItsOwn()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        const Tab& first = desk.tab();
        desk.answer({"Generate"});
        desk.choose("maze.contest");
        QVERIFY(&desk.tab() != &first && !desk.isEditing());
        QCOMPARE(desk.document().grid().size(), QSize(16, 16));
        desk.workspace().setCurrentIndex(0);
        QCOMPARE(desk.rows(), "S.G");
    }
};

const bool micromouseClubTestAdded = addSuite<MicromouseClubTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "MicromouseClubTest.moc"
#endif
