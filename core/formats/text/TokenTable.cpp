// Reads a table of tokens: block text, a spreadsheet, or an array in a program's source.
#include "core/formats/CommonFormats.h"

#include "core/formats/text/TokenGrid.h"

namespace mw {
namespace {

/// What each character means in one family of text mazes.
struct Dialect {
    ByteSet alphabet;
    TokenGrid::Meaning meaning{};

    Dialect& with(std::string_view characters, Tile tile)
    {
        alphabet |= byteSetOf(characters);
        for (const unsigned char character : characters)
            meaning[character] = cellOf(tile);
        return *this;
    }

    bool covers(const ByteSet& used) const { return (used & ~alphabet).none(); }
};

Dialect ownDialect()
{
    Dialect dialect = Dialect().with(" ", Tile::Floor);
    // The characters of later tiles mean other things in other people's mazes.
    for (const TileRow& row : tileRows) {
        if (row.fileVersion == 1)
            dialect.with(std::string_view(&row.character, 1), row.tile);
    }
    return dialect;
}

Dialect pacManDialect()
{
    return Dialect().with(" Go1234", Tile::Floor).with("%", Tile::Wall).with("P", Tile::Start).with(".", Tile::Gem);
}

/// The two families whose characters mean more than wall, floor and ends.
std::optional<ReadMaze> readByDialect(Source& source, const TokenGrid& tokens, const ByteSet& used)
{
    const std::string_view top = tokens.rows.front().text;
    const bool hasOtherWall = !used['#'] && top.size() >= 5 && tokens.rows.size() >= 3 &&
                              std::max(std::ranges::count(top, '*'), std::ranges::count(top, '%')) + 2 >= tokens.width;
    if (const Dialect own = ownDialect(); own.covers(used) && used['S'] && (used['G'] || used['*']) && !hasOtherWall) {
        if (!used['#'] && (used['*'] || used['%']))
            source.note(
                Text::tr("Read * as a gem and % as a breakable wall. If they are plain walls, say so with --wall."));
        return ReadMaze(tokens.toGrid(own.meaning));
    }
    if (Dialect pacMan = pacManDialect(); pacMan.covers(used) && used['%'] && used['P']) {
        qint64 dots = 0;
        for (const TextLine& row : tokens.rows)
            dots += std::ranges::count(row.text, '.');
        source.note(dots == 1 ? Text::tr("Read as a Pac-Man layout, with its one dot as the goal.")
                              : Text::tr("Read as a Pac-Man layout, with its dots as gems."));
        return ReadMaze(tokens.toGrid(pacMan.with(".", dots == 1 ? Tile::Goal : Tile::Gem).meaning));
    }
    return std::nullopt;
}

/// Among numbers, a cell that is missing is a slip, unless empty fields are what the floor is made of.
void checkRowsAreWhole(const TextBody& body)
{
    const auto holed = std::ranges::count_if(body.rows(), [](const TextBody::Row& row) { return row.used[' ']; });
    if (holed * 2 > std::ssize(body.rows()))
        return;
    const TextBody::Row& middle = body.rows()[body.rows().size() / 2];
    const TextBody::Row& usual = middle.text.size() == body.rows().back().text.size() ? middle : body.rows().front();
    for (const TextBody::Row& row : body.rows()) {
        if (row.used[' '])
            throw errorAt(row.number, Text::tr("a cell of this row is empty"));
        if (row.text.size() != usual.text.size())
            throw errorAt(row.number, Text::tr("the row has %1 cells, but line %2 has %3")
                                          .arg(row.text.size())
                                          .arg(usual.number)
                                          .arg(usual.text.size()));
    }
}

void noteLayout(Source& source, const TextBody& body)
{
    const Table& table = source.table();
    const std::vector<TextBody::Row>& rows = body.rows();
    if (body.wasSpaced())
        source.note(Text::tr("Read the spaces between the cells as separators."));
    if (table.hadHeadings)
        source.note(Text::tr("Left out the numbers of the rows or columns."));
    if (table.otherArrays > 0)
        source.note(
            Text::tr("Read the largest array, on line %1, and left out %n other(s).", nullptr, table.otherArrays)
                .arg(rows.front().number));
    if (table.array)
        return;

    if (const auto blank = rows.back().number - rows.front().number + 1 - std::ssize(rows);
        blank > 0 && !body.isNumeric())
        source.note(Text::tr("Skipped %n blank line(s) inside the maze.", nullptr, static_cast<int>(blank)));
    const auto isLongest = [width = body.width()](const TextBody::Row& row) { return std::ssize(row.text) == width; };
    if (rows.size() > 2 && !table.hasFields && std::ranges::count_if(rows, isLongest) == 1)
        source.note(Text::tr("Line %1 is longer than all others, so they were padded with floor.")
                        .arg(std::ranges::find_if(rows, isLongest)->number));
    for (const TextBody::Row& row : rows) {
        if (row.text.empty())
            source.note(Text::tr("Read the blank line %1 as a row of floor.").arg(row.number));
    }
    source.noteLinesAround(rows.front().number - (table.hadHeadings ? 1 : 0), rows.back().number);
}

QString textAround(Source& source, const TextBody& body)
{
    constexpr std::size_t longest = 4000;
    if (const std::optional<std::string_view> array = source.table().array) {
        const std::string_view text = source.text();
        const std::string_view before(text.data(), array->data());
        return source.decoded(before.substr(before.size() - std::min(before.size(), longest))) + '\n' +
               source.decoded(text.substr(before.size() + array->size(), longest));
    }
    QString around;
    for (const TextLine& line : source.lines()) {
        if ((line.number < body.rows().front().number || line.number > body.rows().back().number) &&
            around.size() < qsizetype{longest})
            around += source.decoded(line.text.substr(0, 200)) + '\n';
    }
    return around;
}

} // namespace

std::optional<ReadMaze> readTokenTable(Source& source)
{
    ByteSet walls = byteSetOf("#Xx");
    for (std::size_t byte = 0; byte < walls.size(); ++byte) {
        const QString token = source.token(static_cast<char>(byte));
        walls[byte] =
            source.options().walls.isEmpty() ? walls[byte] || token == "█" : source.options().walls.contains(token);
    }
    const TextBody body(source.table(), ownDialect().alphabet | pacManDialect().alphabet | byteSetOf("AEF") | walls,
                        walls | byteSetOf("%"));
    if (body.rows().empty() || body.used()[0])
        return std::nullopt;
    checkGridSize(body.width(), std::ssize(body.rows()));

    TokenGrid tokens{{body.rows().begin(), body.rows().end()}, static_cast<int>(body.width())};
    tokens.crop(source);
    const bool isChosen = !source.options().walls.isEmpty();
    std::optional<ReadMaze> maze = isChosen ? std::nullopt : readWallBits(source, tokens);
    if (!maze && body.isNumeric() && !source.options().crop)
        checkRowsAreWhole(body);
    if (!maze && !isChosen)
        maze = readByDialect(source, tokens, body.used());
    if (!maze)
        maze = weighTokens(source, tokens);
    if (!maze)
        return std::nullopt;

    noteLayout(source, body);
    maze->textAround = source.options().crop ? QString() : textAround(source, body);
    source.format = body.isNumeric() ? "number-grid" : "block-text";
    return maze;
}

} // namespace mw
