#include "core/formats/CommonFormats.h"

#include "core/formats/LevelFile.h"
#include "core/formats/text/TextBody.h"

namespace mw {
namespace {

/// What each character means in one family of text mazes.
struct Dialect {
    ByteSet alphabet;
    std::array<Cell, 256> meaning{};

    Dialect& with(const ByteSet& characters, Tile tile)
    {
        alphabet |= characters;
        for (std::size_t byte = 0; byte < meaning.size(); ++byte)
            meaning[byte] = characters[byte] ? cellOf(tile) : meaning[byte];
        return *this;
    }
    Dialect& with(std::string_view characters, Tile tile) { return with(byteSetOf(characters), tile); }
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

Dialect commonDialect(const ByteSet& walls)
{
    Dialect dialect = Dialect()
                          .with(" .", Tile::Floor)
                          .with("SAsa", Tile::Start)
                          .with("GEFBgefb", Tile::Goal)
                          .with(walls, Tile::Wall);
    if (walls['X'] || walls['x'])
        dialect.with("Oo", Tile::Floor);
    return dialect;
}

ByteSet wallsOf(const Source& source)
{
    const bool chosen = !source.options().wallCharacters.isEmpty();
    ByteSet walls;
    for (std::size_t byte = 0; byte < walls.size(); ++byte) {
        const auto character = static_cast<char>(byte);
        walls[byte] =
            chosen ? source.isChosenWall(character) : QStringLiteral("#█Xx").contains(source.character(character));
    }
    return walls;
}

QStringList charactersIn(const Source& source, const ByteSet& set)
{
    QStringList characters;
    for (std::size_t byte = 0; byte < set.size(); ++byte) {
        if (set[byte])
            characters.append(source.character(static_cast<char>(byte)));
    }
    return characters;
}

[[noreturn]] void explainMisfit(const Source& source, const TextBody& body, const Dialect& closest)
{
    QStringList choices = charactersIn(source, (body.recurring().any() ? body.recurring() : body.used()) & body.used() &
                                                   ~byteSetOf(" SG"));
    // The first row is most often the top wall.
    const QString corner = source.character(body.rows().front().text.back());
    if (choices.removeAll(corner) > 0)
        choices.prepend(corner);
    for (const TextBody::Row& row : body.rows()) {
        const auto stranger = std::ranges::find_if(
            row.text, [&](char byte) { return !closest.alphabet[static_cast<unsigned char>(byte)]; });
        if (stranger == row.text.end())
            continue;
        const QString cause = Text::tr("it is not clear what %1 stands for; say which characters are walls with --wall")
                                  .arg(quoted(source.character(*stranger)));
        throw Ambiguity(errorAt(row.number, stranger - row.text.begin() + 1, cause).message(),
                        choices.isEmpty() ? QStringList("#") : choices);
    }
    throw Error(Text::tr("the file holds no maze: it has no walls"));
}

Dialect chooseDialect(Source& source, const TextBody& body, const ByteSet& walls)
{
    const ByteSet& used = body.used();
    Dialect common = commonDialect(walls & used);
    if (!source.options().wallCharacters.isEmpty()) {
        if ((walls & used).none())
            throw Error(
                Text::tr("none of the wall characters %1 is in the maze").arg(quoted(source.options().wallCharacters)));
        if (!common.covers(used))
            source.note(Text::tr("Read as floor: %1").arg(charactersIn(source, used & ~common.alphabet).join(' ')));
        return common;
    }
    if (const Dialect own = ownDialect(); own.covers(used) && used['S'] && (used['G'] || used['*'])) {
        if (!used['#'] && (body.recurring()['*'] || body.recurring()['%']))
            source.note(
                Text::tr("Read * as a gem and % as a breakable wall. If they are plain walls, say so with --wall."));
        return own;
    }
    if (Dialect pacMan = pacManDialect(); pacMan.covers(used) && used['%'] && used['P']) {
        qint64 dots = 0;
        for (const TextBody::Row& row : body.rows())
            dots += std::ranges::count(row.text, '.');
        source.note(dots == 1 ? Text::tr("Read as a Pac-Man layout, with its one dot as the goal.")
                              : Text::tr("Read as a Pac-Man layout, with its dots as gems."));
        return pacMan.with(".", dots == 1 ? Tile::Goal : Tile::Gem);
    }
    if (!common.covers(used) || ((walls & used).none() && !used['.']))
        explainMisfit(source, body,
                      used['S'] && used['G'] && used['#'] && !ownDialect().covers(used) ? ownDialect() : common);
    return common;
}

} // namespace

std::optional<ReadMaze> readBlockText(Source& source)
{
    const ByteSet walls = wallsOf(source);
    const TextBody body(source, ownDialect().alphabet | pacManDialect().alphabet | byteSetOf("AEF") | walls,
                        walls | byteSetOf("%"));
    constexpr std::size_t mostKindsInAMaze = 24;
    if (body.rows().empty() || body.used().count() > mostKindsInAMaze || body.used()[0])
        return std::nullopt;
    checkGridSize(body.width(), std::ssize(body.rows()));
    const Dialect dialect = chooseDialect(source, body, walls);

    if (body.wasSpaced())
        source.note(Text::tr("Read the spaces between the cells as separators."));
    if (const auto blank = body.rows().back().number - body.rows().front().number + 1 - std::ssize(body.rows());
        blank > 0)
        source.note(Text::tr("Skipped %n blank line(s) inside the maze.", nullptr, static_cast<int>(blank)));
    const auto isLongest = [width = body.width()](const TextBody::Row& row) { return std::ssize(row.text) == width; };
    if (body.rows().size() > 2 && std::ranges::count_if(body.rows(), isLongest) == 1)
        source.note(Text::tr("Line %1 is longer than all others, so they were padded with floor.")
                        .arg(std::ranges::find_if(body.rows(), isLongest)->number));

    Grid grid({static_cast<int>(body.width()), static_cast<int>(body.rows().size())});
    int y = 0;
    for (const TextBody::Row& row : body.rows()) {
        if (row.text.empty())
            source.note(Text::tr("Read the blank line %1 as a row of floor.").arg(row.number));
        std::ranges::transform(row.text, grid.mutableRow(y++),
                               [&](char byte) { return dialect.meaning[static_cast<unsigned char>(byte)]; });
    }
    source.noteLinesAround(body.rows().front().number, body.rows().back().number);
    return ReadMaze(std::move(grid));
}

QByteArray writeBlockText(const Grid& original)
{
    Grid grid = original;
    for (const TileRow& row : tileRows) {
        if (row.fileVersion > 1)
            grid.replace(row.tile, row.traits.has(Trait::StopsBot) ? Tile::Wall : Tile::Floor);
    }
    QByteArray out;
    out.reserve(qsizetype{grid.cellCount()} + grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        appendTileRow(out, grid, y);
        out += '\n';
    }
    return out;
}

bool blockTextSurelyHolds(const Grid& grid)
{
    bool isWalledIn = true;
    for (const QRect side :
         {QRect(0, 0, grid.width(), 1), QRect(0, 0, 1, grid.height()), QRect(0, grid.height() - 1, grid.width(), 1),
          QRect(grid.width() - 1, 0, 1, grid.height())})
        forEachCell(side, [&](QPoint cell) { isWalledIn &= grid.tile(cell) == Tile::Wall; });
    return isWalledIn && !grid.hasThinWalls() &&
           grid.tilesUsed() == EnumSet<Tile>{Tile::Floor, Tile::Wall, Tile::Start, Tile::Goal};
}

} // namespace mw
