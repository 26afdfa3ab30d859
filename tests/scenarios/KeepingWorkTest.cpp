#include "core/teaching/WorkFile.h"
#include "tests/support/Desk.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Support.h"
#include "ui/model/settings/UserFolders.h"

#include <QFileInfo>
#include <QSettings>

namespace mw::test {

class KeepingWorkTest : public QObject {
    Q_OBJECT

    static void queue(Desk& desk, const QString& program) { desk.program().enter(botProgram(program)); }

    static void winWith(Desk& desk, const QString& program)
    {
        queue(desk, program);
        desk.choose("bot.run");
        QTRY_VERIFY(desk.verdict().contains("You won"));
    }

    static QString handOut(const QList<Level>& levels, const QString& name = "lessons.mwpack")
    {
        return scratch(name, writePack({.title = "Week 1", .levels = levels}));
    }

    static Level named(const QString& name, const QString& rows, std::optional<int> maxBlocks = {})
    {
        Level level = levelOf(rows);
        level.name = name;
        level.maxBlocks = maxBlocks;
        return level;
    }

    static QStringList storedPrograms()
    {
        QStringList programs;
        for (const QFileInfo& file : QDir(dataFolder() + "/players/Player").entryInfoList({"*.bot"}))
            programs.append(readFile(file.filePath()).simplified());
        programs.sort();
        return programs;
    }

private slots:
    void leavingDuringARunKeepsTheQueue()
    {
        for (const auto& [leave, comeBack] :
             {std::pair("go.nextLevel", "go.previousLevel"), {"mode.edit", "mode.play"}, {"file.close", "mode.play"}}) {
            Desk desk;
            queue(desk, "moveRight; moveUp");
            desk.choose("bot.step");
            desk.choose(leave);
            QTest::qWait(10);
            desk.choose(comeBack);
            QCOMPARE(desk.queue(), "moveRight moveUp");
        }
    }

