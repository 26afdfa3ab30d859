#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/formats/LevelFile.h"

#include <QDir>

namespace mw::cli {
namespace {

Exit convertOne(const Invocation& call, Input input, const QString& path)
{
    if (call.has("student"))
        input.level.solution.clear();
    const Export exported(input.level, path,
                          {call.has("line-art"), call.has("solution"), call.number("size", 16, 16384, 0)});
    const QString lost = exported.losses().join(", ");
    if (!lost.isEmpty() && !call.has("allow-loss"))
        throw Error(Text::tr("%1: %2 would lose %3; add --allow-loss to go ahead").arg(input.label(), path, lost));
    exported.write(Invocation::task());
    const QString text =
        lost.isEmpty() ? Text::tr("wrote %1").arg(path) : Text::tr("wrote %1, without %2").arg(path, lost);
    call.report(input, {{"output", path}, {"lost", QJsonArray::fromStringList(exported.losses())}}, text);
    return Exit::Yes;
}

Exit convertToPack(const Invocation& call, const QStringList& files, const QString& path)
{
    Pack pack = files.size() == 1 && QFile::exists(files.front()) ? importFile(files.front(), call.importOptions()).pack
                                                                  : Pack();
    pack.levels.clear();
    for (Level level : call.readLevels(files)) {
        if (level.name != safeFileName(level.name) || std::ranges::any_of(pack.levels, [&](const Level& other) {
                return other.name.compare(level.name, Qt::CaseInsensitive) == 0;
            }))
            level.name = pack.freeName(level.name);
        pack.levels.append(level);
    }
    if (pack.levels.size() > limits::levelsInPack)
        throw Error(Text::tr("%1: a pack holds at most %2 levels").arg(path).arg(limits::levelsInPack));
    within(path, [&] { writeFile(path, writePack(call.has("student") ? withoutSolutions(pack) : pack)); });
    call.report({path}, {{"levels", pack.levels.size()}},
                Text::tr("%n level(s)", nullptr, static_cast<int>(pack.levels.size())));
    return Exit::Yes;
}

Exit convertLevels(Invocation& call)
{
    QStringList sources = call.arguments(2);
    const QString target = sources.takeLast();
    QStringList files;
    for (const QString& source : std::as_const(sources)) {
        if (!QFileInfo(source).isDir())
            files.append(source);
        for (const QFileInfo& file : QDir(source).entryInfoList(QDir::Files, QDir::Name))
            files.append(file.filePath());
    }
    if (files.isEmpty())
        throw Error(Text::tr("%1: the folder holds no file").arg(sources.front()));
    const auto checkIsNoSource = [&](const QString& path) {
        if (QFileInfo::exists(path) &&
            std::ranges::any_of(files, [&](const QString& file) { return QFileInfo(file) == QFileInfo(path); }))
            throw Error(Text::tr("%1: the output would replace an input").arg(path));
    };
    checkIsNoSource(target);
    if (target.endsWith(".mwpack", Qt::CaseInsensitive))
        return convertToPack(call, files, target);
    if (!call.has("format")) {
        if (files != sources || files.size() > 1)
            throw Error(Text::tr("to convert several files into a folder, name the ending with --format"));
        return convertOne(call, call.readOne(files.front()), target);
    }
    makeFolder(target);
    QSet<QString> written;
    return call.forEachLevel(files, [&](const Input& input) {
        const QString stem =
            target + '/' + (input.inPack ? input.level.name : QFileInfo(input.file).completeBaseName());
        const QString ending = '.' + call.text("format").section('.', -1);
        QString path = stem + ending;
        for (int number = 2; written.contains(path.toCaseFolded()); ++number)
            path = stem + '-' + QString::number(number) + ending;
        written.insert(path.toCaseFolded());
        checkIsNoSource(path);
        return convertOne(call, input, path);
    });
}

} // namespace

Subcommand convertCommand()
{
    return {
        "convert",
        "LEVEL... OUTPUT",
        Text::tr("Write a level, a pack or a whole folder in another format."),
        "maze.txt maze.png --solution",
        levelOptions(
            {{"format", Text::tr("Make OUTPUT a folder of files with this ending: %1.").arg(exportEndings().join(", ")),
              "ENDING"},
             {"allow-loss", Text::tr("Write even what the format cannot hold whole.")},
             {"line-art", Text::tr("Draw in black and white.")},
             {"solution", Text::tr("Draw the solution.")},
             {"size", Text::tr("Pixels along a picture's longer side."), "N"},
             {"student", Text::tr("Leave out stored solutions.")}}),
        convertLevels};
}

} // namespace mw::cli
