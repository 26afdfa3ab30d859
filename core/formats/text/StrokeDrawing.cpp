// Reads a maze that is drawn in strokes. It finds the lattice, and asks of each edge whether a stroke lies on it.
#include "core/formats/CommonFormats.h"

#include "core/formats/Fields.h"
#include "core/formats/Table.h"
#include "core/formats/text/Strokes.h"

#include <numeric>

namespace mw {
namespace {

using Lines = std::vector<TextLine>;
constexpr std::size_t noColumn = std::string_view::npos;

/// How the rows of a drawing hold its walls.
enum class Style : std::uint8_t {
    EdgeRows,    ///< Rows of dashes and rows of bars take turns.
    Compact,     ///< Every row is one of junctions, whose arms give the bars.
    Underscores, ///< Each row has its bars, and the walls below its cells.
};

class DrawingReader {
public:
    explicit DrawingReader(Source& source) : m_source(source), m_strokes(source) {}

    std::optional<ReadMaze> read()
    {
        if (!findRows() || !findColumns())
            return std::nullopt;
        const std::vector<std::size_t> edges = findEdgeRows();
        if (edges.size() < 2)
            return std::nullopt;
        const auto height = static_cast<int>(edges.size() - 1);
        checkGridSize(m_width, height);

        LineMaze maze({m_width, height});
        for (int y = 0; y <= height; ++y) {
            readEdgeRow(m_rows[edges[y]], y, maze);
            if (y == height)
                break;
            const std::size_t last =
                m_style == Style::Underscores ? edges[y + 1] : std::max(edges[y + 1] - 1, edges[y]);
            for (std::size_t row = std::min(edges[y] + 1, last); row <= last; ++row)
                readCellRow(m_rows[row], y, row == last, maze);
        }

        if (m_unknownWalls > 0)
            m_source.note(Text::tr("Read %n unknown wall(s) as open.", nullptr, m_unknownWalls));
        m_source.noteLinesAround(m_rows.front().number, m_rows.back().number);
        ReadMaze read(std::move(maze));
        read.marks = takeMarks();
        return read;
    }

private:
    static char at(const TextLine& line, std::size_t column)
    {
        return column < line.text.size() ? line.text[column] : ' ';
    }
    std::size_t columnOf(int x) const { return m_left + static_cast<std::size_t>(x) * m_pitch; }

    bool holds(const TextLine& line, unsigned kinds) const
    {
        return std::ranges::any_of(line.text, [&](char character) { return (m_strokes.of(character) & kinds) != 0; });
    }

    bool hasUpright(const TextLine& line) const
    {
        return holds(line, Strokes::Up | Strokes::Down) && !m_strokes.isWordy(line.text);
    }
    bool hasLevel(const TextLine& line) const
    {
        return holds(line, Strokes::Left | Strokes::Right | Strokes::Underscore) && !m_strokes.isWordy(line.text);
    }

    /// A character such as `+` at the top left corner; 0 where the drawing has none.
    char post() const
    {
        const std::string_view top = m_rows.front().text;
        const char corner = top[top.find_first_not_of(" \t")];
        return m_style == Style::EdgeRows && !m_strokes.isStroke(corner) && std::ranges::count(top, corner) >= 2
                   ? corner
                   : '\0';
    }

    /// From the first line with a bar to the last, with the borders above and below them.
    bool findRows()
    {
        const Lines& lines = m_source.table().rows;
        const auto isUpright = [this](const TextLine& line) { return hasUpright(line); };
        // Some row of a drawing has an upright near its left, so a large table need not be read to be ruled out.
        const auto beginsUpright = [this](TextLine line) {
            line.text = line.text.substr(0, 200);
            return hasUpright(line);
        };
        if (std::ranges::none_of(lines, beginsUpright))
            return false;
        auto first = std::ranges::find_if(lines, isUpright);
        auto end = std::find_if(lines.rbegin(), lines.rend(), isUpright).base();

        const auto isFilled = [](const TextLine& line) { return !line.text.empty(); };
        const auto isAlike = [](const TextLine& one, const TextLine& other) {
            return one.text.size() == other.text.size() && one.text.front() == other.text.front() &&
                   one.text.front() != '-';
        };
        const auto isJunctionRow = [this](const TextLine& line) {
            return std::ranges::any_of(line.text, [this](char character) { return m_strokes.isJunction(character); });
        };
        const bool isBoxed = isJunctionRow(*first);
        for (bool isBorder = true; !isBoxed; isBorder = false) {
            const auto above = std::find_if(std::make_reverse_iterator(first), lines.rend(), isFilled);
            if (above == lines.rend() || !(isBorder ? hasLevel(*above) : isAlike(*above, *first) && hasLevel(*above)))
                break;
            first = above.base() - 1;
        }
        const bool hasUnderscores = holds(*first, Strokes::Underscore);
        for (bool isBorder = true; !isBoxed && !hasUnderscores; isBorder = false) {
            const auto below = std::find_if(end, lines.end(), isFilled);
            if (below == lines.end() || !(isBorder ? hasLevel(*below) : isAlike(*below, end[-1]) && hasLevel(*below)))
                break;
            end = below + 1;
        }

        m_rows = {first, end};
        if (std::ranges::none_of(m_rows, [this](const TextLine& line) { return hasLevel(line); }))
            return false;
        Lines filled = m_rows;
        std::erase_if(filled, [](const TextLine& line) { return line.text.empty(); });
        const bool isCompact = isBoxed && filled.size() > 1 && isJunctionRow(filled[1]);
        m_style = hasUnderscores ? Style::Underscores : isCompact ? Style::Compact : Style::EdgeRows;
        // Only in a drawing without posts can a blank line be a row of open edges.
        if (m_style != Style::EdgeRows || isBoxed || filled.size() * 2 <= m_rows.size() + 1)
            m_rows = filled;
        return true;
    }

