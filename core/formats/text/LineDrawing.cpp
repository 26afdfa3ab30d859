#include "core/formats/CommonFormats.h"

namespace mw {
namespace {

/// Where the posts stand, as the top border shows.
struct Ruler {
    std::size_t indent = 0;
    std::size_t pitch = 0;
    qint64 cells = 0;
    char post = 0;

    std::size_t column(qint64 x) const { return indent + static_cast<std::size_t>(x) * pitch; }
};

std::optional<Ruler> rulerOf(std::string_view line)
{
    const std::size_t indent = line.find_first_not_of(" \t");
    if (line.find('-') == std::string_view::npos || line[indent] == '-' || line[indent] == '|')
        return std::nullopt;
    const std::string_view border = line.substr(indent);
    const char post = border.front();
    for (std::size_t pitch = 2; pitch < std::min<std::size_t>(border.size(), 64); ++pitch) {
        bool fits = (border.size() - 1) % pitch == 0;
        for (std::size_t i = 0; fits && i < border.size(); ++i)
            fits = i % pitch == 0 ? border[i] == post : border[i] == '-' || border[i] == ' ' || border[i] == '.';
        if (fits)
            return Ruler{indent, pitch, static_cast<qint64>(border.size() / pitch), post};
    }
    return std::nullopt;
}

class DrawingReader {
public:
    DrawingReader(Source& source, const Ruler& ruler) : m_source(source), m_ruler(ruler) {}

    LineMaze read(std::span<const TextLine> lines)
    {
        const std::vector<TextLine> rows = alternatingRows(lines);
        const auto height = static_cast<int>(rows.size() / 2);
        checkGridSize(m_ruler.cells, height);
        LineMaze maze({static_cast<int>(m_ruler.cells), height});
        for (int y = 0; y <= height; ++y) {
            readPosts(rows[2 * y], y, maze);
            if (y < height)
                readCells(rows[2 * y + 1], y, maze);
        }
        if (m_unknownWalls > 0)
            m_source.note(Text::tr("Read %n unknown wall(s) as open.", nullptr, m_unknownWalls));
        if (m_strayMarks > 0)
            m_source.note(
                Text::tr("Ignored %n character(s) inside cells; only S and G are marks.", nullptr, m_strayMarks));
        m_source.noteLinesAround(rows.front().number, rows.back().number);
        return maze;
    }

private:
    static char at(const TextLine& line, std::size_t column)
    {
        return column < line.text.size() ? line.text[column] : ' ';
    }

    bool isPostRow(const TextLine& line) const
    {
        return at(line, m_ruler.column(0)) == m_ruler.post &&
               (at(line, m_ruler.column(1)) == m_ruler.post || at(line, m_ruler.column(0) + 1) == '-') &&
               line.text.find('|') == std::string_view::npos && at(line, m_ruler.column(m_ruler.cells)) == m_ruler.post;
    }

    /// A row of posts, a row of cells, and so on to the last row of posts.
    std::vector<TextLine> alternatingRows(std::span<const TextLine> lines) const
    {
        std::size_t end = lines.size();
        for (; end > 1 && !isPostRow(lines[end - 1]); --end) {
            if (at(lines[end - 1], m_ruler.indent) == '|')
                throw errorAt(lines[end - 1].number,
                              Text::tr("no whole row of posts follows these cells; is the drawing cut short?"));
        }
        std::vector<TextLine> rows;
        bool afterBlank = false;
        for (const TextLine& line : lines.first(end)) {
            if (line.text.empty()) {
                afterBlank = true;
                continue;
            }
            const bool postsDue = rows.size() % 2 == 0;
            if (postsDue && !isPostRow(line))
                throw errorAt(line.number,
                              Text::tr("expected a row of posts as wide as the first, with %1 every %2 columns")
                                  .arg(quoted(m_source.character(m_ruler.post)))
                                  .arg(m_ruler.pitch));
            if (!postsDue && isPostRow(line)) {
                // A row with no wall at all is blank, but so is the space between two drawings.
                if (!afterBlank || line.text == rows.front().text)
                    throw errorAt(line.number, Text::tr("expected a row of cells; does a second maze begin here?"));
                rows.push_back({line.number - 1, {}});
            }
            if (line.text.size() > m_ruler.column(m_ruler.cells) + 1 || line.text.find_first_of("|-") < m_ruler.indent)
                throw errorAt(line.number, Text::tr("the row is wider than the top border; is a corner post missing?"));
            rows.push_back(line);
            afterBlank = false;
        }
        return rows;
    }

    [[noreturn]] void unexpected(const TextLine& line, std::size_t column) const
    {
        throw errorAt(line.number, static_cast<qsizetype>(column) + 1,
                      Text::tr("%1 does not belong at this place in a line drawing")
                          .arg(quoted(m_source.character(at(line, column)))));
    }

