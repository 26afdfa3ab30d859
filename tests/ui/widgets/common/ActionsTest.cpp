#include "tests/support/Desk.h"

#include <QKeySequence>

namespace mw::test {

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void keysFollowTheLevelAndTheKeyboard()
    {
        Level level = levelOf("S.G");
        level.commands = {Command::Forward, Command::TurnLeft, Command::TurnRight};
        Desk desk(level, Mode::Play);
        desk.press(key::moveUp, key::moveLeft, key::moveRight, key::moveDown, key::shoot);
        QCOMPARE(desk.queue(), "forward turnLeft turnRight");
        desk.actionTable().assumeKnownKeyCodes(true);
        // The key in W's place types Z on AZERTY, and the one in U's place Г on a Russian keyboard.
        desk.pressAt(25, Qt::Key_Z);
        desk.pressAt(25, static_cast<Qt::Key>(u'Ц'));
        desk.pressAt(30, static_cast<Qt::Key>(u'Г'));
        QCOMPARE(desk.queue(), "forward turnLeft turnRight forward");
        desk.actionTable().bind("command.forward", {QKeySequence("H")});
        QCOMPARE(desk.actionTable().conflictsOf(desk.actionTable().entry("command.forward")), QStringList{"Hint"});
    }

    void aPositionOverridesOnlyALetterOnAKnownKeyboard()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        // On a Mac's X server, D has the code of a PC's 1, and Return that of J.
        desk.pressAt(10, Qt::Key_D);
        desk.pressAt(25, Qt::Key_D);
        QCOMPARE(desk.queue(), "moveRight moveRight");
        desk.actionTable().assumeKnownKeyCodes(true);
        desk.pressAt(44, Qt::Key_Return);
        QTRY_VERIFY(desk.player().game().isWon());
    }

    void ofTwoActionsWithOneKeyTheFirstStillWorks()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.actionTable().bind("command.forward", {QKeySequence("H")});
        desk.press(key::hint);
        QCOMPARE(desk.queue(), "forward");
    }

    void aKeyThatWasChosenBeatsADefault()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.actionTable().bind("bot.hint", {QKeySequence("C")});
        QCOMPARE(desk.actionTable()["bot.hint"]->shortcut(), QKeySequence("C"));
        QVERIFY(desk.actionTable()["command.mark"]->shortcut().isEmpty());
    }

    void aKeyCanBeChangedAfterTheLastTabInEditHasClosed()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        const QPointer<Tab> edited = &desk.workspace().add(levelOf("S..G"), Mode::Edit);
        desk.choose("file.close");
        QTRY_VERIFY(!edited);
        desk.actionTable().bind("command.moveRight", {QKeySequence("C")});
        QCOMPARE(desk.actionTable()["command.moveRight"]->shortcut(), QKeySequence("C"));
    }

    void aVirtualKeyboardGoesByItsLetters()
    {
        Desk desk(levelOf("S.. ..G"), Mode::Play);
        desk.actionTable().assumeKnownKeyCodes(true);
        desk.pressAt(10, Qt::Key_S);
        QCOMPARE(desk.queue(), "moveDown");
    }
};

const bool actionsTestAdded = addSuite<ActionsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ActionsTest.moc"
#endif
