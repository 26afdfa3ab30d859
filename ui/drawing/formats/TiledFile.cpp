#include "ui/drawing/formats/TiledFile.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/formats/Fields.h"
#include "core/formats/Json.h"
#include "core/grid/Grid.h"
#include "ui/drawing/formats/PictureDecoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>
#include <QtEndian>

#include <charconv>
#include <zlib.h>
#include <zstd.h>

namespace mw {
namespace {

using Tiles = std::vector<quint32>;

/// The room for the result is fixed, so no layer can grow past the size that its map has.
bool unpack(const QByteArray& packed, const QString& compression, Tiles& tiles)
{
    const std::size_t size = tiles.size() * sizeof(quint32);
    if (compression.isEmpty())
        return static_cast<std::size_t>(packed.size()) == size && std::memcpy(tiles.data(), packed.constData(), size);
    if (compression == "zstd")
        return ZSTD_decompress(tiles.data(), size, packed.constData(), packed.size()) == size;

    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.constData()));
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<Bytef*>(tiles.data());
    stream.avail_out = size;
    const bool isWhole = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                         stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole;
}

Tiles tilesInCsv(const QByteArray& text)
{
    Tiles tiles;
    forEachField({text.constData(), static_cast<std::size_t>(text.size())},
                 Separators(", \t\r\n", Separators::Runs::CountOnce), [&](std::string_view field) {
                     if (std::from_chars(field.data(), field.data() + field.size(), tiles.emplace_back()).ec !=
                         std::errc())
                         throw Error(Text::tr("a layer holds something other than the numbers of tiles"));
                 });
    return tiles;
}

/// The part that the two kinds of file share. Each gives an element's attributes as a JSON object.
class MapBuilder {
public:
    explicit MapBuilder(const QJsonObject& map)
        : m_tileSize(numberIn(map, "tilewidth", 1), numberIn(map, "tileheight", 1))
    {
        if (const QString shape = map["orientation"].toString("orthogonal"); shape != "orthogonal")
            throw Error(Text::tr("the Tiled map is %1, and only orthogonal ones can be read").arg(quoted(shape)));
        if (map["infinite"].toVariant().toBool())
            throw Error(Text::tr("the Tiled map is infinite; untick Infinite in its properties, and save it again"));
        checkGridSize(static_cast<qint64>(numberIn(map, "width")), static_cast<qint64>(numberIn(map, "height")));
        file.size = {static_cast<int>(numberIn(map, "width")), static_cast<int>(numberIn(map, "height"))};
    }

    void addTileset(const QJsonObject& tileset)
    {
        file.tilesets.append({tileset["name"].toString(), static_cast<quint32>(numberIn(tileset, "firstgid", 1)),
                              static_cast<int>(numberIn(tileset, "tilecount"))});
    }

    void addLayer(const QString& name, Tiles tiles)
    {
        if (std::ssize(tiles) != cellCount())
            throw Error(Text::tr("the layer %1 does not hold one tile for each cell").arg(quoted(name)));
        requireRoom();
        file.layers.append({name, std::move(tiles)});
    }

    void addPackedLayer(const QString& name, const QByteArray& base64, const QString& compression)
    {
        requireRoom();
        Tiles tiles(cellCount());
        if (!unpack(QByteArray::fromBase64(base64), compression, tiles))
            tiles.clear();
        qFromLittleEndian<quint32>(tiles.data(), std::ssize(tiles), tiles.data());
        addLayer(name, std::move(tiles));
    }

    void addObject(const QJsonObject& object)
    {
        // An object that shows a tile is placed by its bottom left corner.
        const QPointF middle(numberIn(object, "x") + numberIn(object, "width") / 2,
                             numberIn(object, "y") + numberIn(object, "height") / (object.contains("gid") ? -2 : 2));
        file.objects.append(
            {object["name"].toString() + ' ' + object["type"].toString() + ' ' + object["class"].toString(),
             {middle.x() / std::max(m_tileSize.width(), 1.0), middle.y() / std::max(m_tileSize.height(), 1.0)}});
    }

    TiledFile file;

private:
    static double numberIn(const QJsonObject& object, const char* key, double otherwise = 0)
    {
        const double number = object.contains(key) ? object[key].toVariant().toDouble() : otherwise;
        return std::isfinite(number) ? std::clamp(number, key[1] == '\0' ? -1e9 : 0, 1e9) : 0;
    }

