#include "core/formats/CommonFormats.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/formats/Fields.h"
#include "core/formats/SideTable.h"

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
    qint64 lines = 0; ///< With a 0 or a 1 in them.
    qint64 largestFirst = 0;
    qint64 largestSecond = 0;
    int strayLine = 0; ///< The first line among the records that is none.
};

template <class Read>
Survey surveyRecords(const Source& source, const Read& read)
{
    constexpr int longestPreamble = 100;
    Survey survey;
    int pendingStray = 0;
    source.forEachLine([&](const TextLine& line) {
        survey.lines += line.text.find_first_of("01") == std::string_view::npos ? 0 : 1;
        Record record{};
        if (read(line.text, record)) {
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
template <class Read, class Give>
LineMaze readTable(Source& source, const Read& read, const Survey& survey, qint64 width, qint64 height,
                   const Give& give)
{
    if (survey.strayLine != 0)
        throw errorAt(survey.strayLine, Text::tr("expected a cell's position and four values of 0 or 1"));
    if (survey.records == 0)
        throw Error(Text::tr("no line holds a cell's position and four values of 0 or 1"));
    checkGridSize(width, height);
    if (survey.records < width * height)
        throw Error(Text::tr("the table lists %1 cells, but a maze of %2×%3 has %4")
                        .arg(survey.records)
                        .arg(width)
                        .arg(height)
                        .arg(width * height));
    SideTable table({static_cast<int>(width), static_cast<int>(height)});
    source.forEachLine([&](const TextLine& line) {
        if (Record record{}; read(line.text, record) && !give(table, record))
            throw errorAt(
                line.number,
                Text::tr("the cell %1,%2 is listed twice or lies outside the maze").arg(record[0]).arg(record[1]));
        return true;
    });
    return table.toMaze(source);
}

QByteArrayList fieldsOf(std::string_view line)
{
    static constexpr Separators separators(",;\t|", Separators::Runs::PartEmptyFields);
    QByteArrayList fields;
    forEachField(line.substr(0, 2000), separators,
                 [&](std::string_view field) { fields.emplaceBack(field.data(), field.size()); });
    return fields;
}

/// The columns of the cell and of each Direction, where some early line is pyamaze's header.
QList<qsizetype> pyamazeColumns(const Source& source)
{
    QList<qsizetype> columns;
    source.forEachLine([&](const TextLine& line) {
        QByteArrayList names = fieldsOf(line.text);
        for (QByteArray& name : names)
            name = name.toLower().removeIf([](char character) { return character < 'a' || character > 'z'; });
        for (const char* name : {"cell", "n", "e", "s", "w"})
            columns.append(names.indexOf(name));
        if (columns.contains(-1))
            columns.clear();
        return columns.isEmpty() && line.number < 20;
    });
    return columns;
}

} // namespace

std::optional<ReadMaze> readMicromouseNumbers(Source& source)
{
    const Survey survey = surveyRecords(source, readRecord);
    if (survey.records * 2 <= survey.lines)
        return std::nullopt;
    const qint64 width = survey.largestFirst + 1;
    const qint64 height = survey.largestSecond + 1;
    const auto read = [&] {
        return readTable(source, readRecord, survey, width, height, [&](SideTable& table, const Record& record) {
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

QByteArray writeMicromouseNumbers(const Grid& grid)
{
    const qint64 size = qint64{grid.cellCount()} *
                        (QByteArray::number(grid.width()).size() + QByteArray::number(grid.height()).size() + 10);
    checkFileSize(size);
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

std::optional<ReadMaze> readPyamazeTable(Source& source)
{
    const QList<qsizetype> columns = pyamazeColumns(source);
    if (columns.isEmpty())
        return std::nullopt;
    const auto read = [&](std::string_view line, Record& record) {
        const QByteArrayList fields = fieldsOf(line);
        std::string ordered;
        for (const qsizetype column : columns)
            ordered += fields.value(column).toStdString() + ' ';
        return readRecord(ordered, record);
    };
    const Survey survey = surveyRecords(source, read);
    LineMaze maze = readTable(
        source, read, survey, survey.largestSecond, survey.largestFirst, [](SideTable& table, const Record& record) {
            const auto walls =
                ~static_cast<unsigned>(record[2] | record[3] << 1 | record[4] << 2 | record[5] << 3) & 15U;
            return record[0] > 0 && record[1] > 0 &&
                   table.give({static_cast<int>(record[1] - 1), static_cast<int>(record[0] - 1)}, walls);
        });
    maze.grid.setTile({0, 0}, Tile::Goal);
    maze.grid.setTile(maze.grid.rect().bottomRight(), Tile::Start);
    source.note(Text::tr("The start is the bottom right cell and the goal the top left, as in pyamaze."));
    return ReadMaze(maze);
}

} // namespace mw
