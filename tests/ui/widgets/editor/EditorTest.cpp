#include "core/generate/Generator.h"
#include "tests/support/Desk.h"
#include "ui/drawing/Drawing.h"
#include "ui/widgets/editor/Clipboard.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QStatusBar>

namespace mw::test {

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void oneFastDragIsOneStep()
    {
        Desk desk(levelOf("S..... ...... .....G"), Mode::Edit);
        desk.drag({{0, 1}, {5, 1}});
        desk.drag({{1, 1}, {3, 1}});
        QCOMPARE(desk.rows(), "S..... ###### .....G");
        QCOMPARE(desk.tab().history().count(), 1);
        QCOMPARE(desk.tab().history().undoText(), "Paint 6 walls");
        desk.drag({{1, 1}}, Qt::RightButton);
        desk.drag({{3, 1}}, Qt::RightButton, Qt::ShiftModifier);
        QCOMPARE(desk.rows(), "S..... #...## .....G");
    }

    void toolsDrawWhatTheySay()
    {
        Desk desk(levelOf("..... ..... ..... ....."), Mode::Edit);
        desk.press(key::rectangleTool);
        desk.drag({{0, 0}, {4, 2}, {3, 3}});
        desk.press(key::fillTool, key::gemTile);
        desk.drag({{1, 1}});
        desk.press(key::carveTool);
        desk.drag({{2, 1}, {4, 1}});
        QCOMPARE(desk.rows(), "####. #**.. #**#. ####.");
        desk.press(key::keyTile, key::keyTile, key::mirrorFourWays);
        desk.drag({{0, 0}});
        QCOMPARE(desk.rows(), "b###b #**.. #**#. b###b");
        desk.press(key::mirrorFourWays, key::thinWallTool);
        desk.mouse(QEvent::MouseButtonPress, {1, 2.05});
        desk.mouse(QEvent::MouseButtonRelease, {3, 1.9});
        QCOMPARE(desk.tab().history().undoText(), "Draw 2 thin walls");
        desk.press(key::fillTool, key::pitTile);
        desk.drag({{1, 1}});
        QCOMPARE(desk.rows(), "b###b #OO.. #**#. b###b");
    }

    void theKeyboardAloneIsEnough()
    {
        Desk desk(levelOf("S... ...G"), Mode::Edit);
        desk.press(key::right, key::paint, key::undo, key::gemTile, key::paint, key::down, key::pitTile,
                   key::selectLeft, key::paint, key::thinWallAbove);
        QCOMPARE(desk.rows(), "S*.. OO.G");
        QVERIFY(desk.document().grid().thinWall({0, 1}, Direction::Up));
        desk.press(key::right);
        QCOMPARE(desk.tab().view().accessibleDescription(), "1,1  pit");
    }

    void selectionsMoveTurnAndPaste()
    {
        Desk desk(levelOf("S#.. .... ...G"), Mode::Edit);
        desk.press(key::selectTool);
        desk.drag({{0, 0}, {1, 0}});
        QVERIFY(!desk.document().isModified());
        desk.drag({{0, 0}, {1, 1}});
        desk.press(key::turnClockwise);
        QCOMPARE(desk.rows(), ".... .S.. .#.G");
        QCOMPARE(desk.document().maze().facing, Direction::Down);
        desk.press(key::cut);
        QCOMPARE(QGuiApplication::clipboard()->text(), "S\n#\n");
        // As another window gets it.
        auto* sent = new QMimeData;
        for (const QString& format : QGuiApplication::clipboard()->mimeData()->formats())
            sent->setData(format, QGuiApplication::clipboard()->mimeData()->data(format));
        const Maze own = pastedClip();
        QGuiApplication::clipboard()->setMimeData(sent);
        QCOMPARE(pastedClip(), own);
        QGuiApplication::clipboard()->setText("*O\r\n");
        desk.press(key::paste, key::up, key::enter);
        QCOMPARE(desk.rows(), ".*O. .... ...G");
    }

