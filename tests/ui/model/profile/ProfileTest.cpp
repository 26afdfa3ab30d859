#include "tests/support/Desk.h"

namespace mw::test {

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void macrosQueuesAndStarsAreKept()
    {
        const Level level = levelOf("S...G");
        {
            Desk desk(level, Mode::Play);
            desk.answer({"dash"});
            desk.press(key::recordMacro, key::moveRight, key::moveRight, key::recordMacro, key::moveRight,
                       key::moveRight, key::run);
            QTRY_VERIFY(desk.verdict().contains("3 stars"));
            desk.actionTable().bind("macro.use.dash", {QKeySequence("K")});
            desk.press(key::restart, key::moveDown);
            QVERIFY(desk.close());
        }
        Desk desk({}, Mode::Play, true);
        desk.press("K");
        QCOMPARE(desk.queue(), "def dash { moveRight moveRight } moveDown dash");
        desk.press(key::undoInPlay);
        QCOMPARE(desk.queue(), "moveDown");
        QCOMPARE(desk.bestWin(level).stars, 3);
        desk.profile().setPlayer("Other");
        QVERIFY(!desk.profile().progress().best(contentId(level)));
        QCOMPARE(desk.queue(), "");
    }

    void aQueueOutlivesAnEditAndStaysAssisted()
    {
        {
            Desk desk(levelOf("S.G ..."), Mode::Play);
            desk.drag({{2, 0}});
            QTRY_COMPARE(desk.queue(), "moveRight moveRight");
            desk.press(key::editMode, key::down, key::paint, key::save);
            QVERIFY(desk.close());
        }
        Desk desk({}, Mode::Play, true);
        desk.press(key::playMode, key::run);
        QTRY_VERIFY(desk.verdict().contains("some help"));
    }
};

const bool profileTestAdded = addSuite<ProfileTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ProfileTest.moc"
#endif
