#include "tests/bench/Bench.h"

#include "core/base/Files.h"
#include "tests/support/Sandbox.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/model/settings/Language.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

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
    const QString line =
        (command.startsWith("cli ") ? "exec /usr/bin/time -qf %M -o peak \"$0\" " + command.mid(4) : command) +
        " >output";
    return timed(
        [&] {
            if (const int code = QProcess::execute("sh", {"-c", line, MAZEWRIGHT_BIN "/mazewright-cli"});
                code != 0 && code != 1)
                qFatal("Failed: %s", qPrintable(command));
        },
        runs);
}

double lastPeakMebibytes()
{
    return readFile("peak").trimmed().toDouble() / 1024;
}

QString figure(double number)
{
    return QString::number(number, 'f', number < 20 ? 1 : 0);
}

void printRow(const QStringList& cells)
{
    std::puts(qPrintable("| " + cells.join(" | ") + " |"));
    std::fflush(stdout);
}

void printHeader(const QStringList& cells)
{
    std::puts("");
    printRow(cells);
    std::puts(qPrintable(QString("|---").repeated(cells.size()) + '|'));
}

void report(const QString& job, double value, const QString& unit, double target, const QString& note)
{
    const QString verdict = target > 0 ? figure(target) + (value <= target ? "" : " **missed**") : QString();
    printRow({job, figure(value) + ' ' + unit, verdict, note});
}

} // namespace mw::bench

int main(int argc, char** argv)
{
    using namespace mw::bench;

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Mazewright");
    QDir::setCurrent(mw::test::sandboxFolder());
    mw::useLanguage("en");
    for (const auto& [name, run] : {std::pair("window", &windowTargets),
                                    {"batch", batchTargets},
                                    {"shapes", shapesAndBooks},
                                    {"search", searches},
                                    {"solver", solvers},
                                    {"puzzles", puzzles},
                                    {"hints", hints},
                                    {"bots", bots},
                                    {"cli-features", cliFeatures},
                                    {"window-features", windowFeatures}}) {
        if (argc > 1 && !QApplication::arguments().contains(name))
            continue;
        if (!QByteArray(name).endsWith("features"))
            printHeader({"Job", "Measured", "Target", "Note"});
        run();
    }
}
