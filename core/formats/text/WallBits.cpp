#include "core/formats/SideTable.h"
#include "core/formats/text/TokenGrid.h"

namespace mw {
namespace {

/// How a table of numbers is laid over a maze.
struct BitLayout {
    enum class Order : std::uint8_t { RowsFromTop, ColumnsFromBottom, RowsFromBottom };

    std::array<int, 4> bitOfSide{0, 1, 2, 3}; ///< For each Direction.
    Order order = Order::RowsFromTop;
    bool marksOpenings = false;
};

class BitTable {
public:
    BitTable(const TokenGrid& tokens, const std::array<int, 256>& values, const BitLayout& layout)
        : m_tokens(tokens), m_values(values), m_layout(layout)
    {
    }

    QRect rect() const
    {
        return {{},
                m_layout.order == BitLayout::Order::ColumnsFromBottom ? m_tokens.size().transposed() : m_tokens.size()};
    }

    unsigned wallsOf(QPoint cell) const
    {
        const QPoint fromBottom(cell.x(), rect().bottom() - cell.y());
        const QPoint place = m_layout.order == BitLayout::Order::RowsFromTop      ? cell
                             : m_layout.order == BitLayout::Order::RowsFromBottom ? fromBottom
                                                                                  : fromBottom.transposed();
        unsigned walls = 0;
        for (int side = 0; side < 4; ++side)
            walls |= static_cast<unsigned>(m_values[m_tokens.at(place)] >> m_layout.bitOfSide[side] & 1) << side;
        return m_layout.marksOpenings ? ~walls & 15U : walls;
    }

    /// Whether the border is closed but for a few gaps, and all neighbours agree on the walls between them.
    bool isConsistent() const
    {
        const auto has = [this](QPoint cell, Direction side) {
            return (wallsOf(cell) >> static_cast<int>(side) & 1U) != 0;
        };
        int gaps = 0;
        for (int y = 0; y < rect().height(); ++y) {
            for (int x = 0; x < rect().width(); ++x) {
                for (const Direction side : directions) {
                    const QPoint beyond = QPoint(x, y) + offset(side);
                    gaps += !rect().contains(beyond) && !has({x, y}, side) ? 1 : 0;
                    if (gaps > 4 || (rect().contains(beyond) && has({x, y}, side) != has(beyond, opposite(side))))
                        return false;
                }
            }
        }
        return true;
    }

private:
    const TokenGrid& m_tokens;
    const std::array<int, 256>& m_values;
    BitLayout m_layout;
};

/// Nothing unless every token is a number, and they differ enough to be more than wall, floor and two ends.
std::optional<std::array<int, 256>> numbersIn(const Source& source, const TokenGrid& tokens)
{
    constexpr std::size_t sampledRows = 50;
    ByteSet used;
    for (std::size_t y = 0; y < tokens.rows.size() && (y < sampledRows || used.count() >= 5); ++y)
        used |= byteSetOf(tokens.rows[y].text);
    if (used.count() < 5)
        return std::nullopt;

    std::array<int, 256> values{};
    for (int byte = 0; byte < 256; ++byte) {
        const QString token = source.token(static_cast<char>(byte));
        const bool isHex = token.size() == 1 || token.startsWith("0x", Qt::CaseInsensitive) ||
                           (token.size() == 2 && token.startsWith('0'));
        bool isNumber = true;
        values[byte] = used[byte] ? token.toInt(&isNumber, isHex ? 16 : 10) : 0;
        if (!isNumber || values[byte] < 0 || values[byte] > 255)
            return std::nullopt;
    }
    return values;
}

/// Micromouse custom first, in each order of the cells, and then any other use of the four bits.
QList<BitLayout> likelyLayouts()
{
    using enum BitLayout::Order;
    QList<BitLayout> layouts{{.order = ColumnsFromBottom}, {.order = RowsFromBottom}};
    BitLayout layout;
    do {
        for (const bool marksOpenings : {false, true})
            layouts.append({layout.bitOfSide, RowsFromTop, marksOpenings});
    } while (std::ranges::next_permutation(layout.bitOfSide).found);
    return layouts;
}

} // namespace

std::optional<ReadMaze> readWallBits(Source& source, const TokenGrid& tokens)
{
    const auto values = numbersIn(source, tokens);
    for (const BitLayout& layout : values ? likelyLayouts() : QList<BitLayout>()) {
        const BitTable table(tokens, *values, layout);
        if (!table.isConsistent())
            continue;
        SideTable sides(table.rect().size());
        forEachCell(table.rect(), [&](QPoint cell) { sides.give(cell, table.wallsOf(cell)); });
        source.note(Text::tr("Read each number as the four walls of a cell."));
        source.tracing = {};
        return ReadMaze(sides.toMaze(source));
    }
    return std::nullopt;
}

} // namespace mw
