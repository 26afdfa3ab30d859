#include "core/generate/Generator.h"
#include "tests/support/FoundFiles.h"

namespace mw::test {
namespace {

/// Titles, line ends and a byte order mark.
QByteArray asSaved(QStringList lines, Random& random)
{
    if (random.chance(25))
        lines.prepend(
            random.pick(QStringList{"Maze for week 3", "Level one\n", "// made by hand", "My maze - version 2\n"}));
    if (random.chance(15))
        lines.append(random.pick(QStringList{"", "\nGood luck", "\n\n"}));
    QByteArray bytes = lines.join('\n').toUtf8() + (random.chance(80) ? "\n" : "");
    if (random.chance(30))
        bytes.replace("\n", "\r\n");
    return (random.chance(15) ? "\xEF\xBB\xBF" : "") + bytes;
}

QStringList asArray(const QList<QStringList>& rows, bool isQuoted, Random& random)
{
    const QString brackets = random.pick(QStringList{"[]", "{}", "()"});
    const QString comma = random.pick(QStringList{",", ", "});
    const QString quote = isQuoted ? random.pick(QStringList{"'", "\""}) : "";
    QStringList lines;
    for (const QStringList& row : rows)
        lines.append(brackets[0] + quote + row.join(quote + comma + quote) + quote + brackets[1]);
    const QString name =
        random.pick(QStringList{"", "maze = ", "static final int[][] GRID = ", "{\"name\": \"first\", \"maze\": "});
    return {name + brackets[0] + lines.join(random.pick(QStringList{", ", ",\n", ",\n    ", ", // a row\n"})) +
            brackets[1] + (name.startsWith('{') ? "}" : ";")};
}

QStringList withHeadings(QList<QStringList> rows, const QString& separator)
{
    QStringList heading{""};
    for (int x = 0; x < rows.front().size(); ++x)
        heading.append(QString::number(x));
    QStringList lines{heading.join(separator)};
    for (int y = 0; y < rows.size(); ++y)
        lines.append(QString::number(y) + separator + rows[y].join(separator));
    return lines;
}

} // namespace

Grid someMaze(Random& random, bool isBlocks, int largestSide)
{
    const Recipe recipe{.algorithm = random.pick(algorithmNames.values()),
                        .rooms = {random.between(4, largestSide), random.between(4, largestSide)},
                        .seed = random.next(),
                        .style = isBlocks ? WallStyle::Blocks : WallStyle::Lines,
                        .braidPercent = random.chance(25) ? 30 : 0};
    return generate(recipe).value_or(Level()).grid();
}

FoundFile foundTable(Random& random)
{
    static const QStringList grounds{"#| ", "#|.",  "#|-",     "#|_",       "X| ",        "X|O", "*| ", "%|.",
                                     "W|.", "@| ",  "█| ",     "⬛|⬜",       "1|0",        "1|0", "1|0", "0|1",
                                     "1| ", "-1|0", "1.0|0.0", "wall|path", "True|False", "8|0", "+|."};
    static const QStringList ends{"S|G", "S|E", "S|F", "A|B", "P|E", "2|3", "s|e", "M|C", "S|$", "|", "|"};
    FoundFile file{.maze = someMaze(random, true, 12)};
    const QStringList ground = random.pick(grounds).split('|');
    const QStringList end = random.pick(ends).split('|');
    if (end[0].isEmpty() && random.chance(50)) {
        // The ends are gaps in the border.
        file.maze.replace(Tile::Start, Tile::Floor);
        file.maze.replace(Tile::Goal, Tile::Floor);
        file.maze.setTile({1, 0}, Tile::Start);
        file.maze.setTile(file.maze.rect().bottomRight() - QPoint(1, 0), Tile::Goal);
    }

    QList<QStringList> rows(file.maze.height());
    forEachCell(file.maze.rect(), [&](QPoint cell) {
        const Tile tile = file.maze.tile(cell);
        const QString mark = tile == Tile::Start ? end[0] : tile == Tile::Goal ? end[1] : QString();
        rows[cell.y()].append(!mark.isEmpty() ? mark : ground[tile == Tile::Wall ? 0 : 1]);
    });

    const bool hasWords = ground[0].size() > 1;
    const int layout = random.between(hasWords ? 2 : 0, 7);
    const QString separator = layout <= 1 ? "" : layout == 2 ? " " : random.pick(QStringList{",", ";", "\t", ", "});
    QStringList lines;
    if (layout >= 6)
        lines = asArray(rows, !ground[0].front().isDigit() && ground[0] != "True", random);
    else if (layout == 5)
        lines = withHeadings(rows, separator);
    for (const QStringList& row : lines.isEmpty() ? rows : QList<QStringList>())
        lines.append(layout == 1 ? '"' + row.join("") + "\"," : row.join(separator));
    if (layout < 5 && layout != 1 && random.chance(15))
        lines.prepend(QString("%1 %2").arg(file.maze.height()).arg(file.maze.width()));
    file.style = QString("%1 %2 layout %3").arg(ground.join('|'), end.join('|')).arg(layout);
    file.bytes = asSaved(lines, random);
    return file;
}

FoundFile foundDrawing(Random& random)
{
    FoundFile file{.maze = someMaze(random, false, 14)};
    const Grid& maze = file.maze;
    const int style = random.below(6); // Posts three times, none, boxes, underscores.
    const int wide = random.between(1, style == 5 ? 2 : 4);
    const int tall = style == 5 ? 0 : random.between(style == 4 ? 0 : 1, random.chance(20) ? 2 : 1);
    const bool hasGaps = tall == 0 || random.chance(50);
    const QString post = style == 3 ? " " : random.pick(QStringList{"+", "+", "o", "*", "#", ":"});
    const QString ends = random.pick(QStringList{"SG", "SE", "AB", "SF"});

    const auto hasAbove = [&](int x, int y) {
        const bool isGap =
            hasGaps && (QPoint(x, y) == QPoint() || QPoint(x + 1, y) == QPoint(maze.width(), maze.height()));
        return x >= 0 && x < maze.width() && !isGap &&
               (y == 0 || y == maze.height() || maze.thinWall({x, y}, Direction::Up));
    };
    const auto hasLeft = [&](int x, int y) {
        return y >= 0 && y < maze.height() && (x == 0 || x == maze.width() || maze.thinWall({x, y}, Direction::Left));
    };

    QStringList lines;
    for (int y = 0; y <= maze.height(); ++y) {
        QString edges;
        QString cells;
        for (int x = 0; x <= maze.width(); ++x) {
            const int arms = hasLeft(x, y - 1) + 2 * hasAbove(x, y) + 4 * hasLeft(x, y) + 8 * hasAbove(x - 1, y);
            edges += style == 4   ? QString(" ╵╶└╷│┌├╴┘─┴┐┤┬┼").mid(arms, 1)
                     : style == 5 ? (hasLeft(x, y - 1) ? "|" : " ")
                                  : post;
            edges += QString(!hasAbove(x, y) ? " " : style == 4 ? "─" : style == 5 ? "_" : "-").repeated(wide);
            QString inside(wide, ' ');
            if (const Tile tile = maze.tile({x, y}); !hasGaps && (tile == Tile::Start || tile == Tile::Goal))
                inside[wide / 2] = ends[tile == Tile::Start ? 0 : 1];
            cells += (!hasLeft(x, y) ? " " : style == 4 ? "│" : "|") + inside;
        }
        lines.append(edges);
        for (int row = 0; row < tall && y < maze.height(); ++row)
            lines.append(row == 0 ? cells : QString(cells).replace(ends[0], ' ').replace(ends[1], ' '));
    }
    const QString indent(random.chance(20) ? 4 : 0, ' ');
    const bool isTrimmed = random.chance(60);
    for (QString& line : lines) {
        while (isTrimmed && line.endsWith(' '))
            line.chop(1);
        line.prepend(indent);
    }
    file.style = QString("style %1, %2×%3").arg(style).arg(wide).arg(tall);
    file.bytes = asSaved(lines, random);
    return file;
}

} // namespace mw::test
