#include "core/formats/text/TokenGrid.h"

namespace mw {

unsigned char TokenGrid::at(QPoint cell) const
{
    const std::string_view row = rows[cell.y()].text;
    return cell.x() < std::ssize(row) ? row[cell.x()] : ' ';
}

Grid TokenGrid::toGrid(const Meaning& meaning) const
{
    Grid grid(size(), meaning[' ']);
    for (int y = 0; y < grid.height(); ++y)
        std::ranges::transform(rows[y].text, grid.mutableRow(y), [&](unsigned char token) { return meaning[token]; });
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
