#include "core/formats/Format.h"

#include "core/base/Limits.h"

#include <charconv>

// The two formats with a line of six numbers for each cell: micromouse .num, and pyamaze's table.
namespace mw {
namespace {

using Record = std::array<qint64, 6>;

bool readRecord(std::string_view line, Record& record)
{
    return readNumbers(line, record) == 6 && record[0] >= 0 && record[1] >= 0 &&
           std::all_of(record.begin() + 2, record.end(), [](qint64 flag) { return flag == 0 || flag == 1; });
}

struct Survey {
    qint64 records = 0;
    qint64 largestFirst = 0;
    qint64 largestSecond = 0;
    int strayLine = 0; ///< The first line among the records that is none.
};

Survey surveyRecords(const Source& source)
{
    constexpr int longestPreamble = 100;
    Survey survey;
    int pendingStray = 0;
    source.forEachLine([&](const TextLine& line) {
        Record record{};
        if (readRecord(line.text, record)) {
            ++survey.records;
            survey.largestFirst = std::max(survey.largestFirst, std::min<qint64>(record[0], 1LL << 40));
            survey.largestSecond = std::max(survey.largestSecond, std::min<qint64>(record[1], 1LL << 40));
            survey.strayLine = survey.strayLine == 0 ? pendingStray : survey.strayLine;
        } else if (survey.records > 0 && pendingStray == 0 && readNumbers(line.text, record) != 0) {
            pendingStray = line.number;
        }
        return survey.records > 0 || line.number < longestPreamble;
    });
    return survey;
}

/// `give(table, record)` enters one record, and returns false for a cell that it cannot take.
template <class Give>
LineMaze readTable(Source& source, const Survey& survey, qint64 width, qint64 height, const Give& give)
{
    if (survey.strayLine != 0)
        throw errorAt(survey.strayLine, Text::tr("expected a cell's position and four values of 0 or 1"));
    checkGridSize(width, height);
    if (survey.records < width * height)
        throw Error(Text::tr("the table lists %1 cells, but a maze of %2×%3 has %4")
                        .arg(survey.records)
                        .arg(width)
                        .arg(height)
                        .arg(width * height));
    SideTable table({static_cast<int>(width), static_cast<int>(height)});
    source.forEachLine([&](const TextLine& line) {
        if (Record record{}; readRecord(line.text, record) && !give(table, record))
            throw errorAt(
                line.number,
                Text::tr("the cell %1,%2 is listed twice or lies outside the maze").arg(record[0]).arg(record[1]));
        return true;
    });
    return table.toMaze(source);
}

std::optional<ReadMaze> readNum(Source& source)
{
    const Survey survey = surveyRecords(source);
    const qint64 width = survey.largestFirst + 1;
    const qint64 height = survey.largestSecond + 1;
    const auto read = [&] {
        return readTable(source, survey, width, height, [&](SideTable& table, const Record& record) {
            const auto walls = static_cast<unsigned>(record[2] | record[3] << 1 | record[4] << 2 | record[5] << 3);
            return table.give({static_cast<int>(record[0]), static_cast<int>(height - 1 - record[1])}, walls);
        });
    };
    if (width > 4 || height > 4)
        return ReadMaze(read());

    // With no number above 3 this may as well be a number grid, six cells wide. Only a whole, closed table is not.
    std::optional<LineMaze> maze;
    if (survey.records != width * height || failureOf([&] { maze = read(); }) || !maze || !maze->gaps.isEmpty())
        return std::nullopt;
    return ReadMaze(*maze);
}

QByteArray writeNum(const Grid& grid)
{
    const qint64 size = qint64{grid.cellCount()} *
                        (QByteArray::number(grid.width()).size() + QByteArray::number(grid.height()).size() + 10);
    if (size > limits::fileBytes)
        throw Error(
            Text::tr("as .num this maze would be larger than the limit of %1 MiB").arg(limits::fileBytes >> 20));
    QByteArray out(size, Qt::Uninitialized);
    char* at = out.data();
    for (int x = 0; x < grid.width(); ++x) {
        for (int up = 0; up < grid.height(); ++up) {
            at = std::to_chars(at, at + 4, x).ptr;
            *at++ = ' ';
            at = std::to_chars(at, at + 4, up).ptr;
            const unsigned walls = SideTable::wallsOf(grid, {x, grid.height() - 1 - up});
            for (int side = 0; side < 4; ++side) {
                *at++ = ' ';
                *at++ = static_cast<char>('0' + (walls >> side & 1U));
            }
            *at++ = '\n';
        }
    }
    out.truncate(at - out.constData());
    return out;
}

/// The sides in the order of the header's columns, where some early line is pyamaze's header.
QList<Direction> pyamazeColumns(const Source& source)
{
    QList<Direction> columns;
    source.forEachLine([&](const TextLine& line) {
        QByteArray letters = QByteArray(line.text.data(), std::min<qsizetype>(line.text.size(), 200)).toLower();
        letters.removeIf([](char character) { return character < 'a' || character > 'z'; });
        const QByteArray compass = "nesw";
        if (letters.size() == 8 && letters.startsWith("cell") &&
            std::is_permutation(compass.begin(), compass.end(), letters.cbegin() + 4)) {
            for (const char letter : letters.sliced(4))
                columns.append(static_cast<Direction>(compass.indexOf(letter)));
        }
        return columns.isEmpty() && line.number < 20;
    });
    return columns;
}

std::optional<ReadMaze> readPyamaze(Source& source)
{
    const QList<Direction> columns = pyamazeColumns(source);
    if (columns.isEmpty())
        return std::nullopt;
    const Survey survey = surveyRecords(source);
    LineMaze maze = readTable(
        source, survey, survey.largestSecond, survey.largestFirst, [&](SideTable& table, const Record& record) {
            unsigned walls = 0;
            for (int column = 0; column < 4; ++column)
                walls |= (record[2 + column] == 0 ? 1U : 0U) << static_cast<int>(columns[column]);
            return record[0] > 0 && record[1] > 0 &&
                   table.give({static_cast<int>(record[1] - 1), static_cast<int>(record[0] - 1)}, walls);
        });
    maze.grid.setTile({0, 0}, Tile::Goal);
    maze.grid.setTile(maze.grid.rect().bottomRight(), Tile::Start);
    source.note(Text::tr("The start is the bottom right cell and the goal the top left, as in pyamaze."));
    return ReadMaze(maze);
}

} // namespace

const Format micromouseNumbers{"micromouse-num", readNum, writeNum};
const Format pyamazeTable{"pyamaze", readPyamaze, nullptr};

} // namespace mw
