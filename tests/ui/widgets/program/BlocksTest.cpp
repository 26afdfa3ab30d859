#include "core/language/Allowance.h"
#include "tests/support/Desk.h"
#include "tests/support/Keys.h"
#include "tests/support/ProgramHands.h"
#include "tests/support/Support.h"

#include <QPointingDevice>
#include <QScrollBar>

namespace mw::test {

class BlocksTest : public QObject {
    Q_OBJECT

    static Level levelWith(const QString& allowed)
    {
        Level level = levelOf("S...G");
        level.commands = {Command::Forward, Command::TurnLeft, Command::Shoot};
        Allowance::named(allowed).addTo(level);
        return level;
    }

    static QStringList paletteOf(Desk& desk)
    {
        QStringList words;
        const auto* palette = desk.named<QListWidget>("Blocks to add");
        for (int row = 0; row < palette->count(); ++row)
            words.append(palette->item(row)->text());
        return words;
    }

private slots:
    void thePaletteShowsWhatFitsFirst()
    {
        Desk desk(levelWith("forward"), Mode::Play);
        ProgramHands hands(desk, ProgramView::Blocks);
        QCOMPARE(
            paletteOf(desk).join(','),
            "turn left,forward,repeat,forever,while,if,if … else,define,path ahead,path left,path right,not …,More");
        hands.add("More");
        QVERIFY(paletteOf(desk).contains("shoot") && paletteOf(desk).contains("pit ahead"));
        hands.add("forward");
        hands.add("define");
        hands.add("turn left");
        hands.takeFromPalette("walk");
        hands.dropBefore(4);
        QCOMPARE(desk.queue(), "def walk { turnLeft } forward walk");
    }

    void aGapOpensWhereTheBlockWillLand()
    {
        Desk desk(levelWith("forward"), Mode::Play);
        ProgramHands hands(desk, ProgramView::Blocks);
        desk.program().enter(botProgram("forward; forever { }"));
        hands.takeFromPalette("turn left");
        hands.carryBefore(2);
        const LineDrag& drag = hands.list().drag();
        QTRY_COMPARE(drag.shiftOf(2) - drag.shiftOf(1), hands.list().lineStyle().usualHeight());
        QCOMPARE(desk.queue(), "forward forever { }");
        hands.dropBefore(2);
        QCOMPARE(desk.queue(), "forward forever { turnLeft }");
    }

    void aDragOutDeletesAndEscapeCancels()
    {
        Desk desk(levelWith("forward"), Mode::Play);
        ProgramHands hands(desk, ProgramView::Blocks);
        desk.program().enter(botProgram("repeat 2 { shoot } forward"));
        hands.lift(0);
        desk.press(key::stop);
        hands.dropOutside();
        hands.takeFromPalette("forward");
        hands.dropOutside();
        QCOMPARE(desk.queue(), "repeat 2 { shoot } forward");
        hands.lift(0);
        hands.dropOutside();
        QCOMPARE(desk.queue(), "forward");
    }

    void aDefLandsOnlyAtTheTopLevel()
    {
        Desk desk(levelWith("forward"), Mode::Play);
        ProgramHands hands(desk, ProgramView::Blocks);
        desk.program().enter(botProgram("forever { forward; forward; forward }"));
        hands.takeFromPalette("define");
        hands.dropBefore(1);
        QCOMPARE(desk.queue(), "def walk { } forever { forward forward forward }");
    }

    void theListScrollsUnderADragOfThousands()
    {
        Desk desk(levelWith("forward"), Mode::Play);
        ProgramHands hands(desk, ProgramView::Blocks);
        desk.program().enter(botProgram("turnLeft;" + QString("repeat 2 { forward }").repeated(2000)));
        hands.lift(0);
        hands.carryTo({60, hands.list().viewport()->height() - 2});
        QTRY_VERIFY(hands.list().drag().landingRow() > 30);
        hands.dropBefore(6001);
        QVERIFY(desk.queue().endsWith("} turnLeft"));
    }

    void termsNestInSlots()
    {
        Desk desk(levelWith("logic,variables"), Mode::Play);
        ProgramHands hands(desk, ProgramView::Blocks);
        for (const char* words : {"set steps", "while", "… or …", "path right"})
            hands.add(words);
        const auto drop = [&](const QString& words, int term) {
            hands.takeFromPalette(words);
            hands.dropOn(1, {Part::Term, term});
        };
        drop("… and …", 0);
        drop("compare", 3);
        drop("… + …", 4);
        QCOMPARE(desk.queue(), "steps = 0 while (steps + 1 < 3 or pathRight) and pathLeft { }");
    }

    void theKeyboardAloneWillDo()
    {
        Desk desk(levelWith("forward"), Mode::Play);
        desk.press("Ctrl+4");
        for (int tabs = 0; tabs < 40 && desk.focusWidget()->accessibleName() != "Blocks to add"; ++tabs)
            desk.press("Tab");
        desk.press(key::down, key::down, key::enter, key::up, "Space", "Tab", key::up, "F2");
        QCOMPARE(desk.queue(), "repeat 3 { forward }");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), "4");
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
        const ProgramHands hands(desk, ProgramView::Blocks);
        QCOMPARE(hands.list().model()->index(0, 0).data(Qt::AccessibleTextRole).toString(), "repeat 4 times");
        QCOMPARE(hands.list().model()->index(1, 0).data(Qt::AccessibleTextRole).toString(), "forward, inside line 1");
        desk.press(key::run);
        QTRY_VERIFY(desk.player().game().isWon());
    }

    void aFingerTapsDragsAndScrolls()
    {
        Desk desk(levelWith("all"), Mode::Play);
        const ProgramHands hands(desk, ProgramView::Blocks);
        auto* palette = desk.named<QListWidget>("Blocks to add");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto stroke = [&](const QPoint from, const QPoint to) {
            QTest::touchEvent(desk.windowHandle(), screen.get()).press(0, from);
            for (int step = 1; step <= 4 && from != to; ++step)
                QTest::touchEvent(desk.windowHandle(), screen.get()).move(0, from + (to - from) * step / 4);
            QTest::touchEvent(desk.windowHandle(), screen.get()).release(0, to);
        };
        const auto entry = [&](int row) {
            return palette->viewport()->mapTo(&desk, palette->visualItemRect(palette->item(row)).center());
        };
        stroke(entry(0), entry(0));
        stroke(entry(1), hands.list().viewport()->mapTo(&desk, QPoint(60, 12)));
        QCOMPARE(desk.queue(), "moveUp moveLeft");
        stroke(entry(5), entry(1));
        QVERIFY(palette->verticalScrollBar()->value() > 0);
        QCOMPARE(desk.queue(), "moveUp moveLeft");
    }
};

const bool blocksTestAdded = addSuite<BlocksTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "BlocksTest.moc"
#endif
