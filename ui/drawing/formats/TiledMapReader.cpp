#include "core/base/Files.h"
#include "core/edit/Reshape.h"
#include "core/formats/Json.h"
#include "core/formats/LevelFile.h"
#include "ui/drawing/formats/TiledMap.h"
#include "ui/drawing/formats/Xml.h"

#include <QHash>
#include <QXmlStreamReader>
#include <QtEndian>
#include <zlib.h>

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

class TiledMapReader {
public:
    explicit TiledMapReader(const QByteArray& bytes) : m_xml(bytes) {}

    bool isMap() { return m_xml.readNextStartElement() && m_xml.name() == u"map"; }

    Imported read()
    {
        checkGridSize(number("width"), number("height"));
        m_grid = Grid({number("width"), number("height")});
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"properties")
                readProperties();
            else if (m_xml.name() == u"tileset")
                readTileset();
            else if (m_xml.name() == u"layer")
                readLayer();
            else if (m_xml.name() == u"group")
                throw Error(Text::tr("the Tiled map has a group of layers; ungroup them"));
            else
                m_xml.skipCurrentElement();
        }
        if (m_xml.hasError())
            throw errorAt(m_xml.lineNumber(), m_xml.errorString());
        if (!m_hasLayer)
            throw Error(Text::tr("the Tiled map has no layer of tiles"));
        checkOneStart(m_grid);
        Imported imported;
        imported.pack.levels = {level(imported.notes)};
        return imported;
    }

private:
    QString text(const char* attribute) const { return m_xml.attributes().value(QLatin1String(attribute)).toString(); }
    int number(const char* attribute) const { return text(attribute).toInt(); }

    void readProperties()
    {
        while (m_xml.readNextStartElement()) {
            const QString name = text("name");
            const QString value = text("value");
            // Tiled writes a value of several lines as the element's text.
            m_properties[name] = value + m_xml.readElementText(QXmlStreamReader::SkipChildElements);
        }
    }

    void readTileset()
    {
        if (text("name") != "Mazewright" || number("firstgid") != 1)
            throw Error(Text::tr("this Tiled map uses other tiles than Mazewright's, so its walls are not known"));
        m_tiles = std::clamp(number("tilecount"), thinWallPictures, tileCount + thinWallPictures) - thinWallPictures;
        m_xml.skipCurrentElement();
    }

    void readLayer()
    {
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"data")
                place(readNumbers());
            else
                m_xml.skipCurrentElement();
        }
    }

    /// Four bytes for each cell.
    QByteArray readNumbers()
    {
        const QString compression = text("compression");
        if (text("encoding") != "base64" || (compression != "zlib" && !compression.isEmpty()))
            throw Error(Text::tr("the Tiled map's layer format must be Base64, plain or with zlib"));
        const qsizetype size = qsizetype{m_grid.cellCount()} * 4;
        QByteArray stored = QByteArray::fromBase64(m_xml.readElementText().toLatin1());
        if (compression.isEmpty() && stored.size() == size)
            return stored;
        // Unlike qUncompress, this cannot grow past the size that the map has.
        QByteArray numbers(size, Qt::Uninitialized);
        auto unpacked = static_cast<uLongf>(size);
        const int result = ::uncompress(reinterpret_cast<Bytef*>(numbers.data()), &unpacked,
                                        reinterpret_cast<const Bytef*>(stored.constData()), stored.size());
        if (result != Z_OK || unpacked != static_cast<uLongf>(size))
            throw errorAt(m_xml.lineNumber(), Text::tr("the layer does not hold one tile for each cell"));
        return numbers;
    }

    void place(const QByteArray& numbers)
    {
        constexpr quint32 flipFlags = 0xF0000000;
        m_hasLayer = true;
        Cell* cells = m_grid.mutableCells();
        for (int index = 0; index < m_grid.cellCount(); ++index) {
            const auto stored = qFromLittleEndian<quint32>(numbers.constData() + qsizetype{index} * 4);
            const auto picture = static_cast<int>(stored & ~flipFlags);
            if (picture == 0)
                continue;
            if (picture <= m_tiles)
                cells[index] = withTile(cells[index], flippedAsStored(static_cast<Tile>(picture - 1), stored));
            else if (picture <= m_tiles + thinWallPictures && (stored & flipFlags) == 0)
                cells[index] |= (picture - m_tiles) * wallRight;
            else
                throw Error(Text::tr("the tile at %1 is unknown, or is a thin wall that was flipped")
                                .arg(positionText(m_grid.positionOf(index))));
        }
    }

    Level level(QStringList& notes) const
    {
        Level level;
        if (m_properties.contains("level")) {
            const QByteArray json = QByteArray::fromBase64(m_properties["level"].toLatin1());
            level = within(Text::tr("the property 'level'"), [&] { return readLevel(parseJsonObject(json), notes); });
        } else {
            notes.append(Text::tr("The map holds no rules, so the usual ones apply."));
        }
        // These can be changed in Tiled, but XML cannot hold every character that they may have.
        for (const auto& [name, member] : {std::pair("title", &Level::title), {"author", &Level::author}}) {
            if (m_properties[name] != fitForXml(level.*member))
                level.*member = m_properties[name];
        }
        Maze& maze = level.mazes[std::clamp<qsizetype>(m_properties["maze"].toInt(), 1, level.mazes.size()) - 1];
        maze.grid = m_grid;
        maze.facing = directionNames.find(m_properties["facing"]).value_or(maze.facing);
        return level;
    }

    QXmlStreamReader m_xml;
    QHash<QString, QString> m_properties;
    Grid m_grid;
    int m_tiles = 0;
    bool m_hasLayer = false;
};

} // namespace

std::optional<Imported> readTiledMap(Source& source)
{
    const QByteArray& bytes = source.bytes();
    if (!toUtf8(bytes.left(64)).trimmed().startsWith('<'))
        return std::nullopt;
    TiledMapReader reader(bytes);
    return reader.isMap() ? std::optional(reader.read()) : std::nullopt;
}

} // namespace mw
