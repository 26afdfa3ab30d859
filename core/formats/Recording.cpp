#include "core/formats/Recording.h"

#include "core/formats/Json.h"
#include "core/formats/LevelFile.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"

namespace mw {
namespace {

constexpr Names<Move::Kind, 12> moveNames{
    {"edit", "run", "drive", "seek", "end", "restart", "undo", "redo", "hint", "maze", "place", "guess"}};

bool hasCell(const Move& move)
{
    return move.kind == Move::Kind::Place || move.kind == Move::Kind::Guess;
}

/// One text for each line, since an edit may hold a block's end without its beginning.
QJsonArray linesToJson(const Program& lines)
{
    QJsonArray texts;
    for (const Line& line : lines)
        texts.append(line.text());
    return texts;
}

Program linesFromJson(const QJsonArray& texts)
{
    Program lines;
    for (const auto& text : texts) {
        if (!text.isString())
            throw Error(Text::tr("a line of a program must be text in quotes"));
        lines += parseLines(text.toString()).lines;
    }
    return lines;
}

QJsonObject moveToJson(const Move& move)
{
    QJsonObject object{{"at", move.tick}, {"do", moveNames(move.kind)}};
    if (move.kind == Move::Kind::Seek || move.kind == Move::Kind::Maze)
        object["to"] = move.number;
    if (hasCell(move))
        object["cell"] = QJsonArray{move.cell.x(), move.cell.y()};
    if (move.kind == Move::Kind::Edit)
        object["row"] = move.splice.at;
    if (move.splice.removed > 0)
        object["remove"] = move.splice.removed;
    if (!move.splice.inserted.isEmpty())
        object["lines"] = linesToJson(move.splice.inserted);
    if (move.help != Help::None)
        object["help"] = helpNames(move.help);
    return object;
}

Move moveFromJson(const QJsonValue& value, int earliestTick)
{
    JsonReader reader(JsonReader::objectOf(value));
    Move move{JsonReader::nameOf(reader.take("do"), moveNames), reader.takeNumber("to", 0).value_or(0)};
    move.tick = reader.takeNumber("at", earliestTick).value_or(earliestTick);
    move.splice = {reader.takeNumber("row", 0).value_or(0), reader.takeNumber("remove", 0).value_or(0),
                   linesFromJson(reader.takeArray("lines").value_or(QJsonArray()))};
    if (hasCell(move))
        move.cell = reader.takeCell("cell");
    if (reader.has("help"))
        move.help = JsonReader::nameOf(reader.take("help"), helpNames);
    return move;
}

Ending endingFromJson(const QJsonValue& value)
{
    JsonReader reader(JsonReader::objectOf(value));

    return {JsonReader::nameOf(reader.take("outcome"), outcomeNames), reader.takeNumber("commands", 0).value_or(0),
            reader.takeCell("position")};
}

} // namespace

Recording readRecording(const QJsonObject& object)
{
    JsonReader reader(object);
    reader.takeHeader(replayFormat, newestLevelVersion());
    Recording recording;
    QStringList notes;
    recording.level = within("'level'", [&] { return readLevel(JsonReader::objectOf(reader.take("level")), notes); });
    within("'queue'", [&] {
        recording.queue = linesFromJson(reader.takeArray("queue").value_or(QJsonArray()));
        refuseFault(findStructureFault(recording.queue));
    });
    recording.ending = within("'end'", [&] { return endingFromJson(reader.take("end")); });

    if (const auto requests = reader.takeArray("botRequests")) {
        QByteArrayList& lines = recording.botRequests.emplace();
        for (const auto& request : *requests)
            lines.append(request.toString().toUtf8());
        return recording;
    }
    for (const auto& move : reader.takeRequiredArray("moves"))
        recording.moves.append(within(Text::tr("move %1").arg(recording.moves.size() + 1),
                                      [&] { return moveFromJson(move, recording.lastTick()); }));
    return recording;
}

void appendRecording(QByteArray& out, const Recording& recording, int depth)
{
    JsonWriter writer(out, depth);
    const bool placesBot =
        std::ranges::any_of(recording.moves, [](const Move& move) { return move.kind == Move::Kind::Place; });
    writer.header(replayFormat, std::max(fileVersionOf(recording.level), placesBot ? 2 : 1));
    // A replay is handed around, and must not carry the author's answer with it.
    appendLevel(out, withoutSolution(recording.level), writer.member("level"));
    if (!recording.queue.isEmpty())
        writer.value("queue", linesToJson(recording.queue));
    if (const auto& requests = recording.botRequests)
        writer.array("botRequests", requests->size(),
                     [&](int index, int) { out += JsonWriter::compact(QString::fromUtf8(requests->at(index))); });
    else
        writer.array("moves", recording.moves.size(),
                     [&](int index, int) { out += JsonWriter::compact(moveToJson(recording.moves[index])); });
    const Ending& ending = recording.ending;
    writer.value("end", QJsonObject{{"outcome", outcomeNames(ending.outcome)},
                                    {"commands", ending.commands},
                                    {"position", QJsonArray{ending.position.x(), ending.position.y()}}});
    writer.close();
}

QByteArray writeRecording(const Recording& recording)
{
    QByteArray out;
    appendRecording(out, recording, 0);
    return out;
}

} // namespace mw
