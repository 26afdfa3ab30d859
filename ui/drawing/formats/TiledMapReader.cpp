#include "core/edit/Reshape.h"
#include "core/formats/Json.h"
#include "core/formats/LevelFile.h"
#include "core/formats/MazeKeys.h"
#include "core/formats/text/TokenGrid.h"
#include "ui/drawing/formats/TiledFile.h"
#include "ui/drawing/formats/TiledMap.h"
#include "ui/drawing/formats/Xml.h"

#include <QHash>
#include <QRegularExpression>
#include <QtMath>

namespace mw {

namespace {

/// After the tiles, the tileset holds the thin walls: right, below, and both.
constexpr int thinWallPictures = 3;

/// Tiled flips a tile about its diagonal first, then from left to right, and then from top to bottom.
Tile flippedAsStored(Tile tile, quint32 stored)
{
    if ((stored & 0x20000000) != 0)
        tile = transformed(transformed(tile, Turn::Clockwise), Turn::FlipLeftRight);
    if ((stored & 0x80000000) != 0)
        tile = transformed(tile, Turn::FlipLeftRight);
    if ((stored & 0x40000000) != 0)
        tile = transformed(tile, Turn::FlipTopBottom);
    return tile;
}

Direction flippedAsStored(Direction side, quint32 stored)
{
    QPoint way = (stored & 0x20000000) != 0 ? offset(side).transposed() : offset(side);
    way = {(stored & 0x80000000) != 0 ? -way.x() : way.x(), (stored & 0x40000000) != 0 ? -way.y() : way.y()};
    return directionOf(way);
}

/// It has our name, unless it was moved to a file of its own.
std::optional<TiledFile::Tileset> ownTilesetOf(const TiledFile& map)
{
    for (const TiledFile::Tileset& tileset : map.tilesets) {
        if (tileset.name == "Mazewright")
            return tileset;
        if (tileset.name.isEmpty() && map.properties.contains("level") && map.properties.contains("facing"))
            return TiledFile::Tileset{{}, tileset.firstNumber, map.properties.value("tiles", "17").toInt()};
    }
    return std::nullopt;
}

Grid gridOfOwnMap(const TiledFile& map, const TiledFile::Tileset& tileset)
{
    const auto tiles = static_cast<quint32>(
        std::clamp(tileset.tileCount, thinWallPictures, tileCount + thinWallPictures) - thinWallPictures);
    Grid grid(map.size);
    Cell* cells = grid.mutableCells();
    for (const TiledFile::Layer& layer : map.layers) {
        for (int index = 0; index < grid.cellCount(); ++index) {
            const quint32 stored = layer.tiles[index];
            const quint32 picture = (stored & ~TiledFile::flipFlags) - tileset.firstNumber;
            if ((stored & ~TiledFile::flipFlags) == 0)
                continue;
            if (picture >= tiles + thinWallPictures)
                throw Error(
                    Text::tr("the tile at %1 is none of Mazewright's").arg(positionText(grid.positionOf(index))));
            if (picture < tiles)
                cells[index] = withTile(cells[index], flippedAsStored(static_cast<Tile>(picture), stored));
            for (int bit = 0; bit < 2 && picture >= tiles; ++bit) {
                if (((picture - tiles + 1) >> bit & 1U) != 0)
                    grid.setThinWall(grid.positionOf(index),
                                     flippedAsStored(bit == 0 ? Direction::Right : Direction::Down, stored), true);
            }
        }
    }
    checkOneStart(grid);
    return grid;
}

Level levelOfOwnMap(const TiledFile& map, Grid grid, QStringList& notes)
{
    const QHash<QString, QString>& properties = map.properties;
    Level level;
    if (properties.contains("level")) {
        const QByteArray json = QByteArray::fromBase64(properties["level"].toLatin1());
        level = within(Text::tr("the property 'level'"), [&] { return readLevel(parseJsonObject(json), notes); });
    } else {
        notes.append(Text::tr("The map holds no rules, so the usual ones apply."));
    }
    // These can be changed in Tiled, but XML cannot hold every character that they may have.
    for (const auto& [name, member] : {std::pair("title", &Level::title), {"author", &Level::author}}) {
        if (properties[name] != fitForXml(level.*member))
            level.*member = properties[name];
    }
    for (const QString& mark : properties["marks"].split(' ', Qt::SkipEmptyParts))
        grid.setMarked({mark.section(',', 0, 0).toInt(), mark.section(',', 1).toInt()}, true);
    Maze& maze = level.mazes[std::clamp<qsizetype>(properties["maze"].toInt(), 1, level.mazes.size()) - 1];
    maze.grid = std::move(grid);
    maze.facing = directionNames.find(properties["facing"]).value_or(maze.facing);
    return level;
}

bool isNamed(const QString& name, const char* words)
{
    return name.contains(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
}

/// The layers that are named as walls, where they leave the floor bare.
QList<const TiledFile::Layer*> wallLayersOf(const TiledFile& map)
{
    QList<const TiledFile::Layer*> walls;
    for (const TiledFile::Layer& layer : map.layers) {
        if (isNamed(layer.name, "wall|collid|collis|obstac|block|solid") &&
            std::ranges::count(layer.tiles, 0U) * 10 > std::ssize(layer.tiles))
            walls.append(&layer);
    }
    return walls;
}

/// Another tileset's numbers mean nothing by themselves, so they are weighed as the tokens of any table are.
ReadMaze mazeOfForeignMap(const TiledFile& map, Source& source)
{
    const QList<const TiledFile::Layer*> wallLayers =
        source.options().walls.isEmpty() ? wallLayersOf(map) : QList<const TiledFile::Layer*>();
    std::string text(map.layers.front().tiles.size(), ' ');
    QHash<quint32, char> bytes;
    for (const TiledFile::Layer& layer : map.layers) {
        for (std::size_t index = 0; index < text.size() && (wallLayers.isEmpty() || wallLayers.contains(&layer));
             ++index) {
            if (const quint32 number = layer.tiles[index] & ~TiledFile::flipFlags; number != 0)
                text[index] = !wallLayers.isEmpty()    ? '#'
                              : bytes.contains(number) ? bytes[number]
                                                       : bytes[number] = source.byteFor(QString::number(number));
        }
    }

    TokenGrid tokens{.width = map.size.width(), .followsCustom = !wallLayers.isEmpty()};
    for (int y = 0; y < map.size.height(); ++y)
        tokens.rows.push_back({y + 1, std::string_view(text).substr(std::size_t{1} * y * tokens.width, tokens.width)});
    tokens.crop(source);
    std::optional<ReadMaze> maze = weighTokens(source, tokens);
    if (!maze)
        throw Error(Text::tr("the Tiled map holds no maze: all of its tiles are alike"));
    if (!wallLayers.isEmpty())
        source.note(Text::tr("Read the layer %1 as the walls.").arg(quoted(wallLayers.front()->name)));

    QList<EndMark> named;
    for (const TiledFile::Object& object : map.objects) {
        const QPoint cell =
            QPoint(qFloor(object.place.x()), qFloor(object.place.y())) - source.tracing.origin.toPoint();
        const bool isStart =
            isNamed(object.names, "start|spawn|player|entr(y|ance)") && !isNamed(object.names, "enemy|monster");
        if ((isStart || isNamed(object.names, R"(goal|exit|finish|\bend)")) && maze->grid.tile(cell) == Tile::Floor)
            named.append(
                {cell, isStart ? EndMark::Role::Start : EndMark::Role::Goal, quoted(object.names.simplified())});
    }
    maze->marks = named.size() >= 2 ? named : maze->marks + named;
    return std::move(*maze);
}

} // namespace

std::optional<Imported> readTiledMap(Source& source)
{
    const std::optional<TiledFile> map = parseTiledFile(source.bytes());
    if (!map)
        return std::nullopt;
    if (map->layers.isEmpty())
        throw Error(Text::tr("the Tiled map has no layer of tiles"));

    Imported imported;
    if (const std::optional<TiledFile::Tileset> own = ownTilesetOf(*map)) {
        imported.pack.levels = {levelOfOwnMap(*map, gridOfOwnMap(*map, *own), imported.notes)};
        return imported;
    }
    ReadMaze maze = mazeOfForeignMap(*map, source);
    imported.notes = source.notes();
    imported.tracing = source.tracing;
    imported.pack.levels = {markEnds(std::move(maze), source.options(), imported.notes)};
    return imported;
}

} // namespace mw
