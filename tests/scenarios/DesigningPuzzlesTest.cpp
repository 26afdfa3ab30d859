#include "tests/support/Desk.h"
#include "tests/support/Keys.h"
#include "tests/support/Support.h"
#include "ui/widgets/common/PlainText.h"

#include <QtWidgets>

namespace mw::test {

class DesigningPuzzlesTest : public QObject {
    Q_OBJECT

    static Level classic(const QString& rows)
    {
        Level level = levelOf(rows);
        level.commands = classicCommands;
        return level;
    }

    static QString checkText(Desk& desk)
    {
        QStringList lines;
        for (const QListWidgetItem* item : desk.named<QListWidget>("Check")->findItems({}, Qt::MatchContains))
            lines.append(item->text());
        return lines.join('\n');
    }

    static void click(Desk& desk, const QString& name)
    {
        QTest::mouseClick(desk.named<QAbstractButton>(name), Qt::LeftButton);
    }

private slots:
    void thePaletteOffersEveryTileWithOneClick()
    {
        Desk desk(classic("S.G"), Mode::Edit);
        for (const Tile tile : allTiles) {
            click(desk, capitalised(tileName(tile)));
            QCOMPARE(desk.toolState().tile(), tile);
        }
    }

    void aFinishedPairOfPortalsBringsUpTheNext()
    {
        Desk desk(classic("S.....G"), Mode::Edit);
        desk.press(key::portalTile);
        desk.drag({{1, 0}, {2, 0}});
        desk.drag({{3, 0}});
        desk.drag({{4, 0}});
        QCOMPARE(desk.rows(), "S.112.G");
        QTRY_VERIFY(checkText(desk).contains("The portal 2 at 4,0 has no twin."));
    }

    void arrowsTurnWithTheMazeAndWithSymmetry()
    {
        Desk desk(classic(".... .... .... ...."), Mode::Edit);
        desk.press(key::oneWayTile, key::quarterTurnSymmetry);
        desk.drag({{1, 0}});
        QCOMPARE(desk.rows(), ".^.. ...> <... ..v.");
        desk.press(key::turnClockwise);
        QCOMPARE(desk.rows(), ".^.. ...> <... ..v.");
        desk.press(key::flipLeftRight);
        QCOMPARE(desk.rows(), "..^. <... ...> .v..");
        desk.press(key::halfTurnSymmetry, key::portalTile);
        desk.drag({{0, 0}});
        QCOMPARE(desk.rows(), "1.^. <... ...> .v.1");
    }

    void theCursorHidesWhileTheMouseIsInUse()
    {
        Desk desk(classic("S..G"), Mode::Edit);
        desk.press(key::right);
        QVERIFY(desk.editor().showsCursor());
        desk.drag({{2, 0}});
        QVERIFY(!desk.editor().showsCursor());
    }

    void resizingSaysWhatItWouldCutOff()
    {
        Desk desk(classic("S.r.G"), Mode::Edit);
        QString losses;
        desk.inspect = [&](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(2);
            losses = desk.named<QLabel>("What is cut off")->text();
        };
        desk.answer({"Resize"});
        desk.press(key::resize);
        QCOMPARE(losses, "The part that is cut off holds: goal, key.");
        QCOMPARE(desk.rows(), "S.");
    }

    void theCheckOffersTheChangeThatHelps()
    {
        Desk desk(classic("SO.G"), Mode::Edit);
        QTRY_VERIFY(checkText(desk).contains("Allowing jump would solve this."));
        desk.clickButton("Allow jump");
        QTRY_VERIFY(checkText(desk).contains("Par is 2 commands"));
        QVERIFY(desk.named<QAbstractButton>("Allow jump")->isChecked());
        desk.press(key::undo);
        QCOMPARE(desk.document().level().commands, classicCommands);
    }

    void theWayToGetStuckCanBeWatched()
    {
        Desk desk(classic("#.### .S$_. #=### #G###"), Mode::Edit);
        QTRY_VERIFY(checkText(desk).contains("stuck for good in 2 commands"));
        desk.clickButton("Watch a Player Get Stuck");
        QVERIFY(desk.player().isWatching());
        QTRY_COMPARE(desk.player().game().world().grid().tile({4, 1}), Tile::Crate);
    }

    void aLostPositionOffersTheUndoThatSavesIt()
    {
        Desk desk(classic(".S$_. #=### #G###"), Mode::Play);
        desk.press(key::directPlay, key::moveRight, key::moveRight, key::moveLeft, key::moveLeft);
        QTRY_COMPARE(desk.banner(), "The level can no longer be won from here.");
        desk.clickButton("Undo 3 Steps");
        QCOMPARE(desk.botPlace(), QPoint(2, 0));
        desk.press(key::moveLeft, key::moveDown, key::moveDown);
        QVERIFY(desk.player().game().isWon());
    }