    void steadyTypingDoesNotPutOffTheAutosave()
    {
        Desk desk;
        desk.program().enter(Program(30'000, Line::of(Command::MoveUp)));
        for (int key = 0; key < 100 && storedPrograms().isEmpty(); ++key) {
            desk.choose("command.moveRight");
            QTest::qWait(100);
        }
        QCOMPARE(storedPrograms().size(), 1);
    }

    void twoWindowsEachKeepTheirQueue()
    {
        {
            Desk first;
            Desk second({}, Mode::Play, true);
            Desk third({}, Mode::Play, true);
            queue(first, "moveUp");
            QVERIFY(first.close());
            queue(third, "moveLeft");
            third.choose("edit.undo");
            QVERIFY(third.close());
            QTest::qWait(20);
            queue(second, "moveDown");
        }
        QCOMPARE(storedPrograms(), QStringList({"moveDown", "moveUp"}));
        Desk desk({}, Mode::Play, true);
        QCOMPARE(desk.queue(), "moveDown");
        desk.clickButton("Show That One");
        QCOMPARE(desk.queue(), "moveUp");
        desk.clickButton("Delete That One");
        QCOMPARE(storedPrograms(), QStringList{"moveUp"});
    }

    void takingOverAReplayKeepsTheOwnQueue()
    {
        const Level level = levelOf("S..G");
        {
            Desk desk(level, Mode::Play);
            queue(desk, "moveUp");
            QVERIFY(desk.close());
            desk.workspace().openReplay({level, botProgram("turnLeft")});
            desk.choose("bot.takeOver");
            queue(desk, "jump");
        }
        QCOMPARE(storedPrograms(), QStringList({"moveUp", "turnLeft jump"}));
    }

    void closingAsksWhereTheQueueCannotBeStored()
    {
        SKIP_WITHOUT_POSIX();
        Desk desk;
        queue(desk, "moveUp");
        {
            const FullDisk disk(0);
            QVERIFY(!desk.close());
        }
        QVERIFY(desk.questions.join(' ').contains("cannot be stored"));
        QVERIFY(desk.close());
        QCOMPARE(storedPrograms(), QStringList{"moveUp"});
    }

    void workFollowsAPackThroughTheTeachersEdits()
    {
        {
            Desk desk({handOut(
                {named("one", "S..G", 3), named("two", "S.G"), named("three", "S.G ..."), named("four", "S...G")})});
            for (const char* program : {"forward; forward; forward", "forward 2", "moveRight 2"}) {
                winWith(desk, program);
                desk.choose("go.nextLevel");
            }
            queue(desk, "jump");
        }
        const QList<Level> edited{named("one", "S..G", 2), named("two", "S#G ..."), named("three", "S.G .#."),
                                  named("four", "S....G")};
        Desk desk({handOut(edited, "lessons (1).mwpack")}, Mode::Play, true);
        QCOMPARE(desk.queue(), "forward forward forward");
        QVERIFY(desk.banner().contains("has changed"));
        QCOMPARE(desk.bestWin(edited[0]).stars, 1);
        QCOMPARE(desk.bestWin(edited[1]).stars, 0);
        QCOMPARE(desk.bestWin(edited[2]).stars, 3);
        for (const char* program : {"forward 2", "moveRight 2", "jump"}) {
            desk.choose("go.nextLevel");
            QCOMPARE(desk.queue(), program);
        }
    }

    void aWinOfSeveralRunsIsScoredAgainByItsReplay()
    {
        Level level = importFile(fixture("faults/two-runs.mwlevel")).level();
        {
            Desk desk(level, Mode::Play);
            queue(desk, "moveDown");
            desk.choose("bot.run");
            QVERIFY(desk.settled());
            winWith(desk, "shoot; moveRight; moveRight");
        }
        level.ammo = 2;
        Desk desk({scratch("level.mwlevel", writeLevel(level))}, Mode::Play, true);
        QCOMPARE(desk.bestWin(level).commands, 4);
        QCOMPARE(desk.bestWin(level).stars, 3);
    }

    void anotherPacksLevelOfTheSameNameStartsAfresh()
    {
        {
            Desk desk({handOut({named("one", "S..G")})});
            queue(desk, "jump");
        }
        const QString other = scratch("other.mwpack", writePack({.title = "Week 2", .levels = {named("one", "S.G")}}));
        QCOMPARE(Desk({other}, Mode::Play, true).queue(), "");
    }

    void progressOfANewerVersionIsLeftAlone()
    {
        Desk desk;
        const Level level = levelOf("SG");
        const QByteArray newer = R"({"format":"mazewright-progress","version":2})";
        const QString path = dataFolder() + "/players/Player/" + contentId(level) + ".json";
        writeFile(path, newer);
        desk.workspace().add(level, Mode::Play);
        winWith(desk, "forward");
        QTRY_VERIFY(desk.questions.join(' ').contains("newer Mazewright"));
        desk.bestWin(level);
        QCOMPARE(readFile(path), newer);
    }

    void twoPlayersOfOneNameHandInSideBySide()
    {
        makeFolder(scratch("handed"));
        for (const QString program : {"forward", "moveRight"}) {
            Desk desk(levelOf("SG"), Mode::Play);
            winWith(desk, program);
            desk.answer({"Sam", scratch("handed")});
            desk.choose("class.export");
            QTRY_VERIFY(desk.banner().contains("work on 1 level"));
            QCOMPARE(desk.bestWin(levelOf("SG")).stars, 3);
            desk.answer({scratch("handed")});
            desk.choose("class.export");
        }
        QCOMPARE(QDir(scratch("handed")).entryList(QDir::Files), QStringList({"Sam (2).mwwork", "Sam.mwwork"}));
        const auto programIn = [](const QString& name) {
            return parseFile(scratch(name), readWork).levels.front().win.value_or(Achievement()).program;
        };
        QCOMPARE(programIn("handed/Sam.mwwork"), "forward\n");
        QCOMPARE(programIn("handed/Sam (2).mwwork"), "moveRight\n");
    }

    void aPlayerCannotTakeAnothersName()
    {
        Desk desk;
        desk.profile().setPlayer("Ann");
        queue(desk, "moveUp");
        desk.profile().setPlayer("Bo");
        QVERIFY(refusalOf([&] { desk.profile().rename("ann"); }).contains("already a player called Ann"));
    }

    void workLeftOnAnotherComputerIsOffered()
    {
        forgetUserData();
        makeFolder(recoveryFolder());
        writeFile(recoveryFolder() + "/a.recovery", "{\"name\":\"lost\"}\n" + writeLevel(levelOf("S#G")));
        writeFile(recoveryFolder() + "/a.recovery.lock", "1\nmazewright\nanother-computer\n0123\n4567\n");
        Desk desk({}, Mode::Play, true);
        QTRY_COMPARE(desk.rows(), "S#G");
    }

    void anOpenFileThatTurnsToJunkCountsAsUnsaved()
    {
        for (const QString& path :
             {scratch("good.mwlevel", writeLevel(levelOf("S.G"))), scratch("good.txt", "#S.G#\n")}) {
            for (const int pause : {0, 400}) {
                const QByteArray good = readFile(path);
                Desk desk({path}, Mode::Edit);
                writeFile(path, "{junk");
                QTest::qWait(pause);
                QVERIFY(!desk.close());
                writeFile(path, good);
            }
        }
    }

    void keepMineIsNotAskedAgain()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        desk.drag({{1, 0}});
        scratch("level.mwlevel", writeLevel(levelOf("S..G")));
        QTRY_VERIFY(desk.banner().contains("another program"));
        desk.clickButton("Keep Mine");
        scratch("neighbour.txt", "news");
        QTest::qWait(500);
        QCOMPARE(desk.banner(), "");
    }

    void theTestsKeepAllTheirDataInTheSandbox()
    {
        QVERIFY(QSettings().fileName().startsWith(sandboxFolder()));
        QVERIFY(dataFolder().startsWith(sandboxFolder()));
    }
};

const bool keepingWorkTestAdded = addSuite<KeepingWorkTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "KeepingWorkTest.moc"
#endif
