#include "core/teaching/Progress.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/formats/Json.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "core/language/ProgramFile.h"
#include "core/play/Stars.h"

#include <QDir>
#include <QLockFile>

namespace mw {
namespace {

constexpr const char* progressFormat = "mazewright-progress";

QByteArray bytesOf(const Achievement& win)
{
    QByteArray bytes;
    JsonWriter writer(bytes, 0);
    writer.header(progressFormat);
    writer.all({{"stars", win.stars},
                {"commands", win.commands},
                {"blocks", win.blocks},
                {"assisted", win.assisted},
                {"program", win.program}});
    writer.close();
    return bytes;
}

} // namespace

bool Achievement::beats(const Achievement& other, bool byBlocks) const
{
    const auto rank = [byBlocks](const Achievement& win) {
        return std::tuple(-win.stars, win.assisted, byBlocks ? win.blocks : 0, win.commands);
    };
    return rank(*this) < rank(other);
}

void Progress::load(const QString& name, const std::function<void(const QByteArray&)>& parse) const
{
    const QString path = pathOf(name);
    if (!QFile::exists(path))
        return;
    const auto failure = failureOf([&] { parse(toUtf8(readFile(path))); });
    if (!failure)
        return;
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged" + QString::number(number);
    const QString kept = QDir::toNativeSeparators(QFile::rename(path, aside) ? aside : path);
    m_report(Text::tr("Some saved progress could not be read (%1). It is kept as %2.").arg(*failure, kept));
}

void Progress::locked(const std::function<void()>& work) const
{
    makeFolder(m_folder);
    QLockFile lock(pathOf("lock"));
    // A process that is killed while it takes the lock leaves one that names nobody, and only its age can free that.
    // Qt never removes a lock that a living process holds.
    lock.setStaleLockTime(1000);
    if (!lock.tryLock(4000))
        throw Error(Text::tr("%1 cannot be locked for writing").arg(QDir::toNativeSeparators(m_folder)));
    work();
}

std::optional<Achievement> Progress::best(const QString& id) const
{
    std::optional<Achievement> win;
    load(id + ".json", [&](const QByteArray& bytes) {
        JsonReader reader(parseJsonObject(bytes));
        reader.takeHeader(progressFormat);
        win = {std::min(reader.takeNumber("stars", 0).value_or(0), 3), reader.takeNumber("commands", 0).value_or(0),
               reader.takeNumber("blocks", 0).value_or(0), reader.take("assisted").toBool(),
               reader.takeText("program")};
    });
    return win;
}

std::optional<Recording> Progress::bestReplay(const QString& id) const
{
    std::optional<Recording> replay;
    load(id + ".mwreplay", [&](const QByteArray& bytes) { replay = readRecording(parseJsonObject(bytes)); });
    return replay;
}

bool Progress::offer(const QString& id, const Achievement& win, const Recording& replay) const
{
    bool isBest = false;
    locked([&] {
        const auto earlier = best(id);
        isBest = !earlier || win.beats(*earlier, replay.level.maxBlocks.has_value());
        if (!isBest)
            return;
        writeFile(pathOf(id + ".json"), bytesOf(win));
        bestReplay(id); // Sets a damaged one aside.
        writeFile(pathOf(id + ".mwreplay"), writeRecording(replay));
    });
    return isBest;
}

bool Progress::rejudge(const QString& id, const Properties& level, std::optional<int> par) const
{
    const auto raised = [&]() -> std::optional<Achievement> {
        auto win = best(id);
        const int stars = win ? starsFor(level, win->commands, win->blocks, par) : 0;
        return win && std::exchange(win->stars, stars) < stars ? win : std::nullopt;
    };
    if (!raised())
        return false;
    locked([&] {
        if (const auto win = raised())
            writeFile(pathOf(id + ".json"), bytesOf(*win));
    });
    return true;
}

Program Progress::programIn(const QString& name) const
{
    Program program;
    load(name, [&](const QByteArray& bytes) {
        const Program lines = parseLines(QString::fromUtf8(bytes)).lines;
        refuseFault(findStructureFault(lines));
        program = lines;
    });
    return program;
}

void Progress::keepProgram(const QString& name, const Program& program) const
{
    if (program.isEmpty()) {
        QFile::remove(pathOf(name));
        return;
    }
    makeFolder(m_folder);
    writeProgramFile(pathOf(name), program);
}

bool Progress::isQueueAssisted(const QString& id) const
{
    return QFile::exists(pathOf(id + ".assisted"));
}

void Progress::keepQueue(const QString& id, const Program& queue, bool assisted) const
{
    keepProgram(id + ".bot", queue);
    if (assisted && !queue.isEmpty())
        writeFile(pathOf(id + ".assisted"), QByteArray());
    else
        QFile::remove(pathOf(id + ".assisted"));
}

void Progress::changeMacros(const std::function<void(Program&)>& change) const
{
    locked([&] {
        Program library = macros();
        change(library);
        keepProgram("macros.bot", library);
    });
}

int Progress::exportPrograms(const QList<Level>& levels, const QString& folder) const
{
    int written = 0;
    for (const Level& level : levels) {
        const QString id = contentId(level);
        const auto win = best(id);
        const QString program = win ? win->program : printProgram(queue(id));
        if (program.isEmpty())
            continue;
        makeFolder(folder);
        const QString path = folder + '/' + safeFileName(level.name) + ".bot";
        writeFile(path, program.toUtf8());
        ++written;
    }
    return written;
}

} // namespace mw
