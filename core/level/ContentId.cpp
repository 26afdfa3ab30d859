#include "core/level/Level.h"

#include <QCache>
#include <QCryptographicHash>

#include <charconv>
#include <mutex>

namespace mw {
namespace {

/// Ids were first made from cells that had four bits of tile, with the thin walls above them.
void hashCells(QCryptographicHash& hash, const Grid& grid)
{
    std::vector<Cell> row(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        std::transform(grid.row(y), grid.row(y + 1), row.begin(), [](Cell given) {
            // In play, paper is a wall. A maze in a mask had walls there when it was first filed.
            const Cell cell = tileOf(given) == Tile::Paper ? withTile(given, Tile::Wall) : given;
            return static_cast<Cell>((cell & 0x0F) | (cell & wallBits) >> 2 | (cell & 0x30) << 2);
        });
        hash.addData(QByteArrayView(row.data(), grid.width()));
    }
}

/// Stored progress is filed under the hash of this, so what it gives, and how, must stay as it is.
template <class AddText, class AddCells, class AddSet>
void describePlay(const Level& level, const AddText& addText, const AddCells& addCells, const AddSet& addSet)
{
    addText(QString("%1;%2;%3;%4")
                .arg(namesOf(level.commands, commandNames).join(','), namesOf(level.controls, controlNames).join(','))
                .arg(level.ammo.value_or(-1))
                .arg(level.maxBlocks.value_or(-1))
                .toUtf8());
    for (const Maze& maze : level.mazes.first(level.playedMazes())) {
        addText(QString(";%1;%2;%3;")
                    .arg(maze.grid.width())
                    .arg(maze.grid.height())
                    .arg(directionNames(maze.facing))
                    .toUtf8());
        addCells(maze.grid);
        if (!maze.grid.shape().isSquare())
            addText(";shape " + shapeNames(maze.grid.shape().kind()).toUtf8());
        addSet(";wall ", maze.grid.thirdWalls());
        addSet(";mark ", maze.grid.chalk());
    }
    if (level.conditions != classicConditions)
        addText(";conditions " + namesOf(level.conditions, conditionNames).join(',').toUtf8());
    if (level.oneRun && !level.maxBlocks)
        addText(";oneRun");
    if (level.isPrediction())
        addText(";predict " + level.teaching.starter.toUtf8());
}

void hashSet(QCryptographicHash& hash, std::string_view label, const CellSet& cells)
{
    // A maze of hexagons has a wall here for every other cell, so no text is allocated for each.
    std::array<char, 32> text{};
    char* const digits = std::ranges::copy(label, text.data()).out;
    for (const int index : cells.between(0, std::numeric_limits<int>::max()))
        hash.addData(QByteArrayView(text.data(), std::to_chars(digits, text.data() + text.size(), index).ptr));
}

QString workOutId(const Level& level)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    describePlay(
        level, [&](const QByteArray& text) { hash.addData(text); }, [&](const Grid& grid) { hashCells(hash, grid); },
        [&](const char* label, const CellSet& cells) { hashSet(hash, label, cells); });
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

// MD5 takes 30 ms on the largest maze, so the ids of large levels are remembered under a quicker hash.
QString contentId(const Level& level)
{
    constexpr int fewestCellsRemembered = 1 << 18;
    if (level.grid().cellCount() < fewestCellsRemembered)
        return workOutId(level);
    QByteArray key;
    const std::size_t seed = QHashSeed::globalSeed();
    const auto addNumber = [&](std::size_t number) { key += QByteArray::number(qulonglong{number}) + ';'; };
    describePlay(
        level, [&](const QByteArray& text) { key += text; },
        [&](const Grid& grid) { addNumber(qHashBits(grid.cells(), grid.cellCount(), seed)); },
        [&](const char*, const CellSet& cells) { addNumber(cells.hash(seed)); });
    static std::mutex mutex;
    static QCache<QByteArray, QString> recent(16);
    if (const std::lock_guard lock(mutex); recent.contains(key))
        return *recent[key];
    QString id = workOutId(level);
    const std::lock_guard lock(mutex);
    recent.insert(key, new QString(id));
    return id;
}

} // namespace mw
