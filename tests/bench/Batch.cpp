#include "core/base/Files.h"
#include "core/base/Random.h"
#include "core/formats/LevelFile.h"
#include "tests/bench/Bench.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/model/document/BuiltIn.h"

#include <QPainter>

#include <QProcess>

namespace mw::bench {

double timeYardstick()
{
    Random random(1);
    QByteArray noise(4 << 20, '.');
    std::ranges::generate(noise, [&] { return random.chance(50) ? '#' : '.'; });
    writeFile("noise", noise);
    const double yardstick = timedShell("gzip -1 <noise");
    report("Yardstick", yardstick, "ms");
    return yardstick;
}

void batchTargets()
{
    const double yardstick = timeYardstick();
    for (const auto& [name, target] : {std::pair("division", 0.8),
                                       {"eller", 1.1},
                                       {"wilson", 3.0},
                                       {"prim", 2.3},
                                       {"kruskal", 4.9},
                                       {"backtracker", 1.7}})
        report(QString("Generate 2047×2047 rooms as `.txt`: ") + name,
               timedShell(QString("cli generate --size 2047x2047 --style blocks -o big.txt --algorithm ") + name) /
                   yardstick,
               "yardsticks", target);
    report("Read that text and solve it", timedShell("cli solve big.txt") / yardstick, "yardsticks", 1.6);
    report("Its peak memory", lastPeakMebibytes(), "MiB", 88);
    const QImage drawing =
        thumbnail(freshMaze({.rooms = {30, 30}, .style = WallStyle::Blocks}).grid(), {1830, 1830}, Look::ink());
    QImage scan(2000, 2000, QImage::Format_RGB32);
    for (const int degrees : {0, 2}) {
        scan.fill(Qt::white);
        {
            QPainter painter(&scan);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.translate(scan.rect().center());
            painter.rotate(degrees);
            painter.drawImage(-drawing.rect().center(), drawing);
        }
        const QString file = degrees == 0 ? "scan.png" : "scan.jpg";
        scan.save(file);
        report(degrees == 0 ? "Read a picture of 4 megapixels" : "The same as a JPEG, turned by 2°",
               timedShell("cli info " + file), "ms", 300);
    }
    report("Generate a contest maze with a trap", timedShell("cli generate --contest --trap -o trap.txt"), "ms");
    writeClass(campaign().levels, 30);
    report(QString("Mark 30 students on %1 levels").arg(campaign().levels.size()),
           timedShell("cli grade campaign --programs class -o marks.csv"), "ms", 2000);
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