    void readPosts(const TextLine& line, int y, LineMaze& maze)
    {
        const int height = maze.grid.height();
        Cell* above = y > 0 && y < height ? maze.grid.mutableRow(y - 1) : nullptr;
        for (int x = 0; x < maze.grid.width(); ++x) {
            const std::size_t first = m_ruler.column(x);
            if (at(line, first) != m_ruler.post && at(line, first) != ' ')
                unexpected(line, first);
            bool wall = false;
            bool unknown = false;
            for (std::size_t column = first + 1; column < first + m_ruler.pitch; ++column) {
                const char character = at(line, column);
                wall |= character == '-';
                unknown |= character == '.';
                if (character != '-' && character != '.' && character != ' ')
                    unexpected(line, column);
            }
            m_unknownWalls += unknown ? 1 : 0;
            if (above)
                above[x] |= wall ? wallBelow : 0;
            else if (!unknown)
                maze.setSide({x, std::min(y, height - 1)}, y == 0 ? Direction::Up : Direction::Down, wall);
        }
    }

    void readCells(const TextLine& line, int y, LineMaze& maze)
    {
        const int width = maze.grid.width();
        Cell* cells = maze.grid.mutableRow(y);
        for (int x = 0; x <= width; ++x) {
            const std::size_t first = m_ruler.column(x);
            const char edge = at(line, first);
            if (edge != '|' && edge != '.' && edge != ' ')
                unexpected(line, first);
            m_unknownWalls += edge == '.' ? 1 : 0;
            if (x > 0 && x < width)
                cells[x - 1] |= edge == '|' ? wallRight : 0;
            else if (edge == ' ')
                maze.gaps.append({std::min(x, width - 1), y});

            for (std::size_t column = first + 1; x < width && column < first + m_ruler.pitch; ++column) {
                switch (at(line, column)) {
                case ' ': break;
                case 'S':
                case 's': cells[x] = withTile(cells[x], Tile::Start); break;
                case 'G':
                case 'g': cells[x] = withTile(cells[x], Tile::Goal); break;
                case '|': unexpected(line, column);
                default: ++m_strayMarks;
                }
            }
        }
    }

    Source& m_source;
    Ruler m_ruler;
    int m_unknownWalls = 0;
    int m_strayMarks = 0;
};

} // namespace

std::optional<ReadMaze> readLineDrawing(Source& source)
{
    const std::span<const TextLine> lines = source.lines();
    const auto holdsBar = [](const TextLine& line) { return line.text.find('|') != std::string_view::npos; };
    if (std::ranges::none_of(lines, holdsBar))
        return std::nullopt;
    for (std::size_t top = 0; top < lines.size(); ++top) {
        const auto ruler = rulerOf(lines[top].text);
        if (!ruler)
            continue;
        for (const TextLine& above : lines.first(top)) {
            if (above.text.size() == lines[top].text.size() && above.text[ruler->indent] == '|')
                throw errorAt(above.number, Text::tr("these cells have no whole top border above them"));
        }
        return ReadMaze(DrawingReader(source, *ruler).read(lines.subspan(top)));
    }
    return std::nullopt;
}

QByteArray writeLineDrawing(const Grid& grid)
{
    const int width = grid.width();
    QByteArray out(qsizetype{width * 4 + 2} * (grid.height() * 2 + 1), Qt::Uninitialized);
    char* at = out.data();
    // Without a wall, and with one.
    static constexpr std::array postAndEdge{"o   ", "o---"};
    static constexpr std::array edgeAndCell{"    ", "|   "};
    const auto put = [&at](const char* four) { at = std::copy_n(four, 4, at); };
    for (int y = 0; y <= grid.height(); ++y) {
        const bool border = y == 0 || y == grid.height();
        const Cell* above = grid.row(std::max(y - 1, 0));
        for (int x = 0; x < width; ++x)
            put(postAndEdge[border || (above[x] & wallBelow) != 0]);
        at = std::copy_n("o\n", 2, at);
        if (y == grid.height())
            break;
        const Cell* cells = grid.row(y);
        for (int x = 0; x < width; ++x) {
            put(edgeAndCell[x == 0 || (cells[x - 1] & wallRight) != 0]);
            if (const Tile tile = tileOf(cells[x]); tile == Tile::Start || tile == Tile::Goal)
                at[-2] = rowOf(tile).character;
        }
        at = std::copy_n("|\n", 2, at);
    }
    return out;
}

bool suitsLineDrawing(const Grid& grid)
{
    return grid.hasThinWalls() && EnumSet<Tile>{Tile::Floor, Tile::Start, Tile::Goal}.hasAll(grid.tilesUsed());
}

bool lineDrawingSurelyHolds(const Grid& grid)
{
    return grid.tilesUsed() == EnumSet<Tile>{Tile::Floor, Tile::Start, Tile::Goal};
}

} // namespace mw
