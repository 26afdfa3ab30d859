#include "core/language/Allowance.h"
#include "tests/support/Desk.h"
#include "tests/support/Keys.h"
#include "tests/support/Platform.h"
#include "tests/support/ProgramHands.h"
#include "tests/support/Support.h"
#include "ui/widgets/program/BlockWords.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QMouseEvent>
#include <QPushButton>

namespace mw::test {

class ProgramViewsTest : public QObject {
    Q_OBJECT

    static Level openLevel()
    {
        Level level = levelOf("S.%O. ....G");
        Allowance::everything().addTo(level);
        return level;
    }

    static void editAtRandom(Desk& desk, ProgramHands& hands, Random& random)
    {
        const Program program = desk.program().queue();
        const auto size = static_cast<int>(program.size());
        const int row = size > 0 ? random.below(size) : 0;
        const int kind = size == 0 ? 0 : random.below(16);
        if (kind < 5) {
            const QList<Offer> offers = desk.program().offersAt(desk.program().caret().value_or(-1)).statements();
            const Offer offer = random.chance(70) ? random.pick(offers.mid(commandCount, 12))
                                                  : random.pick(offers.mid(0, commandCount));
            hands.add(labelOf(offer).words);
        } else if (const QList<Part> parts = partsOf(program[row]); kind < 10 && !parts.isEmpty()) {
            hands.clickPart(row, random.pick(parts));
            QVERIFY(hands.picker());
            // A digit needs OK after it, and More another choice.
            for (int clicks = 0; clicks < 3 && hands.picker(); ++clicks) {
                QList<QPushButton*> buttons = hands.picker()->findChildren<QPushButton*>();
                buttons.removeIf([](const QPushButton* button) { return !button->isVisible(); });
                if (!buttons.isEmpty())
                    QTest::mouseClick(random.pick(buttons), Qt::LeftButton);
            }
            if (hands.picker())
                QTest::mouseClick(hands.picker(), Qt::LeftButton, {}, {-20, -20});
        } else if (kind < 11) {
            hands.clickLine(row);
        } else if (kind < 13) {
            const RowRange lifted = wholeStatements(program, {row, row + 1});
            const int target = program[lifted.first].kind == LineKind::Def ? 0 : random.below(size + 1);
            hands.clickLine(lifted.first);
            hands.lift(lifted.first);
            random.chance(20) ? hands.dropOutside()
                              : hands.dropBefore(target >= lifted.first && target < lifted.end ? lifted.end : target);
        } else if (kind == 13) {
            desk.clickButton("Wrap in…");
            hands.choose({random.pick(QStringList{"repeat", "while", "if"})});
        } else if (kind == 14) {
            desk.clickButton(random.chance(10) ? "Clear" : "Delete");
        } else {
            desk.choose(random.chance(70) ? "edit.undo" : "edit.redo");
        }
        if (hands.picker())
            hands.picker()->close();
        QCoreApplication::processEvents();
    }

    /// The program after each edit, and then the name and the program of each step of the history.
    static QStringList storyOf(int seed, const std::function<ProgramView(int)>& viewAt)
    {
        Desk desk(openLevel(), Mode::Play);
        Random random(seed);
        QStringList story;
        for (int step = 0; step < 80 && !QTest::currentTestFailed(); ++step) {
            ProgramHands hands(desk, viewAt(step));
            editAtRandom(desk, hands, random);
            const Program& queue = desk.program().queue();
            story.append(parseLines(printProgram(queue)).lines == queue ? desk.queue() : "unreadable");
        }
        QUndoStack& history = desk.player().session().history();
        for (; history.canUndo(); history.undo())
            story.append(history.undoText() + ": " + desk.queue());
        return story << desk.queue();
    }

    static void addViews()
    {
        QTest::addColumn<int>("view");
        QTest::newRow("terminal") << static_cast<int>(ProgramView::Terminal);
        QTest::newRow("blocks") << static_cast<int>(ProgramView::Blocks);
    }

