#include "core/teaching/Progress.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/edit/Reshape.h"
#include "core/formats/Json.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "core/language/ProgramFile.h"
#include "core/play/Stars.h"
#include "core/solver/KnownRoutes.h"

#include <QDir>

namespace mw {
namespace {

constexpr const char* progressFormat = "mazewright-progress";
constexpr const char* effortFormat = "mazewright-effort";

QByteArray fileOf(const QString& format, const QJsonObject& content)
{
    QByteArray bytes;
    JsonWriter writer(bytes, 0);
    writer.header(format);
    writer.all(content);
    writer.close();
    return bytes;
}

QJsonObject contentOf(const QString& format, const QByteArray& bytes)
{
    JsonReader reader(parseJsonObject(bytes));
    reader.takeHeader(format);
    return reader.rest();
}

QByteArray bytesOf(const Achievement& win)
{
    return fileOf(progressFormat, achievementToJson(win));
}

Achievement achievementOf(const QByteArray& bytes)
{
    return achievementFromJson(contentOf(progressFormat, bytes));
}

} // namespace

Achievement achievementFromJson(const QJsonObject& object)
{
    JsonReader reader(object);
    return {std::min(reader.takeNumber("stars", 0).value_or(0), 3), reader.takeNumber("commands", 0).value_or(0),
            reader.takeNumber("blocks", 0).value_or(0), reader.take("assisted").toBool(), reader.takeText("program")};
}

QJsonObject achievementToJson(const Achievement& win)
{
    return {{"stars", win.stars},
            {"commands", win.commands},
            {"blocks", win.blocks},
            {"assisted", win.assisted},
            {"program", win.program}};
}

bool Achievement::beats(const Achievement& other, bool byBlocks) const
{
    const auto rank = [byBlocks](const Achievement& win) {
        return std::tuple(-win.stars, win.assisted, byBlocks ? win.blocks : 0, win.commands);
    };
    return rank(*this) < rank(other);
}

bool Progress::hasWin(const QString& id) const
{
    return QFile::exists(pathOf(id + ".json"));
}

std::optional<Achievement> Progress::best(const QString& id) const
{
    std::optional<Achievement> win;
    load(id + ".json", [&](const QByteArray& bytes) { win = achievementOf(bytes); });
    return win;
}

std::optional<Recording> Progress::bestReplay(const QString& id) const
{
    std::optional<Recording> replay;
    load(id + ".mwreplay", [&](const QByteArray& bytes) { replay = readRecording(parseJsonObject(bytes)); });
    return replay;
}

bool Progress::offer(const QString& id, const Achievement& win, const std::optional<Recording>& replay) const
{
    bool isBest = false;
    locked([&] {
        std::optional<Achievement> earlier;
        loadToReplace(id + ".json", [&](const QByteArray& bytes) { earlier = achievementOf(bytes); });
        isBest = !earlier || win.beats(*earlier, replay && replay->level.maxBlocks);
        if (!isBest)
            return;
        writeFile(pathOf(id + ".json"), bytesOf(win));
        loadToReplace(id + ".mwreplay", [](const QByteArray& bytes) { readRecording(parseJsonObject(bytes)); });
        if (replay)
            writeFile(pathOf(id + ".mwreplay"), writeRecording(*replay));
    });
    return isBest;
}

bool Progress::rejudge(const QString& id, const Level& level, const Solution& par) const
{
    const auto raised = [&]() -> std::optional<Achievement> {
        auto win = best(id);
        if (!win || win->stars == 3)
            return std::nullopt;
        Solution known = par;
        if (par.status != SearchStatus::Optimal)
            failureOf([&] { known = withPlayersWin(level, par, parseProgram(win->program, level)); });
        const int stars = starsFor(level, win->commands, win->blocks, known.par());
        if (stars <= win->stars)
            return std::nullopt;
        win->stars = stars;
        return win;
    };
    if (!raised())
        return false;
    locked([&] {
        if (const auto win = raised())
            writeFile(pathOf(id + ".json"), bytesOf(*win));
    });
    return true;
}

Effort Progress::effort(const QString& id) const
{
    Effort effort;
    load(id + ".effort", [&](const QByteArray& bytes) { effort = effortFromJson(contentOf(effortFormat, bytes)); });
    return effort;
}

void Progress::changeEffort(const QString& id, const std::function<void(Effort&)>& change) const
{
    locked([&] {
        Effort stored;
        loadToReplace(id + ".effort",
                      [&](const QByteArray& bytes) { stored = effortFromJson(contentOf(effortFormat, bytes)); });
        Effort changed = stored;
        change(changed);
        if (changed != stored)
            writeFile(pathOf(id + ".effort"), fileOf(effortFormat, effortToJson(changed)));
    });
}

void Progress::addEffort(const QString& id, Effort more) const
{
    if (more.hasHelp() && hasWin(id))
        more = {.attempts = more.attempts, .stumbles = more.stumbles, .lastLoser = more.lastLoser};
    changeEffort(id, [&](Effort& effort) { effort.add(more); });
}

QSet<QString> Progress::idsWorkedOn() const
{
    QSet<QString> ids;
    for (const QString& file : QDir(path()).entryList({"*.bot", "*.json", "*.effort"}, QDir::Files, QDir::Unsorted))
        ids.insert(file.section('.', 0, 0).section('-', 0, 0));
    return ids;
}

Program Progress::macros() const
{
    Program library;
    load("macros.bot", [&](const QByteArray& bytes) { library = parseStoredLines(bytes); });
    return library;
}

void Progress::changeMacros(const std::function<void(Program&)>& change) const
{
    locked([&] {
        Program library;
        loadToReplace("macros.bot", [&](const QByteArray& bytes) { library = parseStoredLines(bytes); });
        change(library);
        writeProgramFile(pathOf("macros.bot"), library);
    });
}

} // namespace mw
