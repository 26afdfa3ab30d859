#include "ui/drawing/formats/TiledMap.h"

#include "core/base/Files.h"
#include "core/formats/LevelFile.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/drawing/TileArt.h"
#include "ui/drawing/formats/Xml.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QXmlStreamWriter>

#include <span>

namespace mw {
namespace {

constexpr int tileSide = 32;
constexpr int tilesetCount = tileCount + 3; // Then the thin walls: right, below, both.

QImage tileset()
{
    const Look look = Look::light();
    QImage image(tilesetCount * tileSide, tileSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int tile = 0; tile < tileCount; ++tile)
        painter.drawImage(tile * tileSide, 0, tileImage(static_cast<Tile>(tile), tileSide, look));
    const int width = GridRenderer::thinWallWidth(tileSide);
    for (int walls = 1; walls <= 3; ++walls) {
        const int left = (tileCount + walls - 1) * tileSide;
        if ((walls & 1) != 0)
            painter.fillRect(left + tileSide - width, 0, width, tileSide, look.thinWall);
        if ((walls & 2) != 0)
            painter.fillRect(left, tileSide - width, tileSide, width, look.thinWall);
    }
    return image;
}

void open(QXmlStreamWriter& xml, const QString& element,
          std::initializer_list<std::pair<const char*, QVariant>> attributes)
{
    xml.writeStartElement(element);
    for (const auto& [name, value] : attributes)
        xml.writeAttribute(name, fitForXml(value.toString()));
}

void writeLayer(QXmlStreamWriter& xml, const Grid& grid, bool thinWalls)
{
    QByteArray numbers(qsizetype{grid.cellCount()} * 4, '\0');
    char* out = numbers.data();
    for (const Cell cell : std::span(grid.cells(), grid.cellCount())) {
        *out = static_cast<char>(!thinWalls          ? 1 + (cell & tileBits)
                                 : cell >= wallRight ? tileCount + (cell >> wallShift)
                                                     : 0);
        out += 4;
    }
    open(xml, "layer",
         {{"id", thinWalls ? 2 : 1},
          {"name", thinWalls ? "Thin walls" : "Tiles"},
          {"width", grid.width()},
          {"height", grid.height()}});
    open(xml, "data", {{"encoding", "base64"}, {"compression", "zlib"}});
    xml.writeCharacters(
        QString::fromLatin1(qCompress(numbers, 1).sliced(4).toBase64())); // Less Qt's own length in front.
    xml.writeEndElement();
    xml.writeEndElement();
}

QString tilesetPath(const QString& mapPath)
{
    const QFileInfo map(mapPath);
    return map.dir().filePath(map.completeBaseName() + "-tiles.png");
}

bool isTileset(const QString& path)
{
    const QSize size = QImageReader(path, "png").size();
    constexpr int fewestTiles = 17;
    return size.height() == tileSide && size.width() % tileSide == 0 && size.width() >= fewestTiles * tileSide;
}

void writeTileset(QIODevice& out)
{
    tileset().save(&out, "png");
}

} // namespace

const Companion tiledTileset{tilesetPath, isTileset, writeTileset};

void writeTiledMap(QIODevice& out, const ExportRequest& request, const Task&)
{
    const Level& level = request.level;
    const int maze = request.options.maze;
    Level rest = withoutSolution(level);
    rest.mazes[maze].grid = Grid({1, 1});
    const QString pictureName = QFileInfo(tilesetPath(request.path)).fileName();
    const Grid& grid = level.mazes[maze].grid;
    QStringList marks;
    for (const QPoint cell : grid.marks())
        marks.append(positionText(cell));

    QXmlStreamWriter xml(&out);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    open(xml, "map",
         {{"version", "1.8"},
          {"orientation", "orthogonal"},
          {"renderorder", "right-down"},
          {"width", grid.width()},
          {"height", grid.height()},
          {"tilewidth", tileSide},
          {"tileheight", tileSide},
          {"nextlayerid", 3},
          {"nextobjectid", 1}});
    open(xml, "properties", {});
    for (const auto& [name, value] : {std::pair("title", level.title),
                                      {"author", level.author},
                                      {"facing", directionNames(level.mazes[maze].facing)},
                                      {"maze", QString::number(maze + 1)},
                                      {"marks", marks.join(' ')},
                                      {"tiles", QString::number(tilesetCount)},
                                      {"level", QString::fromLatin1(writeLevel(rest).toBase64())}}) {
        open(xml, "property", {{"name", name}, {"value", value}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    open(xml, "tileset",
         {{"firstgid", 1},
          {"name", "Mazewright"},
          {"tilewidth", tileSide},
          {"tileheight", tileSide},
          {"tilecount", tilesetCount},
          {"columns", tilesetCount}});
    open(xml, "image", {{"source", "./" + pictureName}, {"width", tilesetCount * tileSide}, {"height", tileSide}});
    xml.writeEndElement();
    xml.writeEndElement();
    writeLayer(xml, grid, false);
    if (grid.hasThinWalls())
        writeLayer(xml, grid, true);
    xml.writeEndDocument();
}

} // namespace mw
