#include "core/language/Python.h"
#include "core/language/Allowance.h"
#include "tests/support/Platform.h"
#include "tests/support/Support.h"
#include "ui/model/bots/BotLink.h"
#include "ui/model/bots/PythonFile.h"

#include <QDeadlineTimer>
#include <QMap>

namespace mw::test {

class PythonTest : public QObject {
    Q_OBJECT

    static QString pythonOf(const QString& text)
    {
        QStringList lines;
        for (const PythonLine& line : toPython(botProgram(text)))
            lines.append(line.text);
        return lines.mid(2).join('\n');
    }

    /// Runs it on real Python, and gives the bot as that leaves it.
    static std::pair<Protocol, BotLink::Verdict> runAsPython(const Level& level, const QString& path)
    {
        Protocol protocol(level);
        BotLink link({BotSetup::python(), "-S", path}, scratch({}),
                     [&](std::string_view line) { return protocol.handle(line); });
        for (const QDeadlineTimer deadline(60'000);
             !link.verdict() && !protocol.mouse().hasFallen() && !deadline.hasExpired();) {
            if (!link.serve())
                link.receive(std::chrono::milliseconds(20));
        }
        return {protocol, link.verdict().value_or(BotLink::Verdict{})};
    }

    static void compareWithInterpreter(const Level& level, const Program& program, const Machine& machine,
                                       const World& world)
    {
        writePythonFile(scratch("random.py"), program);
        const auto [protocol, verdict] = runAsPython(level, scratch("random.py"));
        const BotState& bot = protocol.mouse().world().bot();
        const QByteArray shown = (verdict.message + '\n' + printProgram(program)).toUtf8();
        QVERIFY2(protocol.actions() == machine.commands(), shown);
        QVERIFY2(bot.position == world.bot().position && bot.facing == world.bot().facing, shown);
        QVERIFY2(protocol.mouse().world().grid() == world.grid(), shown);
        QVERIFY2(protocol.statistics().hasReachedGoal() == (machine.outcome() == Outcome::Won), shown);
        QVERIFY2(protocol.mouse().hasFallen() == (machine.outcome() == Outcome::Fell), shown);
        QVERIFY2((verdict.end == BotEnd::Crashed) == (machine.outcome() == Outcome::Error), shown);
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_PYTHON(); }

    void thePythonIsClean()
    {
        QCOMPARE(pythonOf("steps = 0\nwhile pathAhead and not onMark { step(1) }\nturnLeft 2\n// Counts too.\ndef "
                          "step(n) { repeat n { forward }; Steps = steps / 2 }\nif atGoal { } else if 1 > 2 { x = 1 } "
                          "else { forever { # Wait.\n} }"),
                 "x = 0\n\n\n# Counts too.\ndef step(n):\n    global Steps\n    for _ in range(n):\n        "
                 "forward()\n    Steps = Steps // 2\n\n\nSteps = 0\nwhile pathAhead() and not onMark():\n    "
                 "step(1)\nfor _ in range(2):\n    turnLeft()\nif atGoal():\n    pass\nelif 1 > 2:\n    x = 1\nelse:\n "
                 "   while True:  # Wait.\n        pass");
    }

    void randomProgramsEndAlike()
    {
        Random random(16);
        QMap<Outcome, int> outcomes;
        for (int round = 0; round < 400 && !QTest::currentTestFailed(); ++round) {
            Level level = randomPuzzle(random, 5);
            Allowance::everything().addTo(level);
            const Program program = round % 4 == 0 ? randomProgram(random, 12) : randomCalculation(random, 16);
            World world(level);
            Machine machine(program);
            machine.runTo(world, 2000);
            // Python's numbers have no limit.
            if (!machine.outcome() || machine.outcome() == Outcome::Endless || machine.mishap() == Mishap::TooLarge)
                continue;
            ++outcomes[*machine.outcome()];
            compareWithInterpreter(level, program, machine, world);
        }
        for (const Outcome outcome : {Outcome::Won, Outcome::Finished, Outcome::Fell, Outcome::Error})
            QVERIFY(outcomes[outcome] >= 5);
    }

    void awkwardNamesAndDeepCallsRun()
    {
        const Program program =
            botProgram("def mark { class }; def class { and }; def and { _(9990) }; def _(None) { if none > 0 { _(none "
                       "- 1) } else { __debug__ } }; def __debug__ { x² }; def x² { x2 }; def x2 { forward }; mark 9");
        writePythonFile(scratch("names.py"), program);
        const auto [protocol, verdict] = runAsPython(levelOf("S.G.."), scratch("names.py"));
        QCOMPARE(verdict.end, BotEnd::Exited);
        QCOMPARE(protocol.actions(), 2);
    }

    void theCliWritesWhatBotRuns()
    {
        scratch("walk.mwlevel", writeLevel(levelOf("S..G")));
        QCOMPARE(runCli({"python", "-", "-o", "walk.py"}, "forever { forward }").code, 0);
        const CliResult result = runCli({"bot", "walk.mwlevel", "--exec", BotSetup::python() + " walk.py", "--json"});
        QCOMPARE(result.json()["reachedGoal"].toBool(), true);
        QCOMPARE(result.json()["ended"].toString(), "exited");
        QCOMPARE(runCli({"python", "-", "-o", "walk.py"}, "forward").code, 0);
    }

    void otherFilesAreNotReplaced()
    {
        const QString own = scratch("own/mazewright.py", "print(1)");
        const QString notes = scratch("notes.py", "print(2)");
        for (const char* output : {"own/a.py", "mazewright.py", "notes.py"})
            QCOMPARE(runCli({"python", "-", "-o", output}, "forward").code, 2);
        QCOMPARE(readFile(own) + readFile(notes), "print(1)print(2)");
        const QByteArray deep = QByteArray("forever {").repeated(21) + QByteArray(21, '}');
        QVERIFY(runCli({"python", "-", "-o", "deep.py"}, deep).error.contains("20 loops"));
    }

    void aTracebackIsShownByItsLastLine()
    {
        writePythonFile(scratch("typo.py"), {});
        scratch("typo.py", "from mazewright import *\nprint('forward')\nfoward()\n");
        const auto [protocol, verdict] = runAsPython(levelOf("S.G"), scratch("typo.py"));
        QCOMPARE(protocol.actions(), 0);
        QVERIFY2(verdict.message.startsWith("Python found an error in line 3 of typo.py: NameError"),
                 qPrintable(verdict.message));
    }
};

const bool pythonTestAdded = addSuite<PythonTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PythonTest.moc"
#endif