    /// The widest pitch on which all but a slip or two of the bars and posts stand. False where that is no lattice.
    bool findColumns()
    {
        constexpr std::size_t sampledRows = 200;
        constexpr std::size_t widestCell = 64;
        const char corner = post();
        std::vector<qint64> counts;
        for (const TextLine& line :
             std::span(m_rows).first(std::min(m_rows.size(), corner != '\0' ? 9 : sampledRows))) {
            counts.resize(std::max(counts.size(), line.text.size()));
            const bool isPostRow =
                corner != '\0' && !holds(line, Strokes::Up) && (corner != '.' || &line == m_rows.data());
            for (std::size_t column = 0; column < line.text.size(); ++column) {
                const char character = line.text[column];
                counts[column] +=
                    m_strokes.isBar(character) || m_strokes.isJunction(character) || (isPostRow && character == corner)
                        ? 1
                        : 0;
            }
        }
        const auto isUsed = [](qint64 count) { return count > 0; };
        const std::string_view top = m_rows.front().text;
        m_left = corner != '\0' ? top.find(corner) : std::ranges::find_if(counts, isUsed) - counts.begin();
        const std::size_t right =
            corner != '\0' ? top.rfind(corner)
                           : std::find_if(counts.rbegin(), counts.rend(), isUsed).base() - 1 - counts.begin();
        const qint64 total = std::accumulate(counts.begin(), counts.end(), qint64{0});

        for (m_pitch = std::min(right - m_left, widestCell); m_pitch >= (m_style == Style::Compact ? 1U : 2U);
             --m_pitch) {
            qint64 onLattice = 0;
            for (std::size_t column = m_left; column < counts.size(); column += m_pitch)
                onLattice += counts[column];
            const bool hasEveryPost =
                corner == '\0' ||
                std::ranges::count(top, corner) <= static_cast<qint64>((right - m_left) / m_pitch) + 1 || corner == '.';
            if ((right - m_left) % m_pitch == 0 && (total - onLattice) * 12 <= total && hasEveryPost &&
                (corner != '\0' || m_pitch <= 3 || hasWholeEdges())) {
                m_width = static_cast<int>((right - m_left) / m_pitch);
                return true;
            }
        }
        if (corner != '\0' && std::ranges::count(top, '-') > 1 &&
            std::ranges::any_of(m_rows, [&](const TextLine& line) { return line.text.find_first_of("|-") < m_left; }))
            throw errorAt(m_rows.front().number,
                          Text::tr("the top border is narrower than the rows below it; is a corner post missing?"));
        return false;
    }

    /// On a lattice that is too coarse, some edges are drawn only in part.
    bool hasWholeEdges() const
    {
        return std::ranges::all_of(
            std::span(m_rows).first(std::min<std::size_t>(m_rows.size(), 20)), [this](const TextLine& line) {
                for (std::size_t post = m_left; post < line.text.size(); post += m_pitch) {
                    const auto strokes =
                        std::ranges::count_if(line.text.substr(post + 1, m_pitch - 1), [this](char character) {
                            return m_strokes.isDash(character) || character == '_';
                        });
                    if (strokes > 0 && static_cast<std::size_t>(strokes) + 1 < m_pitch &&
                        at(line, post + 1) + at(line, post + m_pitch - 1) != ' ' + ' ')
                        return false;
                }
                return true;
            });
    }

