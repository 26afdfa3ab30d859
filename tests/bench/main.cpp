#include "tests/bench/Bench.h"

#include "core/base/Random.h"
#include "ui/files/LevelIo.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace mw::bench {

double timed(const std::function<void()>& work, int runs)
{
    std::vector<double> times;
    for (QElapsedTimer clock; std::ssize(times) < runs;) {
        clock.start();
        work();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double timedShell(const QString& command, int runs)
{
    const QString line = (command.startsWith("cli ") ? "exec \"$0\" " + command.mid(4) : command) + " >>output";
    return timed(
        [&] {
            if (const int code = QProcess::execute("sh", {"-c", line, MAZEWRIGHT_BIN "/mazewright-cli"});
                code != 0 && code != 1)
                qFatal("Failed: %s", qPrintable(command));
        },
        runs);
}

void report(const QString& job, double value, const QString& unit, double target, const QString& note)
{
    const auto figure = [](double number) { return QString::number(number, 'f', number < 20 ? 1 : 0); };
    const QString verdict = target > 0 ? figure(target) + (value <= target ? "" : " **missed**") : QString();
    std::puts(qPrintable(QStringList({"", job, figure(value) + ' ' + unit, verdict, note, ""}).join(" | ").trimmed()));
    std::fflush(stdout);
}

Level freshMaze(Recipe recipe)
{
    recipe.seed = QRandomGenerator::global()->generate();
    return *generate(recipe);
}

Level obstacleGrid(int side)
{
    Random random(QRandomGenerator::global()->generate());
    Level level(Grid({side, side}));
    forEachCell(level.grid().rect(), [&](QPoint cell) {
        if (random.chance(25) && std::min(cell.manhattanLength(), 2 * side - cell.manhattanLength()) > side / 100 + 3)
            level.grid().setTile(cell, Tile::Wall);
    });
    level.grid().setTile({0, 0}, Tile::Start);
    level.grid().setTile({side - 1, side - 1}, Tile::Goal);
    return level;
}

} // namespace mw::bench

int main(int argc, char** argv)
{
    using namespace mw::bench;
    const QTemporaryDir folder;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, folder.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Mazewright");
    QDir::setCurrent(folder.path());
    mw::installTranslations();
    std::puts("| Job | Measured | Target | Note |\n|---|---|---|---|");
    for (const auto& [name, run] : {std::pair("window", &window),
                                    {"batch", batchJobs},
                                    {"search", searches},
                                    {"solver", solvers},
                                    {"bots", bots},
                                    {"formats", formats}}) {
        if (argc == 1 || QApplication::arguments().contains(name))
            run();
    }
}
