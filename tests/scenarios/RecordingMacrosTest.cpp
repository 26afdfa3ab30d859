#include "tests/support/Desk.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Support.h"
#include "ui/model/settings/UserFolders.h"

namespace mw::test {

class RecordingMacrosTest : public QObject {
    Q_OBJECT

    static void typeLines(Desk& desk, const QStringList& lines)
    {
        desk.choose("line.prompt");
        for (const QString& line : lines) {
            desk.type(line);
            desk.press(key::enter);
        }
    }

    static void record(Desk& desk, const QString& name, const QStringList& lines)
    {
        desk.choose("macro.begin");
        typeLines(desk, lines);
        desk.answer({name});
        desk.choose("macro.begin");
    }

    static QString library() { return readFile(dataFolder() + "/players/Player/macros.bot").simplified(); }

private slots:
    void cleanup() { forgetUserData(); }
    void aLoopKeepsItsBody()
    {
        Desk desk(levelOf("S...G"), Mode::Play);
        typeLines(desk, {"repeat 3", "jump", "}"});
        record(desk, "dash", {"repeat 3", "forward", "}", "shoot"});
        QCOMPARE(library(), "def dash { repeat 3 { forward } shoot }");
    }

    void deletingAMacroThatAnotherCallsBlocksNoNewOne()
    {
        Desk desk(levelOf("S...G"), Mode::Play);
        record(desk, "inner", {"forward"});
        record(desk, "outer", {"inner", "shoot"});
        QCOMPARE(library(), "def inner { forward } def outer { inner shoot }");
        desk.answer({"Delete", "Delete Them All"});
        desk.choose("macro.delete");
        QCOMPARE(library(), "");

        writeFile(dataFolder() + "/players/Player/macros.bot", "def orphan { gone }\n");
        record(desk, "fresh", {"jump"});
        QCOMPARE(library(), "def orphan { gone } def fresh { jump }");
    }

    void paintingThePromptReadsNoFile()
    {
        Desk desk;
        desk.choose("line.prompt");
        writeFile(dataFolder() + "/players/Player/macros.bot", "def damaged {");
        desk.type("mo");
        desk.repaint();
        QCOMPARE(library(), "def damaged {");
    }

    void aMacroWorksWithoutDefAndForgetsWhatWasUndone()
    {
        Level level = levelOf("S......G");
        level.controls = {};
        Desk desk(level, Mode::Play);
        desk.answer({"hop"});
        desk.press(key::directPlay, key::recordMacro, key::moveRight, key::moveRight, key::moveRight, key::undoInPlay,
                   key::recordMacro);
        desk.choose("macro.use.hop");
        QVERIFY(desk.settled());
        QCOMPARE(desk.botPlace(), QPoint(4, 0));
        desk.press(key::stepBack, key::stepBack);
        desk.drag({{5, 0}});
        QTRY_COMPARE(desk.player().game().world().bot().position, QPoint(5, 0));
        desk.tab().history().setIndex(0);
        QVERIFY(desk.actionTable()["edit.redo"]->isEnabled() && !desk.actionTable()["edit.undo"]->isEnabled());
    }
};

const bool recordingMacrosTestAdded = addSuite<RecordingMacrosTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RecordingMacrosTest.moc"
#endif