    bool isEdgeRow(const TextLine& line, char corner) const
    {
        if (corner != '\0' && at(line, m_left) == corner && at(line, columnOf(m_width)) == corner &&
            (corner != '.' || !holds(line, Strokes::Up)))
            return true;
        if (corner != '\0' && m_strokes.isBar(at(line, m_left)) && m_width > 1)
            return at(line, columnOf(1)) == corner && corner != '.';
        return std::ranges::any_of(line.text, [this](char character) {
            return m_strokes.isDash(character) || m_strokes.isJunction(character);
        });
    }

    /// The rows on which the horizontal lines of the lattice lie. It may add a row of cells that was blank.
    std::vector<std::size_t> findEdgeRows()
    {
        std::vector<std::size_t> edges;
        const char corner = post();
        if (m_style != Style::EdgeRows) {
            edges.resize(m_rows.size());
            std::iota(edges.begin(), edges.end(), 0);
            return edges;
        }

        if (corner != '\0')
            dropBlankRows(corner);
        if (!isEdgeRow(m_rows.front(), corner))
            throw errorAt(m_rows.front().number, Text::tr("these cells have no whole top border above them"));
        if (!isEdgeRow(m_rows.back(), corner))
            throw errorAt(m_rows.back().number,
                          Text::tr("no whole row of posts follows these cells; is the drawing cut short?"));
        std::size_t pitch = 0;
        for (std::size_t row = 1; row < m_rows.size() && (corner == '\0' || pitch == 0); ++row)
            pitch = isEdgeRow(m_rows[row], corner) || (corner == '\0' && trimmed(m_rows[row].text).empty())
                        ? std::gcd(pitch, row)
                        : pitch;

        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const bool isDue = row % std::max<std::size_t>(pitch, 2) == 0;
            const bool isEdge = isEdgeRow(m_rows[row], corner);
            if (isEdge && !isDue)
                throw errorAt(m_rows[row].number, Text::tr("expected a row of cells; does a second maze begin here?"));
            if (isDue && !isEdge && corner != '\0')
                throw errorAt(m_rows[row].number,
                              Text::tr("expected a row of posts as wide as the first, with %1 every %2 columns")
                                  .arg(quoted(m_source.token(corner)))
                                  .arg(m_pitch));
            if (isDue)
                edges.push_back(row);
        }
        return edges;
    }

    /// A row with no wall at all is blank, but so is the space between two drawings.
    void dropBlankRows(char corner)
    {
        Lines rows;
        for (const TextLine& line : m_rows) {
            if (line.text.empty())
                continue;
            const bool followsBlank = !rows.empty() && line.number > rows.back().number + 1;
            if (followsBlank && isEdgeRow(line, corner) && isEdgeRow(rows.back(), corner) &&
                line.text != rows.front().text)
                rows.push_back({line.number - 1, {}});
            rows.push_back(line);
        }
        m_rows = rows;
    }

    [[noreturn]] void unexpected(const TextLine& line, std::size_t column) const
    {
        throw errorAt(line.number, static_cast<qsizetype>(column) + 1,
                      Text::tr("%1 does not belong at this place in a line drawing")
                          .arg(quoted(m_source.token(at(line, column)))));
    }

    /// Words and arrows may stand beside the drawing, but no more of its walls.
    void checkMargins(const TextLine& line) const
    {
        const std::size_t end = std::min(columnOf(m_width) + 1, line.text.size());
        for (const std::string_view margin : {line.text.substr(0, m_left), line.text.substr(end)}) {
            const bool isArrow = margin.find_first_of("<>") != noColumn;
            if (!isArrow &&
                std::ranges::any_of(margin, [this](char character) { return m_strokes.isStroke(character); }))
                throw errorAt(line.number, Text::tr("the row is wider than the top border; is a corner post missing?"));
        }
    }

    void noteMark(char character, QPoint cell)
    {
        constexpr qsizetype mostKept = 20;
        QList<QPoint>& cells = m_marked[static_cast<unsigned char>(character)];
        const bool isEnd = std::string_view("SGsg").find(character) != noColumn;
        if ((isEnd || cells.size() < mostKept) && (cells.isEmpty() || cells.back() != cell))
            cells.append(cell);
    }

