#include "tests/support/Sandbox.h"
#include "tests/support/Support.h"
#include "ui/model/program/MacroRecorder.h"

namespace mw::test {

class ProgramEditorTest : public QObject {
    Q_OBJECT

    /// The model alone, with no view.
    struct Bench {
        explicit Bench(const QString& text = {}, const Level& level = levelOf("S....G"))
        {
            player.load(level, botProgram(text));
        }
        QString queue() const { return printProgram(editor.queue()).simplified(); }

        Settings settings;
        Profile profile;
        Player player{settings};
        ProgramEditor editor{player, profile};
    };

private slots:
    void init() { forgetUserData(); }

    void linesGoInAtTheCaret()
    {
        Bench bench("forward; jump");
        bench.editor.setCaret(0);
        bench.editor.issue(Command::Shoot);
        bench.editor.issue(Command::TurnLeft);
        QCOMPARE(bench.queue(), "forward shoot turnLeft jump");
        QCOMPARE(bench.editor.caret(), 2);
    }

    void typedBlocksOpenAndClose()
    {
        Bench bench;
        for (const char* line : {"if pathAhead", "forward", "else", "turnLeft", "}", "shoot"})
            bench.editor.enterText(line);
        QCOMPARE(bench.queue(), "if pathAhead { forward } else { turnLeft } shoot");
    }

    void eachEditOfASelectionIsOneStep()
    {
        Bench bench("forward; shoot; jump");
        bench.editor.select({{1, 3}});
        bench.editor.moveSelectionBy(-1);
        QCOMPARE(bench.queue(), "shoot jump forward");
        QCOMPARE(bench.editor.selectedLines(), botProgram("shoot; jump"));
        bench.editor.wrapSelection({.kind = LineKind::Forever});
        QCOMPARE(bench.queue(), "forever { shoot jump } forward");
        QCOMPARE(bench.player.session().history().count(), 2);
        bench.player.session().history().setIndex(0);
        QCOMPARE(bench.queue(), "forward shoot jump");
    }

    void aRefusedEditChangesNothing()
    {
        Level level = levelOf("S.G");
        level.commands = {Command::Forward};
        Bench bench("forward", level);
        QVERIFY(refusalOf([&] { bench.editor.enterText("jump"); }).contains("jump"));
        QVERIFY(refusalOf([&] { bench.editor.replaceLine(0, "forwrd"); }).contains("forward"));
        QCOMPARE(bench.queue(), "forward");
        QCOMPARE(bench.player.session().history().count(), 0);
    }

    void aRecordedMacroLeavesOutWhatWasUndone()
    {
        Bench bench("jump");
        MacroRecorder recorder(bench.editor);
        recorder.begin();
        bench.editor.issue(Command::Forward);
        bench.editor.issue(Command::Shoot);
        bench.player.perform(Move::Kind::Undo);
        QCOMPARE(recorder.end(), botProgram("forward"));
    }

    void atTheTopThereIsNothingToDelete()
    {
        Bench bench("forward; jump");
        bench.editor.setCaret(-1);
        bench.editor.deleteSelection();
        bench.editor.issue(Command::Shoot);
        QCOMPARE(bench.queue(), "shoot forward jump");
    }
};

const bool programEditorTestAdded = addSuite<ProgramEditorTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ProgramEditorTest.moc"
#endif
