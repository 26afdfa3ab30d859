// A map file of the mms simulator, in which any character on an edge is a wall.
#include "core/formats/CommonFormats.h"

#include <span>

namespace mw {
namespace {

constexpr std::size_t mapPitch = 4;

/// Whether every character is a post, fills a whole edge, or marks an end, and the border is closed.
bool keepsToMapLattice(std::span<const TextLine> lines)
{
    const std::size_t length = lines.front().text.size();
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const std::string_view line = lines[row].text;
        const bool isBorder = row == 0 || row + 1 == lines.size();
        if (line.size() != length || line.front() == ' ')
            return false;
        for (std::size_t post = 0; post + 1 < length; post += mapPitch) {
            const std::string_view inside = line.substr(post + 1, mapPitch - 1);
            const bool isWhole = inside.find(' ') == std::string_view::npos;
            const bool isBare = inside.find_first_not_of(row % 2 == 0 ? " " : " SG") == std::string_view::npos;
            if (isBorder ? !isWhole : !isBare && (row % 2 == 1 || !isWhole))
                return false;
        }
    }
    return true;
}

/// The usual strokes are for the reader of line drawings, which knows that a dot is a wall not yet seen.
bool hasOtherWalls(std::span<const TextLine> lines)
{
    std::array<bool, 256> seen{};
    for (std::size_t row = 1; row < lines.size(); ++row) {
        for (std::size_t column = row % 2 == 0 ? 2 : mapPitch; column < lines[row].text.size(); column += mapPitch)
            seen[static_cast<unsigned char>(lines[row].text[column])] = true;
    }
    seen[' '] = seen['.'] = seen['-'] = seen['|'] = false;
    return std::ranges::count(seen, true) > 0;
}

} // namespace

std::optional<ReadMaze> readMmsMap(Source& source)
{
    constexpr std::size_t mostLines = 2001;
    std::vector<TextLine> lines = source.lines().size() <= 2 * mostLines ? source.lines() : std::vector<TextLine>();
    std::erase_if(lines, [](const TextLine& line) { return line.text.empty(); });
    if (lines.size() < 5 || lines.size() % 2 == 0 || lines.front().text.size() % mapPitch != 1 ||
        lines.front().text.size() < 9 || !source.options().walls.isEmpty() || !hasOtherWalls(lines) ||
        !keepsToMapLattice(lines))
        return std::nullopt;

    checkGridSize(std::ssize(lines.front().text) / 4, std::ssize(lines) / 2);
    LineMaze maze({static_cast<int>(lines.front().text.size() / mapPitch), static_cast<int>(lines.size() / 2)});
    QList<EndMark> marks;

    forEachCell(maze.grid.rect(), [&](QPoint cell) {
        const std::string_view cells = lines[2 * cell.y() + 1].text.substr(cell.x() * mapPitch + 1, mapPitch);
        maze.grid.setThinWall(cell, Direction::Right, cells.back() != ' ');
        maze.grid.setThinWall(cell, Direction::Down, lines[2 * cell.y() + 2].text[cell.x() * mapPitch + 2] != ' ');
        if (const std::size_t mark = cells.substr(0, mapPitch - 1).find_first_not_of(' ');
            mark != std::string_view::npos)
            marks.append({cell, usualRoleOf(QChar(cells[mark])), quoted(QString(QChar(cells[mark])))});
    });
    // With marks and no posts of its own, it is block text with broad passages.
    if (lines.front().text[0] == lines.front().text[2] && !marks.isEmpty())
        return std::nullopt;
    source.note(Text::tr("Read as a map of mms, in which any character on an edge is a wall."));
    ReadMaze read(std::move(maze));
    read.marks = marks;
    return read;
}

} // namespace mw
