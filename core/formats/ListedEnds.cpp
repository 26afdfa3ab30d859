#include "core/formats/ListedEnds.h"

#include "core/formats/Fields.h"

#include <QRegularExpression>

namespace mw {
namespace {

/// Two numbers, in the order of the file.
struct NumberPair {
    QPoint numbers;
    QString firstName; ///< Such as "x" or "row"; mostly empty.
};

std::optional<NumberPair> pairAfter(const QString& words, const QString& text)
{
    const QRegularExpression pattern(
        R"(\b(?:)" + words +
            R"()[_ ]?(?:pos\w*|point|cell|node|coord\w*|location)?[^\w\n]{1,4}(?:new )?(?:(?:Point|Cell|int)\W{1,5})?\W{0,20}?)"
            R"((?:(x|y|row|col\w*|r|c)\W{1,5})?(\d{1,4})\W{1,20}(?:(?:x|y|row|col\w*|r|c)\W{1,5})?(\d{1,4})\b(?!\s*,\s*\d))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return NumberPair{{match.captured(2).toInt(), match.captured(3).toInt()}, match.captured(1).toLower()};
}

/// Of lines that hold nothing but numbers. The size of the maze is no position.
QList<NumberPair> barePairsIn(const QString& text, QSize size)
{
    QList<NumberPair> pairs;
    for (const QString& line : text.split('\n')) {
        std::array<qint64, 6> numbers{};
        const int count = readNumbers(line.trimmed().toStdString(), numbers);
        for (int index = 0; count % 2 == 0 && index < count; index += 2)
            pairs.append(
                {{static_cast<int>(numbers[index] % 100'000), static_cast<int>(numbers[index + 1] % 100'000)}});
    }
    const QPoint corner(size.width(), size.height());
    if (pairs.size() == 3 && (pairs.front().numbers == corner || pairs.front().numbers == corner.transposed()))
        pairs.removeFirst();
    return pairs;
}

} // namespace

std::optional<QList<Ends>> findListedEnds(const QString& text, const Grid& grid)
{
    if (text.isEmpty())
        return std::nullopt;
    const auto start = pairAfter("start|begin|entrance|entry|source|origin", text);
    const auto goal = pairAfter("end|goal|finish|exit|target|destination|dest", text);
    const bool isNamed = start && goal;
    const QList<NumberPair> pairs = isNamed ? QList{*start, *goal} : barePairsIn(text, grid.size());
    if (pairs.size() != 2)
        return std::nullopt;

    const QString& name = pairs.front().firstName;
    const bool isRowFirst = name == "y" || name.startsWith('r');
    QList<Ends> readings;
    for (int base = 0; base <= 1 && readings.isEmpty(); ++base) {
        for (const bool swaps : {true, false}) {
            const auto cellOf = [&](const NumberPair& pair) {
                return (swaps ? pair.numbers.transposed() : pair.numbers) - QPoint(base, base);
            };
            const Ends ends{cellOf(pairs[0]), cellOf(pairs[1])};
            const bool fits =
                ends.start != ends.goal && grid.tile(ends.start) == Tile::Floor && grid.tile(ends.goal) == Tile::Floor;
            if (fits && (name.isEmpty() || swaps == isRowFirst) && !readings.contains(ends))
                readings.append(ends);
        }
    }
    return readings.isEmpty() && !isNamed ? std::nullopt : std::optional(readings);
}

} // namespace mw
