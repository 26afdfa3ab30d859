#include "core/base/Files.h"
#include "core/base/Random.h"
#include "core/formats/LevelFile.h"
#include "tests/bench/Bench.h"
#include "ui/files/LevelIo.h"

#include <QFileInfo>
#include <QProcess>

namespace mw::bench {

void batchJobs()
{
    Random random(1);
    QByteArray noise(4 << 20, '.');
    std::ranges::generate(noise, [&] { return random.chance(50) ? '#' : '.'; });
    writeFile("noise", noise);
    const double yardstick = timedShell("gzip -1 <noise");
    report("Yardstick", yardstick, "ms");
    for (const auto& [name, target] : {std::pair("division", 1.6),
                                       {"eller", 2.2},
                                       {"wilson", 10.6},
                                       {"prim", 4.7},
                                       {"kruskal", 9.9},
                                       {"backtracker", 2.5}})
        report(QString("Generate 2047×2047 rooms as `.txt`: ") + name,
               timedShell(QString("cli generate --size 2047x2047 --style blocks -o big.txt --algorithm ") + name) /
                   yardstick,
               "yardsticks", target);
    report("Read that text and solve it", timedShell("cli solve big.txt") / yardstick, "yardsticks", 3.2);
    timedShell("/usr/bin/time -f %M -o peak \"$0\" solve big.txt", 1);
    report("Its peak memory", readFile("peak").trimmed().toDouble() / 1024, "MiB", 88);
    report("Check it", timedShell("cli check big.txt", 1), "ms");

    for (int student = 0; student < 30; ++student) {
        makeFolder(QString("class/%1").arg(student));
        for (const Level& level : campaign().levels) {
            const QString command = commandNames(membersOf(level.commands, commandNames).front());
            const QString endless = level.controls.has(Control::Forever) ? "forever { " + command + " }"
                                                                         : "repeat 1000000 { " + command + " 1000000 }";
            writeFile(QString("class/%1/%2.bot").arg(student).arg(level.name), (random.chance(10) ? endless
                                                                                : level.maxBlocks ? level.solution
                                                                                                  : command + " 9")
                                                                                   .toUtf8());
        }
    }
    report(QString("Mark 30 students on %1 levels").arg(campaign().levels.size()),
           timedShell("cli grade campaign --programs class -o marks.csv"), "ms", 2000);
    report("30 hard puzzles as a worksheet with answers",
           timedShell("cli worksheet --count 30 --difficulty hard --answers -o sheets.pdf", 1), "ms");
}

void formats()
{
    for (const QString& ending : exportEndings()) {
        for (const int side : {16, ending == "maz" ? 32 : 4096}) {
            const bool blocks = ending == "csv" || ending == "map";
            writeFile("from.mwlevel", writeLevel(blocks ? obstacleGrid(side) : freshMaze({.rooms = {side, side}})));
            const QString job = QString(" `.%1`, %2×%2").arg(ending).arg(side);
            const int runs = side > 100 ? 1 : 3;
            const double writing = timedShell("cli convert from.mwlevel --allow-loss to." + ending, runs);
            const bool isRead = ending != "svg" && ending != "pdf" && ending != "tmx";
            report("Write" + job, writing, "ms", 0,
                   QString("%1 KiB").arg(QFileInfo("to." + ending).size() / 1024 + 1) +
                       (isRead ? QString("; read in %1 ms").arg(qRound(timedShell("cli info to." + ending, runs)))
                               : QString()));
            QFile::remove("to." + ending);
        }
    }
}

void bots()
{
    constexpr int requests = 100'000;
    writeFile("asker.py", "for _ in range(" + QByteArray::number(requests) +
                              "):\n    print('wallFront', flush=True)\n    input()\n");
    writeFile("small.mwlevel", writeLevel(freshMaze({})));
    timedShell("mkfifo there back", 1);
    const double bare =
        timed(
            [] {
                QProcess bot;
                bot.start("sh", {"-c", "python3 asker.py >there <back"});
                bot.waitForStarted();
                std::FILE* in = std::fopen("there", "r");
                std::FILE* out = std::fopen("back", "w");
                for (std::array<char, 64> line{}; std::fgets(line.data(), line.size(), in); std::fflush(out))
                    std::fputs("true\n", out);
                std::fclose(in);
                std::fclose(out);
                bot.waitForFinished();
            },
            3) *
        1000 / requests;
    report("External bot, a request",
           timedShell("cli bot small.mwlevel --seconds 100 --exec 'python3 asker.py'", 3) * 1000 / requests, "µs",
           bare * 1.5, QString("bare pipe: %1 µs").arg(bare, 0, 'f', 1));
}

} // namespace mw::bench
