#include "core/formats/text/TokenGrid.h"

namespace mw {

std::optional<std::array<char, 2>> onlyTwoTokensOf(std::string_view row)
{
    if (row.empty())
        return std::nullopt;
    const char first = row.front();
    const char second = row[std::min(row.find_first_not_of(first), row.size() - 1)];
    std::uint8_t others = 0;
    for (const char token : row)
        others |= static_cast<std::uint8_t>((token != first) & (token != second));
    return others == 0 ? std::optional(std::array{first, second}) : std::nullopt;
}

unsigned char TokenGrid::at(QPoint cell) const
{
    const std::string_view row = rows[cell.y()].text;
    return cell.x() < std::ssize(row) ? row[cell.x()] : ' ';
}

Grid TokenGrid::toGrid(const Meaning& meaning) const
{
    Grid grid(size(), meaning[' ']);
    const auto meaningOf = [&](unsigned char token) { return meaning[token]; };
    for (int y = 0; y < grid.height(); ++y) {
        const std::string_view row = rows[y].text;
        if (const auto two = onlyTwoTokensOf(row))
            std::ranges::transform(
                row, grid.mutableRow(y),
                [first = two->front(), one = meaningOf(two->front()), other = meaningOf(two->back())](char token) {
                    return token == first ? one : other;
                });
        else
            std::ranges::transform(row, grid.mutableRow(y), meaningOf);
    }
    return grid;
}

void TokenGrid::crop(Source& source)
{
    constexpr int mostShown = 200;
    source.tracing = {};
    if (source.options().wantsTokens && width <= mostShown && rows.size() <= mostShown) {
        source.tracing.tokens.resize(std::ssize(rows));
        forEachCell({{}, size()}, [&](QPoint cell) {
            source.tracing.tokens[cell.y()].append(source.token(static_cast<char>(at(cell))));
        });
    }

    const std::optional<QRect> kept = source.options().crop;
    if (!kept)
        return;
    if (!QRect({}, size()).contains(*kept))
        throw Error(Text::tr("--crop reaches outside the table of %1×%2 cells").arg(width).arg(rows.size()));
    rows = {rows.begin() + kept->top(), rows.begin() + kept->bottom() + 1};
    for (TextLine& row : rows)
        row.text = row.text.substr(std::min<std::size_t>(kept->left(), row.text.size()), kept->width());
    width = kept->width();
    source.tracing.origin = kept->topLeft();
}

} // namespace mw
