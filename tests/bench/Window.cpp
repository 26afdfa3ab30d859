#include "core/base/Files.h"
#include "core/formats/LevelFile.h"
#include "tests/bench/Bench.h"
#include "tests/support/ProgramHands.h"
#include "tests/support/Support.h"
#include "ui/drawing/formats/Export.h"
#include "ui/widgets/window/MainWindow.h"

#include <QApplication>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>
#include <QThread>

namespace mw::bench {
namespace {

/// Until the X server puts its window on screen. Asking again and again would take a core from it.
double timeLaunch(const QString& program)
{
    std::vector<double> times;
    for (int run = 0; run < 7; ++run) {
        QProcess watcher;
        watcher.start("stdbuf", {"-oL", "xev", "-root", "-event", "substructure"});
        QTest::qWait(100);
        QProcess process;
        times.push_back(timed(
            [&] {
                process.start(program, {});
                for (QByteArray events; !events.contains("MapNotify"); events += watcher.readAll()) {
                    if (!watcher.waitForReadyRead(10'000))
                        qFatal("No window came from %s", qPrintable(program));
                }
            },
            1));
        watcher.kill();
        watcher.waitForFinished();
        process.kill();
        process.waitForFinished();
        QTest::qWait(100);
    }
    std::ranges::sort(times);
    return times[3];
}

/// How often any thread of a window that was left alone is scheduled in ten seconds.
int countIdleWakes()
{
    QProcess process;
    process.start(MAZEWRIGHT_BIN "/mazewright", {});
    const auto switches = [&] {
        int total = 0;
        for (const QFileInfo& thread :
             QDir(QString("/proc/%1/task").arg(process.processId())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            total += readFile(thread.filePath() + "/schedstat").split(' ').back().trimmed().toInt();
        return total;
    };
    // A wrong move makes a sound, which opens the device.
    QTest::qWait(1000);
    QProcess::execute("sh",
                      {"-c", "xdotool search --all --onlyvisible --pid $0 --name . windowfocus --sync key w Return",
                       QString::number(process.processId())});
    QTest::qWait(6000);
    if (!readFile(QString("/proc/%1/maps").arg(process.processId())).contains("libSDL2"))
        qFatal("No sound was played.");
    const int before = switches();
    QTest::qWait(10'000);
    const int wakes = switches() - before;
    process.kill();
    process.waitForFinished();
    return wakes;
}

double toScreen(const std::function<void()>& work, int runs = 21)
{
    return timed(
        [&] {
            work();
            QCoreApplication::processEvents();
        },
        runs);
}

/// The longest that the event loop was kept from turning.
double longestStall(const std::function<bool()>& done)
{
    double longest = 0;
    for (const QDeadlineTimer deadline(20'000); !done() && !deadline.hasExpired(); QThread::usleep(500))
        longest = std::max(longest, toScreen([] {}, 1));
    return longest;
}

void timePanning(MazeView& view, const QString& maze)
{
    std::vector<double> frames;
    for (int step = 0; step < 400; ++step) {
        QWheelEvent wheel({300, 300}, {}, {}, {40, step < 200 ? 120 : -120}, {},
                          step % 8 == 0 ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
        frames.push_back(toScreen(
            [&] {
                QApplication::sendEvent(view.viewport(), &wheel);
                view.redraw();
            },
            1));
    }
    std::ranges::sort(frames);
    report(QString("Frame while panning and zooming %1, 99th percentile").arg(maze), frames[395], "ms", 8);
}

void timeShapes(MainWindow& window)
{
    for (const auto& [shape, rooms] : {std::pair(ShapeKind::Hex, QSize(1000, 1000)),
                                       {ShapeKind::Triangle, {60, 30}},
                                       {ShapeKind::Circle, {180, 180}}}) {
        window.workspace().add(freshMaze({.rooms = rooms, .shape = shape}), Mode::Edit);
        delete window.workspace().widget(0);
        const QString maze = describeSize(shape, rooms);
        report("Longest stall while " + maze + " are drawn and checked",
               longestStall([&] { return window.tab().check().playtest().has_value(); }), "ms", 50);
        timePanning(window.tab().view(), maze);
    }
}

void timeEditing(MainWindow& window)
{
    report("Longest stall while 4096² is checked",
           longestStall([&] { return window.tab().check().report().has_value(); }), "ms", 50);
    timePanning(window.tab().view(), "4096²");

    window.workspace().add(Level(Grid({4096, 4096})), Mode::Edit);
    delete window.workspace().widget(0);
    MazeView& blank = window.tab().view();
    const auto key = [&](Qt::Key pressed, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&blank, pressed, modifiers);
    };
    key(Qt::Key_F);
    int fills = 0;
    report("Fill all of 4096²",
           toScreen(
               [&] {
                   key(++fills % 2 == 0 ? Qt::Key_1 : Qt::Key_2);
                   key(Qt::Key_Return);
               },
               100),
           "ms", 100);
    report("Undo that", toScreen([&] { key(Qt::Key_Z, Qt::ControlModifier); }), "ms", 100);
    report("Memory after 100 such fills", readFile("/proc/self/statm").split(' ')[1].toDouble() / 256, "MiB", 250);

    key(Qt::Key_B);
    key(Qt::Key_8);
    Properties properties = window.document().level();
    for (const QSignalBlocker quiet(window.document()), quietHistory(window.tab().history());
         window.tab().history().count() < 100'000;) {
        properties.ammo = window.tab().history().count();
        window.document().changeProperties(properties, "Change the ammo");
    }
    int row = 200;
    report("Stroke on 4096², 100,000 steps of history", toScreen([&] {
               QTest::mousePress(blank.viewport(), Qt::LeftButton, {}, {600, row += 9}, 0);
               QTest::mouseRelease(blank.viewport(), Qt::LeftButton, {}, {700, row}, 0);
           }),
           "ms", 16);
    report("Undo that", toScreen([&] { key(Qt::Key_Z, Qt::ControlModifier); }), "ms", 16);
}

void timePlay(MainWindow& window)
{
    window.workspace().add(freshMaze({}), Mode::Play);
    delete window.workspace().widget(0);
    window.program().enter(Program(1'000'000, Line::of(Command::MoveUp)));
    report("Queued key, a million lines", toScreen([&] { QTest::keyClick(&window.tab().view(), Qt::Key_A); }), "ms",
           16);
    window.settings().setSpeed({Speed::instant});
    window.player().playOrPause();
    report("Longest stall while they run", longestStall([&] { return !window.player().isLocked(); }), "ms", 50);
    int target = 0;
    report("Seek in that run", toScreen([&] {
               target = (target + 618'034) % 1'000'000;
               window.player().transport().seek(target);
           }),
           "ms", 50);

    writeFile("texts.py", "for n in range(50000):\n    print('setText', n % 16, n // 16 % 16, n)\n");
    window.player().runBot(BotSetup::suggestedFor("texts.py"));
    report("Longest stall under 50,000 `setText`",
           longestStall([&] { return window.player().bot()->status().contains("ended"); }), "ms", 50);

    window.player().takeOver();
}

void timeBlocks()
{
    Level level = freshMaze({});
    Allowance::everything().addTo(level);
    test::Desk desk(level, Mode::Play);
    desk.resize(1920, 1080);
    QTest::qWait(200);
    Random random(QRandomGenerator::global()->generate64());
    Program program = test::botProgram("def walk(n, a) { }");
    while (countBlocks(program) < 5000) {
        const Program more = test::randomCalculation(random, 12);
        program += more.mid(wholeStatements(more, {0, 1}).end);
    }
    desk.program().enter(program);
    test::ProgramHands hands(desk, ProgramView::Blocks);
    QTest::qWait(200);
    const auto middle = static_cast<int>(program.size() / 2);
    report("Pick up one of 5000 blocks", toScreen([&] { hands.lift(middle); }, 1), "ms", 16);

    // Up and down the list, and over its edges so that it scrolls. Each frame takes in the animation's step too.
    std::vector<double> frames;
    const int height = hands.list().viewport()->height();
    for (int step = 0; step < 400; ++step) {
        QThread::msleep(16);
        const int y = std::clamp(std::abs(step % 200 - 100) * height / 70 - height / 5, 2, height - 2);
        frames.push_back(toScreen([&] { hands.carryTo({80 + step % 40, y}); }, 1));
    }
    std::ranges::sort(frames);
    report("Frame while dragging it, 99th percentile", frames[395], "ms", 8);
    report("Drop it", toScreen([&] { hands.dropAt({80, height / 2}); }, 1), "ms", 16);
}

} // namespace

void windowTargets()
{
    const double tiled = timeLaunch("tiled");
    report("Launch to a visible window", timeLaunch(MAZEWRIGHT_BIN "/mazewright"), "ms", tiled / 3,
           QString("Tiled: %1 ms").arg(qRound(tiled)));
    const int wakes = countIdleWakes();
    printRow({"Idle for 10 s, after a sound", QString("%1 wakes").arg(wakes), wakes == 0 ? "0" : "0 **missed**", {}});
    MainWindow window;
    window.resize(1920, 1080);
    window.launch({}, Mode::Edit);
    window.activateWindow();
    QTest::qWait(300);
    for (const int side : {1024, 4096}) {
        const Level level = obstacleGrid(side);
        writeFile("open.mwlevel", writeLevel(level));
        Export(level, "open.tmx").write();
        const double peer = timedShell("tiled --export-map tmx open.tmx again.tmx 2>/dev/null", 1);
        const double target = side == 1024 ? 30 : 300;
        report(QString("Open %1×%1").arg(side),
               toScreen([&] { window.workspace().open("open.mwlevel", Mode::Edit); }, 1), "ms", target,
               QString("Tiled's whole process, to open and save: %1 ms").arg(qRound(peer)));
        delete window.workspace().widget(0);
        int copy = 0;
        report(QString("Save %1×%1").arg(side),
               toScreen([&] { window.document().save(QString("saved%1.mwlevel").arg(++copy)); }, 3), "ms", target);
    }
    timeEditing(window);
    timePlay(window);
    timeShapes(window);
    window.hide();
    timeBlocks();
}

} // namespace mw::bench