    static ProgramView testedView()
    {
        QFETCH(int, view);
        return static_cast<ProgramView>(view);
    }

private slots:
    void theSameEditsGiveTheSameProgramAndHistory()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            const QStringList typed = storyOf(seed, [](int) { return ProgramView::Terminal; });
            QVERIFY(typed.size() > 110 && !typed.contains("unreadable") && typed.back().isEmpty());
            QCOMPARE(storyOf(seed, [](int) { return ProgramView::Blocks; }), typed);
            QCOMPARE(
                storyOf(seed, [](int step) { return step % 3 == 0 ? ProgramView::Blocks : ProgramView::Terminal; }),
                typed);
        }
    }

    void partsChangeInPlace_data() { addViews(); }
    void partsChangeInPlace()
    {
        Desk desk(openLevel(), Mode::Play);
        ProgramHands hands(desk, testedView());
        desk.program().enter(botProgram("def walk { forward 2 } steps = 0; repeat 8 { walk } if pathAhead { }"));
        hands.clickPart(4, {Part::Count});
        hands.choose({"9", "OK"});
        hands.clickPart(1, {Part::Count});
        hands.choose({"+", "OK"});
        hands.clickPart(0, {Part::Name});
        hands.choose({"explore"});
        hands.clickPart(0, {Part::Shape});
        hands.choose({"an input"});
        hands.clickPart(5, {Part::Term});
        hands.choose({"steps"});
        hands.clickPart(3, {Part::Name});
        hands.choose({"turns"});
        hands.clickPart(7, {Part::Term});
        hands.choose({"or …"});
        hands.clickPart(7, {Part::Term, 0});
        hands.choose({"not"});
        hands.clickPart(7, {Part::Shape});
        hands.choose({"else"});
        QCOMPARE(desk.queue(), "def explore(n) { forward 3 } turns = 0 repeat 9 { explore(turns) } if not (pathAhead "
                               "or pathLeft) { } else { }");
        hands.clickPart(7, {Part::Term, 3});
        hands.choose({"this part"});
        QVERIFY(desk.queue().endsWith("if not pathLeft { } else { }"));
    }

    void addingNeverWraps_data() { addViews(); }
    void addingNeverWraps()
    {
        Desk desk(openLevel(), Mode::Play);
        ProgramHands hands(desk, testedView());
        desk.press(key::forward, key::jump, key::selectAll);
        hands.add("forever");
        QCOMPARE(desk.queue(), "forward jump forever { }");
        hands.clickLine(1);
        desk.clickButton("Wrap in…");
        hands.choose({"repeat"});
        QTest::mouseClick(hands.list().viewport(), Qt::LeftButton, {}, {200, 2});
        hands.add("shoot");
        QCOMPARE(desk.queue(), "shoot forward repeat 3 { jump } forever { }");
        desk.clickButton("Clear");
        QCOMPARE(desk.queue(), "");
    }

    void aRefusedNameSaysWhyAndChangesNothing()
    {
        Desk desk(openLevel(), Mode::Play);
        ProgramHands hands(desk, ProgramView::Terminal);
        desk.program().enter(botProgram("def walk { } steps = 0"));
        hands.clickPart(0, {Part::Name});
        for (const char* name : {"two words", "forward", "Steps"}) {
            hands.picker()->findChild<QLineEdit*>()->setText(name);
            hands.choose({"OK"});
            QVERIFY(hands.picker() && !hands.picker()->accessibleDescription().isEmpty());
        }
        QTest::keyClick(hands.picker(), Qt::Key_Escape);
        QCOMPARE(desk.queue(), "def walk { } steps = 0");
    }

    void theViewChangesDuringARun()
    {
        Desk desk(openLevel(), Mode::Play);
        desk.program().enter(botProgram("def f(n) { steps = n + 1; forward } repeat 2 { f(4) }"));
        desk.press(key::step, key::step, key::step);
        for (const char* view : {"Blocks", "Python", "Terminal"}) {
            desk.clickButton(view);
            QVERIFY(desk.player().playback().isPaused());
            QCOMPARE(desk.tab().listing().litRow(), 2);
        }
        const auto texts = [&](const QString& name) {
            return static_cast<QStringListModel*>(desk.named<QListView>(name)->model())->stringList();
        };
        QCOMPARE(texts("Variables"), (QStringList{"n = 4", "steps = 5"}));
        QCOMPARE(texts("Calls, newest first"), QStringList{"1. f(4), from line 6"});
        QVERIFY(texts("The program in Python").contains("    f(4)"));
        QCOMPARE(desk.tab().listing().noteOn(4).text, "1/2");
    }

    void whatNeverRunsIsPointedOut_data() { addViews(); }
    void whatNeverRunsIsPointedOut()
    {
        Desk desk(openLevel(), Mode::Play);
        const ProgramHands hands(desk, testedView());
        desk.program().enter(botProgram("def f { } forever { } jump"));
        const auto spoken = [&](int row) {
            return QAccessible::queryAccessibleInterface(&hands.list())
                ->tableInterface()
                ->cellAt(row, 0)
                ->text(QAccessible::Name);
        };
        QVERIFY(spoken(0).endsWith("never used"));
        QCOMPARE(spoken(4), "jump, never runs");
    }

    void continuingInPythonRunsTheSavedFile()
    {
        Desk desk(levelOf("S..G"), Mode::Play);
        desk.program().enter(botProgram("forever { forward }"));
        desk.clickButton("Python");
        desk.press(key::copy);
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("while True:\n    forward()\n"));
        SKIP_WITHOUT_PYTHON();
        desk.answer({scratch("my walk.py")});
        desk.clickButton("Continue in Python");
        QTRY_VERIFY_WITH_TIMEOUT(
            desk.player().bot() && desk.player().bot()->status().contains("after reaching the goal"), 20'000);
        QCOMPARE(desk.queue(), "forever { forward }");
    }

    void aMonkeyWithAMouseBreaksNothing_data() { addViews(); }
    void aMonkeyWithAMouseBreaksNothing()
    {
        Random random(qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_SEED"));
        Desk desk(openLevel(), Mode::Play);
        const ProgramHands hands(desk, testedView());
        desk.program().enter(randomCalculation(random, 10));
        QList<QWidget*> targets{hands.list().viewport(), hands.list().viewport()};
        if (testedView() == ProgramView::Blocks)
            targets.append(desk.named<QListWidget>("Blocks to add")->viewport());
        const QStringList actions{"edit.undo", "edit.undo",   "edit.redo", "edit.delete", "bot.step",       "bot.stop",
                                  "bot.stop",  "bot.restart", "line.up",   "line.edit",   "command.forward"};
        for (int left = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_EVENTS"), 3000); left > 0; --left) {
            QWidget* target = random.pick(targets);
            const QPoint place(random.between(-10, 260), random.between(-10, target->height() + 10));
            const QEvent::Type type =
                random.pick(std::array{QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseMove,
                                       QEvent::MouseButtonRelease, QEvent::MouseButtonDblClick});
            QMouseEvent event(type, place, target->mapToGlobal(place), Qt::LeftButton, Qt::LeftButton,
                              random.chance(5) ? Qt::ShiftModifier : Qt::NoModifier);
            QCoreApplication::sendEvent(target, &event);
            if (random.chance(10))
                desk.choose(random.pick(actions));
            if (QWidget* popup = hands.picker(); popup && !popup->findChildren<QPushButton*>().isEmpty())
                random.pick(popup->findChildren<QPushButton*>())->click();
            if (left % 4 == 0)
                QTest::qWait(0);
        }
        QCOMPARE(parseLines(printProgram(desk.program().queue())).lines, desk.program().queue());
        QVERIFY(!findStructureFault(desk.program().queue()));
    }
};

const bool programViewsTestAdded = addSuite<ProgramViewsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ProgramViewsTest.moc"
#endif
