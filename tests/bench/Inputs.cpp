#include "core/base/Files.h"
#include "core/base/Random.h"
#include "core/generate/Series.h"
#include "tests/bench/Bench.h"

#include <QRandomGenerator>

namespace mw::bench {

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

Level mechanismGrid(int side)
{
    Level level = obstacleGrid(side);
    Random random(QRandomGenerator::global()->generate());
    for (const char tile : std::string_view("$!+-11^>~~~~~~")) {
        QPoint cell;
        while (level.grid().tile(cell) != Tile::Floor)
            cell = {random.between(2, side - 3), random.between(2, side - 3)};
        level.grid().setTile(cell, static_cast<Tile>(tileCharacters().find(tile)));
    }
    return level;
}

Pack freshPack(int count)
{
    return {
        .levels = generateSet(
            {.rooms = {7, 5}, .seed = QRandomGenerator::global()->generate(), .puzzle = Difficulty::Medium}, count)};
}

void writeClass(const QList<Level>& levels, int students)
{
    Random random(QRandomGenerator::global()->generate());
    QDir("class").removeRecursively();
    for (int student = 0; student < students; ++student) {
        makeFolder(QString("class/%1").arg(student));
        for (const Level& level : levels) {
            const QString command = commandNames(membersOf(level.commands, commandNames).front());
            const QString endless = level.controls.has(Control::Forever) ? "forever { " + command + " }"
                                                                         : "repeat 1000000 { " + command + " 1000000 }";
            // Not writeFile, which would wait for the disk so many times.
            QFile file(QString("class/%1/%2.bot").arg(student).arg(level.name));
            if (file.open(QIODevice::WriteOnly))
                file.write((random.chance(10) ? endless : level.maxBlocks ? level.solution : command + " 9").toUtf8());
        }
    }
}

} // namespace mw::bench
