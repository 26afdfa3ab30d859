#include "core/check/Check.h"
#include "tests/support/Desk.h"
#include "tests/support/Support.h"

namespace mw::test {

class CourseTest : public QObject {
    Q_OBJECT

    static Level courseLevel(const QString& name)
    {
        const QList<Level>& levels = campaign().levels;
        const auto found = std::ranges::find(levels, name, &Level::name);
        return found == levels.end() ? Level() : *found;
    }

private slots:
    void everyLevelIsWonWithItsStoredSolution()
    {
        QVERIFY(campaign().levels.size() >= 90);
        for (const Level& level : campaign().levels) {
            const QByteArray name = level.name.toUtf8();
            QVERIFY2(!level.hint.isEmpty() && !checkLevel(level).hasProblems(), name);
            // The check has found that a prediction's program stops on its goal.
            if (level.isPrediction())
                continue;
            const Program program = parseProgram(level.solution, level);
            QVERIFY2(runProgram(level, program).outcome == Outcome::Won, name);
            QVERIFY2(countBlocks(program) <= level.maxBlocks.value_or(1000), name);
        }
    }

    void everyChapterOpensWithALesson()
    {
        const QList<Level>& levels = campaign().levels;
        for (const Chapter& chapter : chaptersOf(levels))
            QVERIFY2(!levels[chapter.first].teaching.lesson.isEmpty(), qPrintable(chapter.title));
        QVERIFY(std::ranges::any_of(levels.first(10),
                                    [](const Level& level) { return level.solution.contains("repeat"); }));
        for (int index = 0; levels[index].teaching.chapter != "Flags"; ++index)
            QVERIFY(levels[index].needsOneRun());
    }

    void whatWonAReleasedLevelStillWinsIt()
    {
        const Pack released = importFile(fixture("release-0.1.0/campaign.mwpack")).pack;
        QCOMPARE(released.levels.size(), 43);
        for (const Level& old : released.levels) {
            const QByteArray name = old.name.toUtf8();
            const Level level = courseLevel(old.name);
            QVERIFY2(level.mazes == old.mazes && level.ammo == old.ammo, name);
            QVERIFY2(level.maxBlocks.has_value() == old.maxBlocks.has_value() && level.maxBlocks >= old.maxBlocks,
                     name);
            Properties widened = level;
            Allowance{old.commands, old.controls, old.conditions}.addTo(widened);
            QVERIFY2(widened == level, name);
            QVERIFY2(contentId(level) == contentId(old) || level.earlierIds.contains(contentId(old)), name);
        }
    }

    void theLimitsAcceptTheNaturalAnswers_data()
    {
        QTest::addColumn<QString>("program");
        QTest::newRow("left-or-right")
            << "forever { if pathAhead { forward } else if pathLeft { turnLeft } else { turnRight } }";
        QTest::newRow("hand-on-the-wall")
            << "forever { if pathRight { turnRight; forward } else if pathAhead { forward } else if pathLeft { "
               "turnLeft; forward } else { turnLeft; turnLeft } }";
        QTest::newRow("thick-walls") << "while not pathRight { while breakableAhead { shoot }; forward }; turnRight; "
                                        "while pathAhead { forward }";
        QTest::newRow("spiral-stair") << "forever { if pitAhead { jump } else if breakableAhead { shoot } else if "
                                         "pathAhead { forward } else { turnRight } }";
    }

    void theLimitsAcceptTheNaturalAnswers()
    {
        QFETCH(QString, program);
        const Level level = courseLevel(QTest::currentDataTag());
        const Program parsed = parseProgram(program, level);
        QCOMPARE(runProgram(level, parsed).outcome, Outcome::Won);
        QVERIFY(countBlocks(parsed) <= level.maxBlocks);
    }

    void theFirstLevelKeepsAFailedListAndLeadsOn()
    {
        Desk desk;
        desk.press(key::moveRight, key::run);
        QTRY_VERIFY(!desk.banner().isEmpty());
        QCOMPARE(desk.queue(), "moveRight");
        QCOMPARE(desk.verdict(), "");
        desk.program().replaceAll(botProgram(campaign().levels[0].solution));
        desk.press(key::run);
        QTRY_VERIFY(desk.verdict().contains("3 stars"));
        QCOMPARE(desk.banner(), "");
        desk.clickButton("Next Level");
        QCOMPARE(desk.tab().campaignIndex, 1);
    }

    void theMapShowsProgressAndGoesToALevel()
    {
        Desk desk;
        desk.program().enter(botProgram(campaign().levels[0].solution));
        desk.press(key::run);
        QCOMPARE(desk.bestWin(campaign().levels[0]).stars, 3);
        desk.answer({"1. First Steps, 3 stars"});
        desk.choose("go.map");
        desk.answer({"11. Staircase, not won yet"});
        desk.choose("go.map");
        QCOMPARE(desk.document().level().name, "staircase");
    }

    void theMapOfALongPackOpensAtTheCurrentLevel()
    {
        const Pack pack = packOf(QList<Level>(400, levelOf("S.G")), "Long", {});
        Desk desk({scratch("long.mwpack", writePack(pack))});
        desk.workspace().goToLevel(380);
        QString focused;
        desk.inspect = [&](QDialog& map) {
            QTRY_VERIFY(map.findChild<QLabel*>()->text().contains("of 1200 stars"));
            QTRY_VERIFY(map.focusWidget() && !map.focusWidget()->visibleRegion().isEmpty());
            focused = map.focusWidget()->accessibleName();
            QTest::keyClick(map.focusWidget(), Qt::Key_Tab);
            QTest::keyClick(map.focusWidget(), Qt::Key_Return);
        };
        desk.choose("go.map");
        QVERIFY2(focused.startsWith("381."), qPrintable(focused));
        QCOMPARE(desk.document().position().level, 381);
    }

    void aRouteIsNotShownUnaskedAndCountsAsHelp()
    {
        Desk desk;
        desk.drag({desk.document().grid().positions(Tile::Goal).front()});
        QVERIFY(desk.banner().contains("counts as help"));
        QCOMPARE(desk.queue(), "");
        desk.clickButton("Find the Way");
        QTRY_VERIFY(!desk.queue().isEmpty());
        desk.press(key::run);
        QTRY_VERIFY(desk.verdict().contains("some help"));
    }

    void aRightFirstGuessIsNoHelp()
    {
        Desk desk;
        desk.workspace().goToLevel(5);
        const Level level = desk.document().level();
        QVERIFY(level.isPrediction());
        desk.drag({level.grid().positions(Tile::Goal).front()});
        desk.press(key::run);
        QTRY_VERIFY(desk.verdict().endsWith("You were right!"));
        QVERIFY(!desk.bestWin(level).assisted);
    }

    void anAnswerSeenInEditCountsAsHelp()
    {
        Desk desk;
        desk.press(key::editMode);
        desk.choose("view.solution");
        desk.choose("view.solution");
        desk.press(key::playMode);
        desk.program().enter(botProgram(campaign().levels[0].solution));
        desk.press(key::run);
        QTRY_VERIFY(desk.verdict().contains("some help"));
    }
};

const bool courseTestAdded = addSuite<CourseTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "CourseTest.moc"
#endif