    void readEdgeRow(const TextLine& line, int y, LineMaze& maze)
    {
        checkMargins(line);
        const int height = maze.grid.height();
        Cell* above = y > 0 && y < height ? maze.grid.mutableRow(y - 1) : nullptr;
        const bool holdsCells = m_style == Style::Underscores;
        for (int x = 0; x < m_width; ++x) {
            const std::size_t first = columnOf(x);
            bool wall = m_pitch == 1 && (m_strokes.of(at(line, first)) & Strokes::Right) != 0;
            bool unknown = false;
            for (std::size_t column = first + 1; column < first + m_pitch; ++column) {
                const char character = at(line, column);
                if (m_strokes.isDash(character) || character == '_')
                    wall = true;
                else if (m_strokes.isStroke(character))
                    unexpected(line, column);
                else if (character == '.' && !holdsCells)
                    unknown = true;
                else if (character != ' ' && !above && !(holdsCells && y > 0))
                    noteMark(character, {x, std::min(y, height - 1)});
            }
            m_unknownWalls += unknown ? 1 : 0;
            if (above)
                above[x] |= wall ? wallBelow : 0;
            else if (!unknown)
                maze.setSide({x, std::min(y, height - 1)}, y == 0 ? Direction::Up : Direction::Down, wall);
        }
    }

    /// A tall cell has several such rows.
    void readCellRow(const TextLine& line, int y, bool isLast, LineMaze& maze)
    {
        checkMargins(line);
        Cell* cells = maze.grid.mutableRow(y);
        for (int x = 0; x <= m_width; ++x) {
            const std::size_t first = columnOf(x);
            const char edge = at(line, first);
            const bool isWall = (m_strokes.of(edge) & Strokes::Down) != 0;
            const bool isUnknown = edge == '.' && m_style == Style::EdgeRows;
            m_unknownWalls += isUnknown ? 1 : 0;
            if (x > 0 && x < m_width) {
                cells[x - 1] |= isWall ? wallRight : 0;
            } else if (!isWall && !isUnknown) {
                if (isLast)
                    maze.setSide({std::min(x, m_width - 1), y}, x == 0 ? Direction::Left : Direction::Right, false);
                if (edge != ' ' && edge != '.' && !m_strokes.isStroke(edge))
                    noteMark(edge, {std::min(x, m_width - 1), y});
            }

            for (std::size_t column = first + 1; x < m_width && m_style != Style::Compact && column < first + m_pitch;
                 ++column) {
                const char character = at(line, column);
                if (character == ' ' || character == '_')
                    continue;
                if (m_strokes.isBar(character))
                    unexpected(line, column);
                noteMark(character, {x, y});
            }
        }
    }

    /// What stands in many cells is a filler or a drawn solution.
    QList<EndMark> takeMarks()
    {
        QList<EndMark> known;
        QList<EndMark> unknown;
        QStringList ignored;
        for (std::size_t byte = 0; byte < m_marked.size(); ++byte) {
            const QString token = m_source.token(static_cast<char>(byte));
            const QList<QPoint>& cells = m_marked[byte];
            const bool isEnd =
                token.compare("G", Qt::CaseInsensitive) == 0 || token.compare("S", Qt::CaseInsensitive) == 0;
            const bool isArrow = QString("<>^vV↑↓←→").contains(token);
            if (!cells.isEmpty() && ((cells.size() > 1 && !isEnd) || isArrow))
                ignored.append(token);
            else
                for (const QPoint cell : cells)
                    (usualRoleOf(token) == EndMark::Role::Unknown ? unknown : known)
                        .append({cell, usualRoleOf(token), quoted(token)});
        }
        // Many signs are distances or labels, among which only S and G are sure to be ends.
        QList<EndMark> marks = known + unknown;
        if (std::ranges::count_if(m_marked, [](const QList<QPoint>& cells) { return !cells.isEmpty(); }) > 5) {
            marks.removeIf([](const EndMark& mark) { return mark.name != "'S'" && mark.name != "'G'"; });
            ignored = {"…"};
        }
        if (!ignored.isEmpty())
            m_source.note(Text::tr("Ignored what stands inside the cells: %1").arg(ignored.join(' ')));
        return marks;
    }

    Source& m_source;
    Strokes m_strokes;
    Lines m_rows;
    Style m_style = Style::EdgeRows;
    std::size_t m_left = 0;
    std::size_t m_pitch = 0;
    int m_width = 0;
    int m_unknownWalls = 0;
    std::array<QList<QPoint>, 256> m_marked; ///< The cells in which each character stands.
};

} // namespace

std::optional<ReadMaze> readLineDrawing(Source& source)
{
    // Whoever says which characters are walls has a maze of blocks in mind, unless it is plainly a drawing.
    const QString& walls = source.options().walls;
    return walls.contains('|') && walls.contains('-') ? std::nullopt : DrawingReader(source).read();
}

} // namespace mw
