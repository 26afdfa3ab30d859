#include "core/base/Files.h"
#include "core/formats/LevelFile.h"
#include "core/solver/Solver.h"
#include "tests/bench/Bench.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/drawing/formats/Export.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/model/play/PlaySession.h"

namespace mw::bench {
namespace {

void writeInputs(const Size& size)
{
    const Level lines = freshMaze({.rooms = {size.side, size.side}});
    writeFile("lines.mwlevel", writeLevel(lines));
    writeFile("mechanisms.mwlevel", writeLevel(mechanismGrid(size.side)));
    Level blocks = obstacleGrid(size.side);
    writeFile("blocks.mwlevel", writeLevel(blocks));
    thumbnail(freshMaze({.rooms = {size.side / 2, size.side / 2}, .style = WallStyle::Blocks}).grid(),
              {size.side + 1, size.side + 1}, Look::ink())
        .save("scan.png");
    blocks.commands = {Command::Forward, Command::TurnLeft, Command::TurnRight};
    writeFile("turns.mwlevel", writeLevel(blocks));
    blocks.commands = classicCommands;
    for (const int eighth : {2, 4, 6})
        blocks.grid().setTile(QPoint(eighth, 8 - eighth) * size.side / 8, Tile::Gem);
    for (const QPoint gem : blocks.grid().positions(Tile::Gem))
        forEachCell(grown(cellRect(gem), 2),
                    [&](QPoint cell) { blocks.grid().setTile(cell, cell == gem ? Tile::Gem : Tile::Floor); });
    writeFile("gems.mwlevel", writeLevel(blocks));

    const Level small = freshMaze({});
    writeFile("small.mwlevel", writeLevel(small));
    writeFile("long.bot", QByteArray("moveUp\nmoveLeft\n").repeated(size.lines / 2));
    Program route = programOf(solve(small).commands);
    route[route.size() / 2] = Line::of(Command::Shoot);
    writeFile("slip.bot", printProgram(route).toUtf8());
    Recording recording{small};
    recording.moves = QList<Move>(size.lines / 10, {Move::Kind::Edit, 0, {0, 0, {Line::of(Command::MoveUp)}}});
    writeFile("long.mwreplay", writeRecording(recording));
    writeFile("pack.mwpack", writePack(freshPack(size.count)));
    writeClass(campaign().levels, size.count);
}

/// A name, and the arguments, in which SIDE and COUNT stand for the size's.
QList<std::pair<QString, QString>> features()
{
    QList<std::pair<QString, QString>> all;
    for (const QString& name : algorithmNames.all())
        all.append({"Generate: " + name, "generate --size SIDExSIDE -o made.mwlevel --algorithm " + name});
    all += {{"Generate, braided and in a mask", "generate --size SIDExSIDE -o made.mwlevel --braid 50 --mask disc.png"},
            {"Generate hard puzzles", "generate --difficulty hard --count COUNT -o made.mwpack"},
            {"Generate puzzles with every mechanic", "generate --tiles all --count COUNT -o made.mwpack"},
            {"Solve", "solve lines.mwlevel"},
            {"Solve with a crate, a lever, portals and ice", "solve mechanisms.mwlevel"},
            {"Draw the solution as `.png`", "convert lines.mwlevel solved.png --solution"},
            {"Solve, and write the route", "solve lines.mwlevel -o route.bot"},
            {"Solve with turns", "solve turns.mwlevel"},
            {"Solve with three gems", "solve gems.mwlevel"},
            {"Check", "check lines.mwlevel"},
            {"Check a pack", "check pack.mwpack"},
            {"Run a long program", "run small.mwlevel long.bot"},
            {"Write it as Python", "python long.bot -o long.py"},
            {"Replay", "replay long.mwreplay"},
            {"Repair a route with one wrong command", "hint small.mwlevel slip.bot"},
            {"Mark students on the course", "grade campaign --programs class -o marks.csv"},
            {"Worksheets with answers", "worksheet pack.mwpack --answers -o sheets.pdf"},
            {"A C++ bot on a pack", "bot pack.mwpack --until-goal --max-commands 300 --exec ./follower"},
            {"Copy a pack for students", "convert pack.mwpack copy.mwpack --student --force"},
            {"Read a picture from its pixels", "info scan.png"}};
    for (const QString& ending : exportEndings()) {
        const QString source = ending == "maz" ? "small" : ending == "csv" || ending == "map" ? "blocks" : "lines";
        all.append({"Write `." + ending + '`', "convert " + source + ".mwlevel --allow-loss --force to." + ending});
        if (formatToWrite(ending, Grid()).holds != Format::Holds::Drawing)
            all.append({"Read `." + ending + '`', "info to." + ending});
    }
    return all;
}

} // namespace

void cliFeatures()
{
    timedShell("c++ -O2 -o follower " MAZEWRIGHT_SOURCE "/resources/bots/wall_follower.cpp", 1);
    QImage disc(99, 99, QImage::Format_RGB32);
    forEachCell(disc.rect(), [&](QPoint pixel) {
        disc.setPixelColor(pixel, QLineF(pixel, {49, 49}).length() < 49 ? Qt::black : Qt::white);
    });
    disc.save("disc.png");

    QMap<QString, QList<double>> times;
    QMap<QString, QList<double>> peaks;
    for (const Size& size : sizes) {
        writeInputs(size);
        for (auto [name, arguments] : features()) {
            arguments.replace("SIDE", QString::number(size.side)).replace("COUNT", QString::number(size.count));
            times[name] << timedShell("cli " + arguments, &size == &sizes.back() ? 1 : 3);
            peaks[name] << lastPeakMebibytes();
        }
    }
    printHeader({"Feature", "Small, ms", "Large, ms", "Ten times, ms", "Growth", "Large, MiB", "Ten times, MiB"});
    for (const auto& [name, arguments] : features()) {
        const QList<double>& time = times[name];
        printRow({name, figure(time[0]), figure(time[1]), figure(time[2]), "×" + figure(time[2] / time[1]),
                  figure(peaks[name][1]), figure(peaks[name][2])});
    }
}

} // namespace mw::bench