    void aTrialFromAnyCellEarnsNoStarsAndReplays()
    {
        const Level level = classic("S#~~G");
        Desk desk(level, Mode::Edit);
        desk.press(key::right, key::playFromCell);
        QCOMPARE(desk.banner(), "Play cannot begin on the wall at 1,0.");
        QVERIFY(desk.isEditing());
        desk.press(key::right, key::playFromCell, key::moveRight, key::run);
        QTRY_VERIFY(desk.verdict().contains("Only a win from the start earns stars."));
        QCOMPARE(desk.document().level(), level);
        QVERIFY(!desk.profile().progress().best(contentId(level)));

        scratch("trial.mwreplay", writeRecording(desk.player().session().recording()));
        QCOMPARE(runCliLine("replay trial.mwreplay").code, 0);
        desk.press(key::restart);
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        QVERIFY(!desk.player().game().tally().wasPlaced);

        desk.press(key::editMode);
        desk.choose("tool.playFrom");
        desk.drag({{3, 0}});
        QTRY_COMPARE(desk.botPlace(), QPoint(3, 0));
        QVERIFY(desk.toolState().tool().paintsTiles());
    }

    void aRefusedCommandIsAllowedWithOneClick()
    {
        Desk desk(classic("SOG"), Mode::Play);
        desk.press(key::moveUp, key::jump);
        QTRY_COMPARE(desk.banner(), "This level does not allow jump.");
        desk.clickButton("Allow jump");
        QCOMPARE(desk.queue(), "moveUp jump");
        QVERIFY(desk.document().isModified());

        // The queue outlasts an edit that forbids it again.
        desk.press(key::editMode, key::undo, key::playMode, key::run);
        QTRY_COMPARE(desk.banner(), "This level does not allow jump.");
        desk.clickButton("Allow jump");
        QTRY_VERIFY(desk.banner().startsWith("The bot"));
    }

    void aLessonDoesNotOfferToChangeItsRules()
    {
        Desk desk;
        desk.press(key::prompt);
        desk.type("jump");
        desk.press(key::enter);
        QCoreApplication::processEvents();
        QVERIFY(!desk.tab().banner().offersChoices());
        QCOMPARE(desk.queue(), "");
    }

    void theCommandLineAllowsMore()
    {
        scratch("pit.mwlevel", writeLevel(classic("SOG")));
        QCOMPARE(runCliLine("solve pit.mwlevel").code, 1);
        QCOMPARE(runCliLine("solve pit.mwlevel --allow Jump,while,pathAhead").code, 0);
        QVERIFY(runCliLine("solve pit.mwlevel --allow jumb").error.contains("'jump'"));
        QCOMPARE(runCliLine("generate --size 3x3 --allow all -o allowed.mwlevel").code, 0);
        QCOMPARE(importFile(scratch("allowed.mwlevel")).level().commands, anyRules().commands);
    }

    void theCampaignIsListedOnlyBesideItself()
    {
        Desk desk(classic("S.G"), Mode::Play);
        const auto* levels = desk.findChild<QDockWidget*>("levels");
        QVERIFY(levels->isHidden());
        desk.choose("file.campaign");
        QCOMPARE(desk.tab().campaignIndex, 0);
        desk.choose("view.levels");
        QVERIFY(levels->isVisible());
        desk.choose("go.nextTab");
        QVERIFY(levels->isHidden());
    }

    void fitUsesTheRoomThatThereIs()
    {
        for (const int side : {8, 40, 150, 290, 700, 1300}) {
            Desk desk(Level(Grid({side, side})), Mode::Edit);
            const QSize room = desk.tab().view().viewport()->size() - QSize(28, 70);
            const qreal share = desk.tab().view().cellSize() * side / std::min(room.width(), room.height());
            QVERIFY2(share > 0.9 && share < 1.1, qPrintable(QString("%1: %2").arg(side).arg(share)));
        }
    }

    void pastedTextKeepsItsAlphabetWhereItHasOne()
    {
        Desk desk(classic(".... .... ...."), Mode::Edit);
        for (const auto& [text, rows] :
             {std::pair("1111\n1231\n1111", "#### #SG# ####"), {"S~~G\n$_=!", "S~~G $_=! ####"}}) {
            QGuiApplication::clipboard()->setText(text);
            desk.editor().moveCursor({0, 0});
            desk.press(key::paste, key::paint);
            QCOMPARE(desk.rows(), rows);
        }
    }

    void tickingAMechanicGeneratesAPuzzleWithIt()
    {
        Desk desk(classic("S.G"), Mode::Edit);
        desk.inspect = [](QDialog& dialog) {
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
                if (box->text() == "Levers" && !box->isChecked())
                    box->click();
            }
        };
        desk.answer({"Generate"});
        desk.press(key::generate);
        QTRY_VERIFY(desk.document().grid().find(Tile::Lever));
    }

    void aTrialKeepsTheQueueAndBeginsWithTheMazeWhole()
    {
        const Level level = classic("S*..G");
        Desk desk(level, Mode::Play);
        desk.press(key::moveRight, key::run);
        QVERIFY(desk.settled());
        desk.press(key::moveLeft, key::editMode, key::right, key::right, key::playFromCell);
        QCOMPARE(desk.botPlace(), QPoint(2, 0));
        QCOMPARE(desk.player().game().world().grid(), level.grid());
        QCOMPARE(desk.queue(), "moveLeft");
    }
};

const bool designingPuzzlesTestAdded = addSuite<DesigningPuzzlesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "DesigningPuzzlesTest.moc"
#endif