    qint64 cellCount() const { return qint64{file.size.width()} * file.size.height(); }

    void requireRoom() const
    {
        if ((file.layers.size() + 1) * cellCount() > limits::tiledCells)
            throw Error(
                Text::tr("the layers of the Tiled map have more cells than the limit of %1").arg(limits::tiledCells));
    }

    QSizeF m_tileSize;
};

QJsonObject attributesOf(const QXmlStreamReader& xml)
{
    QJsonObject object;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        object[attribute.name()] = attribute.value().toString();
    return object;
}

void readXmlLayer(QXmlStreamReader& xml, const QString& name, MapBuilder& map)
{
    const QJsonObject data = attributesOf(xml);
    if (data["encoding"] == "base64")
        return map.addPackedLayer(name, xml.readElementText().toLatin1(), data["compression"].toString());
    if (data["encoding"] == "csv")
        return map.addLayer(name, tilesInCsv(xml.readElementText().toLatin1()));
    Tiles tiles;
    for (; xml.readNextStartElement(); xml.skipCurrentElement())
        tiles.push_back(xml.attributes().value("gid").toUInt());
    map.addLayer(name, std::move(tiles));
}

TiledFile parseXmlMap(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes.trimmed());
    xml.readNextStartElement();
    MapBuilder map(attributesOf(xml));
    QString layerName;
    bool isAtTop = true; // The map's own properties come before all else.
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QJsonObject attributes = attributesOf(xml);
        isAtTop = isAtTop && xml.name() != u"layer" && xml.name() != u"objectgroup" && xml.name() != u"group";
        if (xml.name() == u"property" && isAtTop) {
            // Tiled writes a value of several lines as the element's text.
            map.file.properties[attributes["name"].toString()] =
                attributes["value"].toString() + xml.readElementText(QXmlStreamReader::SkipChildElements);
        } else if (xml.name() == u"tileset") {
            map.addTileset(attributes);
            xml.skipCurrentElement();
        } else if (xml.name() == u"layer") {
            layerName = attributes["name"].toString();
        } else if (xml.name() == u"data") {
            within(Text::tr("line %1").arg(xml.lineNumber()), [&] { readXmlLayer(xml, layerName, map); });
        } else if (xml.name() == u"object") {
            map.addObject(attributes);
        }
    }
    if (xml.hasError())
        throw errorAt(xml.lineNumber(), xml.errorString());
    return std::move(map.file);
}

void readJsonLayers(const QJsonArray& layers, MapBuilder& map)
{
    for (const QJsonValue layer : layers) {
        readJsonLayers(layer["layers"].toArray(), map);
        for (const QJsonValue object : layer["objects"].toArray())
            map.addObject(object.toObject());
        if (layer["data"].isString()) {
            map.addPackedLayer(layer["name"].toString(), layer["data"].toString().toLatin1(),
                               layer["compression"].toString());
        } else if (layer["data"].isArray()) {
            Tiles tiles;
            for (const QJsonValue tile : layer["data"].toArray())
                tiles.push_back(static_cast<quint32>(tile.toInteger()));
            map.addLayer(layer["name"].toString(), std::move(tiles));
        }
    }
}

} // namespace

std::optional<TiledFile> parseTiledFile(const QByteArray& bytes)
{
    if (xmlRootOf(bytes) == "map")
        return parseXmlMap(bytes);
    // The key comes last in such a file, and a level, which may be very large, says what it is at once.
    if (!looksLikeJsonObject(bytes) || bytes.left(200).contains("\"mazewright-") || !bytes.contains("\"tilewidth\""))
        return std::nullopt;

    const QJsonObject json = parseJsonObject(toUtf8(bytes));
    if (!json["layers"].isArray())
        return std::nullopt;
    MapBuilder map(json);
    for (const QJsonValue property : json["properties"].toArray())
        map.file.properties[property["name"].toString()] = property["value"].toVariant().toString();
    for (const QJsonValue tileset : json["tilesets"].toArray())
        map.addTileset(tileset.toObject());
    readJsonLayers(json["layers"].toArray(), map);
    return std::move(map.file);
}

} // namespace mw