    void mostOfALargeMazeMovesAsOneStep()
    {
        const Level level = *generate({.rooms = {1100, 1100}});
        Desk desk(level, Mode::Edit);
        desk.press(key::selectTool);
        desk.editor().select({0, 0, 1090, 1090});
        desk.drag({{100, 100}, {100, 100}});
        QVERIFY(!desk.document().isModified());

        desk.editor().select({0, 0, 1090, 1090});
        desk.press("Alt+Right");
        QCOMPARE(desk.document().grid().find(Tile::Start), QPoint(1, 0));
        QCOMPARE(desk.editor().selection(), QRect(1, 0, 1090, 1090));
        for (int x = 0; x < 1089; ++x)
            QCOMPARE(desk.document().grid().at({x + 1, 500}), level.grid().at({x, 500}));
        desk.press(key::undo);
        QVERIFY(desk.document().grid() == level.grid());
    }

    void eachModeShowsTheMazeAsItIsNow()
    {
        Level level(Grid({1500, 1500}, cellOf(Tile::Breakable)));
        level.grid().setTile({0, 0}, Tile::Start);
        level.grid().setTile({1499, 1499}, Tile::Goal);
        Desk desk(level, Mode::Edit);
        const auto picture = [&] {
            QTest::qWait(20);
            const QImage whole = desk.tab().view().grab().toImage();
            return whole.pixel(whole.rect().center());
        };
        const QRgb breakable = picture();
        desk.press(key::switchMode);
        QCOMPARE(picture(), breakable);
        desk.press(key::switchMode);
        desk.editor().select({100, 100, 1300, 1300});
        desk.editor().eraseSelection();
        desk.editor().select({});
        const QRgb floor = picture();
        QVERIFY(floor != breakable);
        desk.press(key::switchMode);
        QCOMPARE(picture(), floor);
        desk.document().history().undo();
        QCOMPARE(picture(), breakable);
    }

    void undoBringsBackWhatWasCutOffOrMoved()
    {
        Desk desk(levelOf("S.* ..G"), Mode::Edit);
        desk.press(key::startTile);
        desk.drag({{1, 0}, {1, 1}});
        desk.answer({"2"});
        desk.press(key::resize);
        QCOMPARE(desk.rows(), ".. .S");
        desk.press(key::undo, key::undo);
        QCOMPARE(desk.rows(), "S.* ..G");
    }

    void interruptingAStrokeKeepsTheHistoryWhole()
    {
        for (const QString interruption : {key::eraserTool, key::switchMode, key::newLevel, key::undo, key::cancel}) {
            Desk desk(levelOf("S...G"), Mode::Edit);
            Document& document = desk.document();
            desk.mouse(QEvent::MouseButtonPress, Squares::centre({1, 0}));
            desk.mouse(QEvent::MouseMove, Squares::centre({2, 0}));
            desk.press(interruption);
            desk.mouse(QEvent::MouseButtonRelease, Squares::centre({3, 0}));
            QCOMPARE(Desk::rowsOf(document.grid()),
                     interruption == key::undo || interruption == key::cancel ? "S...G" : "S##.G");
            document.history().undo();
            QCOMPARE(Desk::rowsOf(document.grid()), "S...G");
        }
    }

    void eachTabSavesItsOwnFileWithWhatIsBeingTyped()
    {
        const QByteArray bytes = writeLevel(levelOf("S.G"));
        Desk desk({scratch("one.mwlevel", bytes), scratch("two.mwlevel", bytes)}, Mode::Edit);
        desk.named<QLineEdit>("Title")->setFocus();
        desk.type("<b>Be 2");
        desk.press(key::save);
        QCOMPARE(importFile(scratch("two.mwlevel")).level().title, "<b>Be 2");
        QCOMPARE(readFile(scratch("one.mwlevel")), bytes);
    }

    void playUsesTheEditedMazeAndRestartRestoresIt()
    {
        Desk desk(levelOf("S.*G"), Mode::Play);
        desk.press(key::shoot, key::switchMode, key::breakableTile, key::right, key::paint, key::switchMode,
                   key::moveRight, key::moveRight, key::moveRight, key::run);
        QTRY_VERIFY(desk.player().game().isWon());
        QCOMPARE(desk.player().game().world().edits().size(), 2);
        desk.press(key::restart);
        QCOMPARE(Desk::rowsOf(desk.player().game().world().grid()), "S%*G");
        QCOMPARE(desk.rows(), "S%*G");
    }

