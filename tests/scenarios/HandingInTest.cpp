#include "core/teaching/WorkFile.h"
#include "tests/support/Desk.h"
#include "tests/support/Support.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace mw::test {

class HandingInTest : public QObject {
    Q_OBJECT

    static void handIn(Desk& desk, const QString& name, const QString& folder)
    {
        makeFolder(scratch(folder));
        desk.answer(desk.profile().hasOwnName() ? QStringList{scratch(folder)} : QStringList{name, scratch(folder)});
        desk.choose("class.export");
        QTRY_VERIFY(desk.banner().contains(name + ".mwwork"));
    }

    static void play(Desk& desk, const QString& program)
    {
        desk.program().replaceAll(botProgram(program));
        desk.choose("bot.run");
        QVERIFY(desk.settled());
    }

    /// One column of the marks, for every student and level in turn.
    static QStringList marked(const QString& levels, const QString& folder, const QString& column)
    {
        const CliResult result =
            runCli({"grade", levels, "--programs", folder, "-o", "marks.csv", "--markbook", "book.csv"});
        if (result.code != 0)
            return {result.error};
        static const QRegularExpression separator(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)");
        const QStringList rows = QString(readFile(scratch("marks.csv")).mid(3)).split("\r\n", Qt::SkipEmptyParts);
        QStringList cells;
        for (const QString& row : rows.mid(1))
            cells.append(row.split(separator).value(rows.front().split(',').indexOf(column)).remove('"'));
        return cells;
    }

    static Pack lessons()
    {
        Pack pack{.title = "Week 1", .levels = {levelOf("S..G OOOO"), levelOf("S.O O.G")}};
        pack.levels[0].name = "straight";
        pack.levels[1].name = "bend";
        return pack;
    }

private slots:
    void aWinInTwoRunsIsMarkedAsTheStudentSawIt()
    {
        const QString level = fixture("faults/two-runs.mwlevel");
        Desk desk({level});
        desk.press(key::moveDown, key::run, key::shoot, key::moveRight, key::moveRight, key::run);
        QTRY_VERIFY(desk.verdict().contains("3 stars"));
        handIn(desk, "Ann", "two-runs");
        QCOMPARE(marked(level, "two-runs", "stars"), QStringList{"3"});
        QCOMPARE(marked(level, "two-runs/Ann.mwwork", "assisted"), QStringList{"false"});
    }

    void theMarksTellOfHelpCopiesNearMissesAndCommonFailures()
    {
        const QString pack = scratch("week.mwpack", writePack(lessons()));
        for (const QString name : {"Ann", "Bo", "Cy"}) {
            Desk desk({pack});
            if (name == "Bo") {
                desk.press(key::hint);
                QTRY_VERIFY(desk.banner().startsWith("Next"));
            }
            play(desk, name == "Cy" ? "moveRight 3" : "forward 3");
            desk.choose("go.nextLevel");
            play(desk, "moveRight; moveRight; moveRight");
            if (name == "Ann")
                play(desk, "moveRight; moveDown; moveRight");
            handIn(desk, name, "week");
        }
        QCOMPARE(marked(pack, "week", "stars"), QStringList({"3", "3", "3", "0", "3", "0"}));
        QCOMPARE(marked(pack, "week", "assisted"), QStringList({"false", "false", "true", "", "false", ""}));
        QCOMPARE(marked(pack, "week", "help"), QStringList({"", "", "1 hint", "", "", ""}));
        QCOMPARE(marked(pack, "week", "attempts"), QStringList({"1", "2", "1", "1", "1", "1"}));
        QCOMPARE(marked(pack, "week", "sameAs"), QStringList({"Bo", "", "Ann", "Cy", "", "Bo"}));
        QCOMPARE(marked(pack, "week", "oneEditAway")[3], "Change line 2 to 'moveDown'.");
        QCOMPARE(readFile(scratch("book.csv")),
                 "\xEF\xBB\xBFstudent,straight,bend,total\r\nAnn,3,3,6\r\nBo,3,0,3\r\nCy,3,0,3\r\n");
        QVERIFY(runCli({"grade", pack, "--programs", "week", "-o", "marks.csv"})
                    .out.contains("fell into the pit at 2,0 (3 students)"));
    }

    void starsInTheFileCountForNothing()
    {
        const QString pack = scratch("week.mwpack", writePack(lessons()));
        Desk desk({pack});
        play(desk, "moveRight; moveLeft; moveRight; moveLeft; moveRight 3");
        handIn(desk, "Ann", "forged");
        StudentWork work = parseFile(scratch("forged/Ann.mwwork"), readWork);
        work.levels.front().win = Achievement{.stars = 3, .commands = 3, .program = "forward 3"};
        scratch("forged/Ann.mwwork", writeWork(work));
        QCOMPARE(marked(pack, "forged", "stars"), QStringList({"1", "0"}));
    }

