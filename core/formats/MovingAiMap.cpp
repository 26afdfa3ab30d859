#include "core/formats/CommonFormats.h"

#include "core/edit/Reshape.h"

#include <QRegularExpression>

namespace mw {
namespace {

struct MapHeader {
    qint64 width = -1;
    qint64 height = -1;
    int lastLine = 0;
};

MapHeader readMapHeader(const Source& source)
{
    static const QRegularExpression size(R"(^(width|height)\s+(\d+)$)");
    MapHeader header;
    source.forEachLine([&](const TextLine& line) {
        const QString text =
            QString::fromLatin1(line.text.data(), std::min<qsizetype>(line.text.size(), 60)).trimmed().toLower();
        if (const auto match = size.match(text); match.hasMatch())
            (match.captured(1) == "width" ? header.width : header.height) = match.captured(2).left(18).toLongLong();
        if (text == "map" && header.width >= 0 && header.height >= 0)
            header.lastLine = line.number;
        return header.lastLine == 0 && line.number < 30;
    });
    return header;
}

} // namespace

std::optional<ReadMaze> readMovingAiMap(Source& source)
{
    const MapHeader header = readMapHeader(source);
    if (header.lastLine == 0)
        return std::nullopt;
    checkGridSize(header.width, header.height);

    constexpr Cell unknown = 0x80;
    std::array<Cell, 256> meaning{};
    meaning.fill(unknown);
    for (const unsigned char character : std::string_view(".GSgs"))
        meaning[character] = cellOf(Tile::Floor);
    for (const unsigned char character : std::string_view("@OTWotw"))
        meaning[character] = cellOf(Tile::Wall);
    const auto meaningOf = [&](char character) { return meaning[static_cast<unsigned char>(character)]; };

    Grid grid({static_cast<int>(header.width), static_cast<int>(header.height)});
    bool hasWater = false;
    int y = 0;
    for (const TextLine& line : source.lines()) {
        if (line.number <= header.lastLine || line.text.empty())
            continue;
        const auto stranger = std::ranges::find(line.text, unknown, meaningOf);
        if (y == grid.height()) {
            if (stranger == line.text.end())
                throw errorAt(line.number,
                              Text::tr("the map has more rows than the header's height of %1").arg(header.height));
            continue;
        }
        if (stranger != line.text.end())
            throw errorAt(line.number, stranger - line.text.begin() + 1,
                          Text::tr("unknown character %1").arg(quoted(source.token(*stranger))));
        if (std::ssize(line.text) != header.width)
            throw errorAt(
                line.number,
                Text::tr("the row has %1 cells, but the header's width is %2").arg(line.text.size()).arg(header.width));
        hasWater = hasWater || line.text.find('W') != std::string_view::npos;
        std::ranges::transform(line.text, grid.mutableRow(y++), meaningOf);
    }
    if (y < grid.height())
        throw Error(Text::tr("the map has %n row(s), but the header's height is %1", nullptr, y).arg(header.height));
    if (hasWater)
        source.note(Text::tr("Water, which cannot be entered from land, was read as wall."));
    return ReadMaze(std::move(grid));
}

QByteArray writeMovingAiMap(const Grid& original)
{
    const Grid grid = original.hasThinWalls() ? linesToBlocks(original) : original;
    QByteArray out = QString("type octile\nheight %1\nwidth %2\nmap\n").arg(grid.height()).arg(grid.width()).toLatin1();
    out.reserve(out.size() + grid.cellCount() + grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        out.resize(out.size() + grid.width());
        std::transform(grid.row(y), grid.row(y + 1), out.end() - grid.width(),
                       [](Cell cell) { return tileOf(cell) == Tile::Wall ? '@' : '.'; });
        out += '\n';
    }
    return out;
}

} // namespace mw