    void theCheckFollowsEditsAndJumps()
    {
        Desk desk(levelOf("S..G"), Mode::Edit);
        auto* list = desk.named<QListWidget>("Check");
        QTRY_VERIFY(list->item(0)->text().contains("Par is 3"));
        desk.drag({{1, 0}});
        QTRY_VERIFY(list->count() > 1 && list->item(1)->text().contains("out of reach"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QCOMPARE(desk.editor().cursor(), QPoint(3, 0));
    }

    void generatingIsOneStep()
    {
        Desk desk(levelOf("S..G"), Mode::Edit);
        desk.answer({"Generate"});
        desk.press(key::generate);
        QCOMPARE(desk.document().grid().size(), QSize(16, 12));
        desk.press(key::undo);
        QCOMPARE(desk.rows(), "S..G");
    }

    void randomEditsUndoToTheFirstFile()
    {
        Random random(12);
        Desk desk(*std::ranges::max_element(campaign().levels, {},
                                            [](const Level& level) { return level.grid().cellCount(); }),
                  Mode::Edit);
        const QByteArray first = writeLevel(desk.document().level());
        const QStringList keys =
            QString("1 2 3 4 5 6 7 8 9 0 B T L P Shift+P F C E I R M N X Y Z Esc Del Return Left Up Right Down "
                    "Shift+Left Shift+Down Ctrl+Right Alt+Up Ctrl+C Ctrl+X Ctrl+V Ctrl+Z Ctrl+Y Ctrl+A")
                .split(' ');
        for (int event = 0; event < 6000; ++event) {
            if (random.chance(45))
                desk.press(random.pick(keys));
            else
                desk.mouse(
                    random.pick(std::array{QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease}),
                    QPointF(random.between(-20, 160), random.between(-20, 140)) / 10,
                    random.chance(80) ? Qt::LeftButton : Qt::RightButton);
        }
        desk.press(key::cancel);
        const QByteArray last = writeLevel(desk.document().level());
        const int steps = desk.tab().history().index();
        QVERIFY(steps > 200);
        desk.tab().history().setIndex(0);
        QCOMPARE(writeLevel(desk.document().level()), first);
        desk.tab().history().setIndex(steps);
        QCOMPARE(writeLevel(desk.document().level()), last);
    }

    void aPuzzleInASelectionGetsTheCommandsThatItNeeds()
    {
        Level level(Grid({9, 8}));
        level.commands = moveCommands;
        level.ammo = 0;
        Desk desk(level, Mode::Edit);
        desk.editor().select({0, 0, 9, 7});
        desk.inspect = [](const QDialog& dialog) {
            dialog.findChildren<QComboBox*>().back()->setCurrentText("Medium");
        };
        desk.answer({"Generate"});
        desk.choose("maze.generate");
        QVERIFY(desk.document().level().commands.hasAll({Command::Jump, Command::Shoot}));
        QVERIFY(solve(desk.document().level()).hasRoute());
        desk.choose("edit.undo");
        QCOMPARE(desk.document().level(), level);
    }

    void theSolutionDialogOpensReadyForTyping()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        QString focused;
        desk.inspect = [&](const QDialog& dialog) { focused = dialog.focusWidget()->metaObject()->className(); };
        desk.clickButton("None…");
        QCOMPARE(focused, "QPlainTextEdit");
    }

    void undoDuringAPasteTakesBackOnlyThePaste()
    {
        Desk desk(levelOf("S..G"), Mode::Edit);
        desk.drag({{1, 0}});
        QGuiApplication::clipboard()->setText("*");
        desk.choose("edit.paste");
        desk.choose("edit.undo");
        QVERIFY(!desk.editor().isBusy());
        QCOMPARE(desk.rows(), "S#.G");
    }

    void aNewMazeFromACopyKeepsItsThinWalls()
    {
        Level level = levelOf("S. .G");
        level.grid().setThinWall({0, 0}, Direction::Right, true);
        Desk desk(level, Mode::Edit);
        desk.press(key::selectAll, key::copy, key::newFromClipboard);
        QTRY_COMPARE(desk.workspace().count(), 2);
        QCOMPARE(desk.document().grid(), level.grid());
    }

    void theStatusLineFollowsAnUndo()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        const auto* status = desk.statusBar()->findChild<QLabel*>();
        desk.press(key::right, key::paint);
        QCOMPARE(status->text(), "1,0  wall");
        desk.press(key::undo);
        QCOMPARE(status->text(), "1,0  floor");
    }
};

const bool editorTestAdded = addSuite<EditorTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "EditorTest.moc"
#endif
