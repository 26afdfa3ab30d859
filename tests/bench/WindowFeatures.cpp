#include "core/teaching/WorkFile.h"
#include "tests/bench/Bench.h"
#include "tests/support/Desk.h"
#include "ui/model/play/Demonstration.h"

#include <QClipboard>
#include <QSpinBox>

namespace mw::bench {
namespace {

using test::Desk;

/// Long enough for the Stopwatch to see the event loop run.
void letWindowAnswer()
{
    QCoreApplication::processEvents();
    QThread::usleep(1000);
    QCoreApplication::processEvents();
}

/// Times each feature until it is done and drawn, and notes the longest that the event loop stood still meanwhile.
class Stopwatch {
public:
    void time(
        const QString& name, const std::function<void()>& work, const std::function<bool()>& done = [] { return true; })
    {
        QElapsedTimer sinceBeat;
        double stall = 0;
        const auto beat = [&] {
            stall = std::max(stall, static_cast<double>(sinceBeat.nsecsElapsed()) / 1e6);
            sinceBeat.start();
        };
        QTimer heart;
        QObject::connect(&heart, &QTimer::timeout, &heart, beat);
        heart.setTimerType(Qt::PreciseTimer);
        heart.start(1);

        sinceBeat.start();
        const double total = timed(
            [&] {
                work();
                for (const QDeadlineTimer deadline(60'000); QCoreApplication::processEvents(), !done();
                     QThread::usleep(300)) {
                    if (deadline.hasExpired())
                        qFatal("Never done: %s", qPrintable(name));
                }
            },
            1);
        beat();

        if (!m_names.contains(name))
            m_names.append(name);
        m_times[name].append(total);
        m_stalls[name].append(stall);
    }

    void print() const
    {
        printHeader({"Feature", "Small, ms", "Large, ms", "Its longest stall, of 16 ms", "Ten times, ms",
                     "Its longest stall, of 50 ms"});
        const auto judged = [](double stall, double target) {
            return figure(stall) + (stall > target ? " **missed**" : "");
        };
        for (const QString& name : m_names)
            printRow({name, figure(m_times[name][0]), figure(m_times[name][1]), judged(m_stalls[name][1], 16),
                      figure(m_times[name][2]), judged(m_stalls[name][2], 50)});
    }

private:
    QStringList m_names;
    QHash<QString, QList<double>> m_times;
    QHash<QString, QList<double>> m_stalls;
};

/// As from a real mouse, whose events come one by one with a paint after each.
void dragSlowly(Desk& desk, QPoint from, QPoint to)
{
    for (const auto& [type, cell] :
         {std::pair(QEvent::MouseButtonPress, from), {QEvent::MouseMove, to}, {QEvent::MouseButtonRelease, to}}) {
        desk.mouse(type, Squares::centre(cell));
        letWindowAnswer();
    }
}

void timeEditFeatures(Desk& desk, Stopwatch& watch, const Size& size)
{
    const auto choose = [&](const QString& name, const QString& id) { watch.time(name, [&] { desk.choose(id); }); };
    const auto isChecked = [&] { return desk.tab().check().report().has_value(); };
    writeFile("lines.mwlevel", writeLevel(freshMaze({.rooms = {size.side, size.side}})));
    watch.time("Open a maze", [&] { desk.workspace().open("lines.mwlevel", Mode::Edit); });
    watch.time(
        "Check it", [] {}, isChecked);
    for (const auto& [name, id] : {std::pair("Show the solution", "view.solution"),
                                   {"Show distances", "view.distances"},
                                   {"Show dead ends", "view.deadEnds"}}) {
        watch.time(
            name, [&, action = id] { desk.choose(action); }, [&] { return !desk.tab().check().isShading(); });
        desk.choose(id);
    }
    choose("Change the colours", "view.dark");
    for (const auto& [name, id] : {std::pair("Brush", "brush"),
                                   {"Thin wall", "thinWall"},
                                   {"Line", "line"},
                                   {"Rectangle", "rectangle"},
                                   {"Filled rectangle", "filledRectangle"},
                                   {"Carve", "carve"},
                                   {"Chalk", "chalk"},
                                   {"Eraser", "eraser"}}) {
        desk.choose(QString("tool.") + id);
        watch.time(name + QString(", corner to corner"), [&] {
            dragSlowly(desk, {1, 1}, {size.side - 2, size.side - 2});
        });
        desk.choose("edit.undo");
    }
    desk.choose("tool.select");
    desk.editor().select({0, 0, size.side - 1, size.side - 1});
    choose("Copy nearly all", "edit.copy");
    watch.time("Move it", [&] { dragSlowly(desk, {1, 1}, {2, 2}); });
    choose("Crop to it", "maze.crop");
    watch.time("Paste it", [&] {
        desk.choose("edit.paste");
        letWindowAnswer();
        desk.press(test::key::enter);
    });
    desk.tab().history().setIndex(0);
    desk.editor().select({});
    choose("Flip", "turn.flipLeftRight");
    choose("Rotate", "turn.right");
    choose("Undo that", "edit.undo");
    choose("Add a border", "maze.border");
    choose("Trim, with nothing to cut", "maze.trim");
    desk.answer({"Resize"});
    desk.inspect = [&](const QDialog& dialog) {
        for (QSpinBox* box : dialog.findChildren<QSpinBox*>())
            box->setValue(size.side / 2 - 1);
    };
    choose("Resize to half", "maze.resize");
    choose("Thin walls to blocks", "maze.blocks");
    choose("Blocks to thin walls", "maze.lines");
    desk.tab().history().setIndex(0);
    desk.answer({"Generate"});
    desk.inspect = [&](const QDialog& dialog) {
        for (QSpinBox* box : dialog.findChildren<QSpinBox*>().mid(0, 2))
            box->setValue(size.side);
    };
    choose("Generate", "maze.generate");
    desk.inspect = [](QDialog&) {};
    choose("Save", "file.save");
    choose("Copy as a picture", "edit.copyPicture");
    QGuiApplication::clipboard()->clear();
    desk.answer({"Export…", QDir::current().filePath(QString("%1.png").arg(size.side))});
    choose("Export a PNG", "file.export");
}

void timePlayFeatures(Desk& desk, Stopwatch& watch, const Size& size)
{
    const auto choose = [&](const QString& name, const QString& id, const std::function<bool()>& done) {
        watch.time(
            name, [&] { desk.choose(id); }, done);
    };
    const auto says = [&](const char* text) { return [&desk, text] { return desk.banner().contains(text); }; };
    const auto wins = [&] { return !desk.verdict().isEmpty(); };
    const auto now = [] { return true; };
    choose("Go to Play", "mode.play", now);
    watch.time(
        "Find par", [] {}, [&] { return !desk.tab().referee().parText().isEmpty(); });
    choose("Hint", "bot.hint", says("Next"));
    watch.time(
        "Click the goal",
        [&] {
            desk.drag({{size.side - 1, size.side - 1}});
        },
        [&] { return !desk.player().game().queue().isEmpty(); });
    choose("Run that route to its win", "bot.run", wins);
    choose("Undo the run", "edit.undo", now);
    choose("Watch the best win", "bot.best",
           [&] { return desk.player().isWatching() && !desk.player().transport().isPlaying(); });
    watch.time("Seek in it", [&] { desk.player().transport().seek(desk.player().transport().length() / 2); });
    choose("Close its tab", "file.close", now);
    choose("Restart", "bot.restart", now);
    choose("Autopilot", "pilot.solver", wins);

    desk.workspace().add(freshMaze({}), Mode::Play);
    writeFile("long.bot", "repeat 2 {\n" + QByteArray("moveUp\nmoveLeft\n").repeated(size.lines / 2) + "}\n");
    watch.time("Open a long program", [&] { desk.workspace().open("long.bot", Mode::Play); });
    choose("Add a line", "command.moveUp", now);
    choose("Show it as blocks", "program.blocks", now);
    choose("Add a block", "command.moveUp", now);
    choose("Show it as Python", "program.python", now);
    desk.choose("program.terminal");
    choose("Select it all", "edit.selectAll", now);
    choose("Cut it", "edit.cut", now);
    choose("Paste the program", "edit.paste", now);
    choose("Begin to step", "bot.step", [&] { return desk.player().session().isRunning(); });
    choose("Step", "bot.step", now);
    choose("Step back", "bot.stepBack", now);
    choose("Stop", "bot.stop", now);
    desk.answer({QDir::current().filePath(QString("%1.bot").arg(size.lines))});
    choose("Save the program", "file.saveProgram", now);
    choose("Close that tab", "file.close", now);
}

void timePuzzleFeatures(Desk& desk, Stopwatch& watch, const Size& size)
{
    Level level = mechanismGrid(size.side);
    // Three steps to the right lead to a checkpoint with no way back.
    level.grid().setTile({2, 0}, Tile::OneWayRight);
    level.grid().setTile({3, 0}, Tile::Checkpoint);
    level.grid().setTile({4, 0}, Tile::Wall);
    level.grid().setTile({3, 1}, Tile::Wall);
    const LiveCheck& check = desk.workspace().add(level, Mode::Edit).check();
    watch.time(
        "Check a maze with every mechanic", [] {}, [&] { return check.report() && !check.isStillChecking(); });
    watch.time(
        "Playtest it", [] {}, [&] { return check.playtest().has_value(); });
    desk.choose("symmetry.quarterTurn");
    desk.choose("tool.brush");
    watch.time("Brush with quarter turns", [&] { dragSlowly(desk, {1, 3}, {size.side - 2, size.side - 4}); });
    desk.choose("symmetry.quarterTurn");
    desk.choose("edit.undo");
    watch.time("Play from a cell", [&] { desk.tab().playFrom({1, 0}); });
    desk.choose("file.close");
}

void timeShapeFeatures(Desk& desk, Stopwatch& watch, const Size& size)
{
    const int side = size.side * limits::shapedSide / limits::side + 8 * (size.side < 100 ? 1 : 0);
    for (const ShapeKind shape : {ShapeKind::Hex, ShapeKind::Triangle, ShapeKind::Circle}) {
        const int rows = shape == ShapeKind::Circle ? std::min(side / 2, limits::rings) : side;
        const auto named = [&](const char* feature) { return shapeWord(shape) + ": " + feature; };
        const QString file = QString("%1-%2.mwlevel").arg(shapeNames(shape)).arg(side);
        writeFile(file, writeLevel(freshMaze({.rooms = {side, rows}, .shape = shape})));
        watch.time(
            named("open and check"), [&] { desk.workspace().open(file, Mode::Edit); },
            [&] { return desk.tab().check().report().has_value(); });
        watch.time(
            named("show distances"), [&] { desk.choose("view.distances"); },
            [&] { return !desk.tab().check().isShading(); });
        desk.choose("view.distances");
        desk.choose("tool.brush");
        watch.time(named("brush"), [&] { dragSlowly(desk, {2, 2}, {rows - 2, rows - 2}); });
        watch.time(named("undo"), [&] { desk.choose("edit.undo"); });
        watch.time(named("go to Play"), [&] { desk.choose("mode.play"); });
        desk.choose("file.close");
    }
}

void timeClassFeatures(Desk& desk, Stopwatch& watch, const Size& size)
{
    const auto choose = [&](const QString& name, const QString& id) { watch.time(name, [&] { desk.choose(id); }); };
    const Pack pack = freshPack(size.count);
    writeFile("pack.mwpack", writePack(pack));
    watch.time("Open a pack", [&] { desk.workspace().open("pack.mwpack", Mode::Edit); });
    choose("Next level", "go.nextLevel");
    choose("Move a level", "pack.moveUp");
    choose("Open and close the map", "go.map");
    choose("Check all levels", "class.check");
    desk.answer({"Save as PDF…", QDir::current().filePath(QString("%1.pdf").arg(size.count))});
    choose("Save worksheets", "file.print");
    writeClass(pack.levels, 30);
    desk.answer({QDir::current().filePath("class")});
    choose("Mark 30 students", "class.mark");

    const Progress progress = desk.profile().progress();
    for (const Level& level : pack.levels) {
        const Program route = programOf(solve(level).commands);
        progress.offer(contentId(level), {.stars = 3, .program = printProgram(route)}, recordingOfRun(level, route));
    }
    const QString handed = QDir::current().filePath(QString("handed%1").arg(size.count));
    makeFolder(handed);
    desk.answer({"Ann", handed});
    watch.time(
        "Hand in a win of each level", [&] { desk.choose("class.export"); },
        [&] { return desk.banner().contains("Ann.mwwork"); });
    StudentWork work = parseFile(handed + "/Ann.mwwork", readWork);
    for (int student = 1; student < 30; ++student) {
        work.student = work.owner = QString::number(student);
        writeFile(handed + '/' + work.student + ".mwwork", writeWork(work));
    }
    desk.answer({handed});
    choose("Mark 30 such files", "class.mark");
}

} // namespace

void windowFeatures()
{
    Stopwatch watch;
    for (const Size& size : sizes) {
        Desk desk;
        desk.resize(1920, 1080);
        QTest::qWait(200);
        timeEditFeatures(desk, watch, size);
        timePlayFeatures(desk, watch, size);
        timePuzzleFeatures(desk, watch, size);
        timeShapeFeatures(desk, watch, size);
        timeClassFeatures(desk, watch, size);
    }
    watch.print();
}

} // namespace mw::bench
