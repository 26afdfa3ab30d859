#include "core/teaching/WorkFile.h"

#include "core/base/Documents.h"
#include "core/base/Files.h"
#include "core/formats/Json.h"

#include <QRegularExpression>

namespace mw {

namespace {

constexpr int newestWorkVersion = 1;

LevelWork levelWorkFromJson(const QJsonValue& value)
{
    JsonReader reader(JsonReader::objectOf(value));
    LevelWork work{within("'level'", [&] { return versionFromJson(reader.take("level")); })};
    if (reader.has("win"))
        work.win = within("'win'", [&] { return achievementFromJson(JsonReader::objectOf(reader.take("win"))); });
    if (reader.has("replay"))
        work.replay = within("'replay'", [&] { return readRecording(JsonReader::objectOf(reader.take("replay"))); });
    if (reader.has("effort"))
        work.effort = within("'effort'", [&] { return effortFromJson(JsonReader::objectOf(reader.take("effort"))); });
    for (const auto& entry : reader.takeArray("queues").value_or(QJsonArray())) {
        within("'queues'", [&] {
            JsonReader queue(JsonReader::objectOf(entry));
            work.queues.append({.lines = parseStoredLines(queue.takeText("program").toUtf8()),
                                .assisted = queue.takeFlag("assisted")});
        });
    }
    return work;
}

void appendLevelWork(QByteArray& out, const LevelWork& work, int depth)
{
    JsonWriter writer(out, depth);
    writer.value("level", versionToJson(work.version));
    writer.value("effort", effortToJson(work.effort));
    if (!work.queues.isEmpty()) {
        writer.array("queues", work.queues.size(), [&](int index, int) {
            const StoredQueue& queue = work.queues[index];
            out +=
                JsonWriter::compact(QJsonObject{{"program", printProgram(queue.lines)}, {"assisted", queue.assisted}});
        });
    }
    if (work.win)
        writer.value("win", achievementToJson(*work.win));
    if (work.replay)
        appendRecording(out, *work.replay, writer.member("replay"));
    writer.close();
}

} // namespace

bool isWorkFileName(const QString& name)
{
    static const QRegularExpression ending(R"(\.mwwork(\.txt|\.json)?$)", QRegularExpression::CaseInsensitiveOption);
    return name.contains(ending);
}

StudentWork readWork(const QByteArray& bytes)
{
    if (const QString kind = documentKindByContent(bytes); !kind.isEmpty())
        throw Error(Text::tr("this is %1, and not the file that Mazewright wrote").arg(kind));
    JsonReader reader(parseJsonObject(toUtf8(bytes)));
    reader.takeHeader(workFormat, newestWorkVersion);
    StudentWork work{safeFileName(reader.takeText("student")), reader.takeText("owner")};
    const QJsonArray levels = reader.takeRequiredArray("levels");
    if (levels.size() > limits::levelsInWork)
        throw Error(Text::tr("it has work on more levels than the limit of %1").arg(limits::levelsInWork));
    for (const auto& entry : levels)
        work.levels.append(
            within(Text::tr("level %1").arg(work.levels.size() + 1), [&] { return levelWorkFromJson(entry); }));
    work.macros = within("'macros'", [&] { return parseStoredLines(reader.takeText("macros").toUtf8()); });
    return work;
}

QByteArray writeWork(const StudentWork& work)
{
    QByteArray out;
    JsonWriter writer(out, 0);
    writer.header(workFormat, newestWorkVersion);
    writer.value("student", work.student);
    writer.value("owner", work.owner);
    writer.text("macros", printProgram(work.macros));
    writer.array("levels", work.levels.size(),
                 [&](int index, int depth) { appendLevelWork(out, work.levels[index], depth); });
    writer.close();
    checkFileSize(out.size());
    return out;
}

} // namespace mw
