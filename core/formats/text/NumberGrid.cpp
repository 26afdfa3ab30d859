#include "core/formats/CommonFormats.h"

#include "core/edit/Reshape.h"

namespace mw {
namespace {

/// One line taken apart into values.
struct NumberRow {
    int number = 0;
    std::string values;
    int strangers = 0;
    std::size_t firstStranger = 0;
    bool hasHole = false;

    bool isBlank() const { return values.empty(); }
    bool isRow() const { return !isBlank() && strangers == 0; }
};

bool isGridValue(char character)
{
    return (character >= '0' && character <= '3') ||
           std::string_view("SFGEsfge").find(character) != std::string_view::npos;
}

bool partsFields(char character)
{
    return character == ',' || character == ';' || character == '\t' || character == '|';
}
bool isPadding(char character)
{
    return character == ' ' || character == '"' || character == '\'' || character == '[' || character == ']';
}

NumberRow splitRow(const TextLine& line)
{
    NumberRow row{line.number};
    std::vector<std::string_view> fields;
    const std::string_view text = line.text;
    int separators = 0;
    const auto add = [&](std::string_view field) {
        if (field.size() > 2 && zeroTail(field.substr(1)) == field.size() - 1)
            field = field.substr(0, 1);
        if ((field.size() != 1 || !isGridValue(field[0])) && row.strangers++ == 0)
            row.firstStranger = static_cast<std::size_t>(field.data() - text.data());
        row.values += field[0];
    };
    std::string_view lastField;
    for (std::size_t at = 0; at < text.size();) {
        if (partsFields(text[at]) || isPadding(text[at])) {
            separators += partsFields(text[at]) ? 1 : 0;
            ++at;
            continue;
        }
        const std::size_t first = at;
        while (at < text.size() && !partsFields(text[at]) && !isPadding(text[at]))
            ++at;
        row.hasHole |= separators > 1 && !row.isBlank();
        separators = 0;
        lastField = text.substr(first, at - first);
        add(lastField);
    }
    if (row.values.size() == 1 && row.strangers == 1) { // The values are parted by nothing.
        row = {line.number};
        for (std::size_t i = 0; i < lastField.size(); ++i)
            add(lastField.substr(i, 1));
    }
    return row;
}

bool holdsDigit(const NumberRow& row)
{
    return row.values.find_first_of("01") != std::string::npos;
}

/// The header that pandas writes: 0, 1, 2, 3 and so on.
bool isColumnNumbers(const TextLine& line, const NumberRow& row)
{
    std::vector<qint64> numbers(row.values.size());
    return numbers.size() >= 4 && readNumbers(line.text, numbers) == std::ssize(numbers) && numbers.front() == 0 &&
           std::ranges::adjacent_find(numbers, [](qint64 a, qint64 b) { return b <= a || b - 1 != a; }) ==
               numbers.end();
}

/// The rows of the grid, with what lies between them. A damaged first or last row is kept, to be reported.
std::vector<NumberRow> gridRows(const Source& source)
{
    constexpr int longestPreamble = 100;
    std::vector<NumberRow> rows;
    bool begun = false;
    for (const TextLine& line : source.lines()) {
        if (!begun && (rows.size() > longestPreamble || line.text.size() > 1000) &&
            line.text.find_first_of("01") == std::string_view::npos)
            return {};
        if (NumberRow row = splitRow(line); !row.isBlank() && (begun || !isColumnNumbers(line, row))) {
            begun |= row.isRow();
            rows.push_back(std::move(row));
        }
    }
    const auto isDigitRow = [](const NumberRow& row) { return row.isRow() && holdsDigit(row); };
    const auto count = std::ranges::count_if(rows, isDigitRow);
    // A lone number above a text maze is its title.
    if (count == 0 || (count < 3 && count * 2 < std::ssize(rows) - 1))
        return {};

    const std::size_t width = std::find_if(rows.rbegin(), rows.rend(), isDigitRow)->values.size();
    const auto belongs = [&](const NumberRow& row) {
        if (row.values.size() <= 2 && width > 3 && row.number == rows.front().number)
            return false; // The size, on a line of its own.
        const bool holdsWholeRow = width >= 3 && row.values.size() - row.strangers == width && holdsDigit(row);
        return isDigitRow(row) || holdsWholeRow ||
               (row.values.size() == width && row.strangers * 3 <= static_cast<int>(width) &&
                (holdsDigit(row) || row.isRow()));
    };
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), belongs).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, belongs));
    return rows;
}

} // namespace

std::optional<ReadMaze> readNumberGrid(Source& source)
{
    const std::vector<NumberRow> rows = gridRows(source);
    if (rows.empty())
        return std::nullopt;
    const std::size_t width = rows.front().values.size();
    checkGridSize(static_cast<qint64>(width), std::ssize(rows));

    const QString& chosenWalls = source.options().wallCharacters;
    if (!chosenWalls.isEmpty() &&
        std::ranges::none_of(std::string_view("0123"), [&](char digit) { return source.isChosenWall(digit); }))
        throw Error(Text::tr("none of the wall characters %1 is in the maze").arg(quoted(chosenWalls)));
    std::array<Cell, 256> meaning{};
    for (const unsigned char character : std::string_view("2Ss"))
        meaning[character] = cellOf(Tile::Start);
    for (const unsigned char character : std::string_view("3FGEfge"))
        meaning[character] = cellOf(Tile::Goal);
    for (const char digit : std::string_view("0123")) {
        if (chosenWalls.isEmpty() ? digit == '1' : source.isChosenWall(digit))
            meaning[static_cast<unsigned char>(digit)] = cellOf(Tile::Wall);
    }

    Grid grid({static_cast<int>(width), static_cast<int>(rows.size())});
    int y = 0;
    for (const NumberRow& row : rows) {
        if (row.strangers > 0)
            throw errorAt(row.number, static_cast<qsizetype>(row.firstStranger) + 1,
                          Text::tr("expected 0 (floor), 1 (wall), 2 or S (start), or 3 or F (goal)"));
        if (row.hasHole)
            throw errorAt(row.number, Text::tr("a cell of this row is empty"));
        if (row.values.size() != width)
            throw errorAt(row.number, Text::tr("the row has %1 cells, but line %2 has %3")
                                          .arg(row.values.size())
                                          .arg(rows.front().number)
                                          .arg(width));
        std::ranges::transform(row.values, grid.mutableRow(y++),
                               [&](char value) { return meaning[static_cast<unsigned char>(value)]; });
    }
    source.noteLinesAround(rows.front().number, rows.back().number);
    return ReadMaze(std::move(grid));
}

QByteArray writeNumberGrid(const Grid& original)
{
    const Grid grid = original.hasThinWalls() ? linesToBlocks(original) : original;
    std::string digits(tileCount, '0');
    digits[cellOf(Tile::Wall)] = '1';
    digits[cellOf(Tile::Start)] = '2';
    digits[cellOf(Tile::Goal)] = '3';
    QByteArray out(qsizetype{grid.cellCount()} * 2, ',');
    char* at = out.data();
    for (int y = 0; y < grid.height(); ++y) {
        for (const Cell cell : std::span(grid.row(y), grid.width())) {
            *at = digits[cell & tileBits];
            at += 2;
        }
        at[-1] = '\n';
    }
    return out;
}

} // namespace mw