    void aLevelThatChangedIsMarkedAsItIsNow()
    {
        Pack pack = lessons();
        Desk desk({scratch("week.mwpack", writePack(pack))});
        play(desk, "forward 3");
        handIn(desk, "Ann", "changed");
        pack.levels[0].mazes = levelOf("S...G").mazes;
        const QString changed = scratch("changed.mwpack", writePack(pack));
        QCOMPARE(marked(changed, "changed", "stars")[0], "0");
        QVERIFY(marked(changed, "changed", "message")[0].contains("earned 3 stars there"));
    }

    void theFileCarriesWorkToAnotherComputer()
    {
        const QString pack = scratch("week.mwpack", writePack(lessons()));
        {
            Desk school({pack});
            play(school, "forward 3");
            school.choose("go.nextLevel");
            school.press(key::moveRight, key::moveDown);
            handIn(school, "Zoë", "stick");
        }
        Desk home({pack});
        home.answer({scratch("stick/Zoë.mwwork"), "Play On"});
        home.choose("class.takeIn");
        QCOMPARE(home.profile().player(), "Zoë");
        QCOMPARE(home.bestWin(lessons().levels[0]).stars, 3);
        home.choose("go.nextLevel");
        QTRY_COMPARE(home.queue(), "moveRight moveDown");
        home.press(key::moveRight, key::run);
        handIn(home, "Zoë", "stick");
        QCOMPARE(marked(pack, "stick", "stars"), QStringList({"3", "3"}));
    }

    void aFileIsReadAsPeopleSaveItAndADamagedOneStopsNoOther()
    {
        const QString pack = scratch("week.mwpack", writePack(lessons()));
        Desk desk({pack});
        play(desk, "forward 3");
        handIn(desk, "Ann", "own");
        QByteArray bytes = readFile(scratch("own/Ann.mwwork"));
        scratch("mail/Bo.mwwork", bytes.left(bytes.size() / 2));
        scratch("mail/ANN.MWWORK.txt", "\xEF\xBB\xBF" + bytes.replace("\n", "\r\n"));
        QCOMPARE(marked(pack, "mail", "outcome"), QStringList({"won", "missing", "error", "error"}));
    }

    void aStudentsCopyHasOnlyTheHelpThatTheTeacherChose()
    {
        Pack pack = lessons();
        pack.levels[0].solution = "forward 3";
        scratch("week.mwpack", writePack(pack));
        QCOMPARE(runCliLine("convert week.mwpack copy.mwpack --student --aids preview").code, 0);
        QVERIFY(!readFile(scratch("copy.mwpack")).contains("forward 3"));
        Desk desk({scratch("copy.mwpack")}, Mode::Edit);
        desk.press(key::editMode, key::hint);
        QVERIFY(!desk.isEditing());
        for (const char* id :
             {"mode.edit", "bot.hint", "pilot.solver", "maze.smallest", "class.newPack", "class.check"})
            QVERIFY2(!desk.actionTable()[id]->isEnabled(), id);
        QVERIFY(desk.actionTable()["view.preview"]->isEnabled());
        desk.drag({{3, 0}});
        QVERIFY(desk.banner().contains("the way is yours to find"));
        QCOMPARE(desk.queue(), "");
    }

    void aNameFollowsItsTitleUntilThePackIsHandedOut()
    {
        Desk desk;
        desk.choose("pack.new");
        const auto retitle = [&](const QString& title) {
            auto* field = desk.named<QLineEdit>("Title");
            field->selectAll();
            QTest::keyClicks(field, title);
            QTest::keyClick(field, Qt::Key_Return);
            return desk.document().level().name;
        };
        QCOMPARE(retitle("Round the Bend"), "round-the-bend");
        desk.answer({"Export…", scratch("out.mwpack")});
        desk.choose("class.studentCopy");
        QCOMPARE(retitle("Another Title"), "round-the-bend");
        QCOMPARE(importFile(scratch("out.mwpack")).level().name, "round-the-bend");
    }

    void aTeacherWritesALessonThatSurvivesSaving()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        desk.inspect = [](const QDialog& dialog) {
            const QStringList texts{"Go **right**.", "forward", "Look.\n\nCount."};
            const QList<QPlainTextEdit*> boxes = dialog.findChildren<QPlainTextEdit*>();
            for (int index = 0; index < boxes.size(); ++index)
                boxes[index]->setPlainText(texts.value(index));
        };
        desk.answer({"OK"});
        desk.choose("maze.lesson");
        desk.press(key::save, key::playMode);
        const Teaching wanted{.lesson = "Go **right**.", .starter = "forward", .hints = {"Look.", "Count."}};
        QVERIFY(importFile(scratch("level.mwlevel")).level().teaching == wanted);
        QCOMPARE(desk.queue(), "forward");
    }
};

const bool handingInTestAdded = addSuite<HandingInTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "HandingInTest.moc"
#endif
