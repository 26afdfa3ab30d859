#include "core/solver/Solver.h"
#include "tests/support/Desk.h"
#include "tests/support/Shapes.h"
#include "ui/widgets/editor/tools/Tools.h"

#include <QComboBox>
#include <QJsonDocument>

namespace mw::test {

class EditingShapesTest : public QObject {
    Q_OBJECT

    static void dragOver(Desk& desk, const QList<QPointF>& places)
    {
        desk.mouse(QEvent::MouseButtonPress, places.front());
        for (const QPointF place : places)
            desk.mouse(QEvent::MouseMove, place);
        desk.mouse(QEvent::MouseButtonRelease, places.back());
    }

private slots:
    void eachSideIsWalledAndCarvedWhereItIsDrawn()
    {
        for (const ShapeKind kind : {ShapeKind::Hex, ShapeKind::Triangle, ShapeKind::Circle}) {
            const Grid blank(kind, {3, 3});
            const Shape& shape = blank.shape();
            Desk desk(Level(blank), Mode::Edit);
            for (const auto& [cell, side] : sidesIn(blank)) {
                const QPoint next = shape.neighbour(cell, side);
                if (!blank.contains(next))
                    continue;
                Grid walled = blank;
                walled.setThinWall(cell, side, true);
                desk.choose("tool.thinWall");
                dragOver(desk, {shape.middleOfSide(cell, side) * 0.9 + shape.centre(cell) * 0.1});
                QCOMPARE(desk.document().grid(), walled);
                desk.choose("tool.carve");
                dragOver(desk, {shape.centre(cell), shape.centre(next)});
                QCOMPARE(desk.document().grid(), blank);
                desk.press(key::undo);
                QCOMPARE(desk.document().grid(), walled);
                desk.press(key::undo);
            }
        }
    }

    void anyStrokesAreUndoneAndSaved()
    {
        Random random(11);
        for (const ShapeKind kind : {ShapeKind::Hex, ShapeKind::Triangle, ShapeKind::Circle}) {
            const Level level = *generate({.rooms = {8, 6}, .shape = kind});
            Desk desk(level, Mode::Edit);
            const QSizeF extent = level.grid().extent();
            const auto anyPlace = [&] {
                return QPointF(extent.width() * random.between(-20, 120), extent.height() * random.between(-20, 120)) /
                       100;
            };
            QList<const Tool*> tools = allTools();
            tools.removeOne(&playFromTool());
            for (int round = 0; round < 80; ++round) {
                desk.toolState().setTile(random.pick(allTiles));
                desk.toolState().setSymmetry(static_cast<Symmetry>(random.below(6)));
                const Tool& tool = *random.pick(tools);
                desk.toolState().setTool(tool);
                dragOver(desk, {anyPlace(), anyPlace(), anyPlace()});
                desk.press(random.pick(QList{key::up, key::left, key::down, key::right, key::erase, "Ctrl+Shift+Up"}));
                QCOMPARE(importContent(writeLevel(desk.document().level())).level().grid(), desk.document().grid());
            }
            QVERIFY(desk.document().grid() != level.grid());
            desk.document().history().setIndex(0);
            QCOMPARE(desk.document().grid(), level.grid());
        }
    }

    void whatNeedsSquaresIsDisabledAndSaysWhy()
    {
        Desk desk(*generate({.shape = ShapeKind::Hex}), Mode::Edit);
        for (const char* id : {"tool.fill", "tool.select", "maze.resize", "maze.blocks", "turn.right",
                               "symmetry.mirror", "external.choose"}) {
            QVERIFY2(!desk.actionTable()[id]->isEnabled(), id);
            QVERIFY2(desk.actionTable()[id]->toolTip().contains("needs squares, and this maze has hexagons"), id);
        }
        QVERIFY(!desk.named<QAbstractButton>("Ice")->isEnabled() && desk.named<QAbstractButton>("Lever")->isEnabled());
        QVERIFY(refusalOf([&] {
                    Export(desk.document().level(), scratch("hex.txt"));
                }).contains("a .txt file needs squares"));
        desk.press(key::newLevel);
        QVERIFY(desk.actionTable()["tool.fill"]->isEnabled() &&
                !desk.actionTable()["tool.fill"]->toolTip().contains("squares"));
    }

    void arrowsAndClicksQueueTurnsAndSteps()
    {
        Grid grid(ShapeKind::Hex, {4, 3});
        placeEnds(grid, EndPlaces::Corners);
        Desk desk(Level(grid, Direction::Right), Mode::Play);
        desk.press(key::right, key::down, key::right);
        QCOMPARE(desk.queue(), "forward turnRight forward turnLeft forward");
        dragOver(desk, {grid.shape().centre({3, 2})});
        QTRY_COMPARE(desk.player().game().queue().size(), 7);
        desk.press(key::run);
        QVERIFY(desk.settled() && desk.player().game().isWon());

        PlaySession replayed;
        playRecording(
            replayed,
            readRecording(QJsonDocument::fromJson(writeRecording(desk.player().transport().recording())).object()));
        QVERIFY(replayed.game().isWon());
    }

    void generatingInPlayOpensTheNewMaze()
    {
        Desk desk;
        desk.inspect = [](QDialog& dialog) { dialog.findChild<QComboBox*>()->setCurrentText("Rings of a circle"); };
        desk.answer({"Generate"});
        desk.press(key::generate);
        QCOMPARE(desk.workspace().count(), 2);
        QCOMPARE(desk.tab().mode(), Mode::Play);
        QCOMPARE(desk.player().game().world().grid().shape().kind(), ShapeKind::Circle);
    }

    void theSizeForAnOutlineIsNotKeptForTheNextMaze()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        desk.inspect = [](QDialog& dialog) { dialog.findChildren<QComboBox*>()[1]->setCurrentText("Rocket"); };
        desk.answer({"Generate"});
        desk.press(key::generate);
        QVERIFY(desk.document().grid().find(Tile::Paper) && desk.document().grid().height() > 30);
        desk.inspect = [](QDialog&) {};
        desk.answer({"Generate"});
        desk.choose("maze.generate");
        QCOMPARE(desk.document().grid().size(), QSize(16, 12));
    }

    void theViewShowsPaperAsSoonAsItIsPainted()
    {
        Desk desk(levelOf("S... .... ...G"), Mode::Edit);
        MazeView& view = desk.tab().view();
        const auto colourAt = [&](QPointF place) {
            return view.viewport()->grab().toImage().pixelColor(view.mapFromScene(place));
        };
        desk.toolState().setTile(Tile::Paper);
        desk.drag({{0, 2}});
        desk.mouse(QEvent::MouseMove, {2.5, 0.5});
        QTRY_COMPARE(colourAt({0.5, 2.5}), colourAt({-0.2, 2.5}));
        desk.press(key::undo);
        QTRY_COMPARE(colourAt({0.5, 2.5}), colourAt({1.5, 1.5}));
    }
};

const bool editingShapesTestAdded = addSuite<EditingShapesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "EditingShapesTest.moc"
#endif
