#include "tests/support/Desk.h"
#include "tests/support/ProgramHands.h"
#include <QTableView>
#include <QUndoView>

namespace mw::test {

class TerminalTest : public QObject {
    Q_OBJECT

private slots:
    void thePromptBuildsAProgram()
    {
        Desk desk(levelOf("S%.G"), Mode::Play);
        desk.press(key::prompt);
        desk.type("shot");
        desk.press(key::enter);
        QVERIFY(desk.findChild<QLabel*>("error")->text().contains("shoot"));
        desk.press(key::selectAll);
        for (const char* line : {"forever", "if breakableAhead {", "shoot", "else", "forward", "}", "}"}) {
            desk.type(line);
            desk.press(key::enter);
        }
        desk.type("turnL");
        desk.press(key::complete, key::enter, key::stop);
        QCOMPARE(desk.queue(), "forever { if breakableAhead { shoot } else { forward } } turnLeft");
        desk.press(key::run);
        QTRY_VERIFY(desk.player().game().isWon());
    }

    void linesAreEditedUndoably()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.press(key::moveUp, key::moveLeft, key::moveDown);
        auto* list = desk.named<QTableView>("Commands");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
        desk.press(key::moveLinesDown, key::copy, key::paste);
        QCOMPARE(desk.queue(), "moveLeft moveUp moveUp moveDown");
        desk.press(key::erase, key::up);
        ProgramHands hands(desk, ProgramView::Terminal);
        desk.clickButton("Wrap in…");
        emit desk.player().changed(); // As when par arrives. The choice must stay open.
        hands.choose({"forever"});
        QCOMPARE(desk.queue(), "forever { moveLeft } moveUp moveDown");
        auto* history = desk.findChild<QUndoView*>();
        history->setCurrentIndex(history->model()->index(3, 0));
        QCOMPARE(desk.queue(), "moveUp moveLeft moveDown");
    }
};

const bool terminalTestAdded = addSuite<TerminalTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "TerminalTest.moc"
#endif
