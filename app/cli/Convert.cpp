#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/formats/LevelFile.h"
#include "ui/drawing/formats/Export.h"

#include <QDir>
#include <Qt>

namespace mw::cli {
namespace {

bool hasEnding(const QString& path, const QString& ending)
{
    return path.endsWith('.' + ending, Qt::CaseInsensitive);
}

Aids studentAidsOf(const Invocation& call)
{
    if (!call.has("aids"))
        return usualStudentAids;
    Aids aids;
    for (const QString& name : call.text("aids").split(',', Qt::SkipEmptyParts)) {
        if (const auto aid = aidNames.find(name.trimmed()))
            aids.set(*aid);
        else if (name.trimmed().compare("none", Qt::CaseInsensitive) != 0)
            throw Error("--aids: " + unknownName(Text::tr("aid"), name.trimmed(), aidNames.all() << "none"));
    }
    return aids;
}

Exit convertOne(const Invocation& call, Input input, const QString& path)
{
    if (hasEnding(path, "mwlevel")) {
        call.checkOutput(path, Content::Level);
        if (!call.has("force"))
            refuseOtherLevels(path, {.levels = {input.level}});
    }
    if (call.has("student"))
        input.level = studentCopy(input.level, studentAidsOf(call));
    PictureOptions options = pictureOptionsOf(call, QFileInfo(path).suffix().toLower());
    options.size = call.number("size", 16, limits::pictureSide, 0);
    const QStringList losses = within(input.label(), [&] { return writeLevelAs(call, input.level, path, options); });
    const QString lost = losses.join(", ");
    const QString text =
        lost.isEmpty() ? Text::tr("wrote %1").arg(path) : Text::tr("wrote %1, without %2").arg(path, lost);
    call.report(input, {{"output", path}, {"lost", QJsonArray::fromStringList(losses)}}, text);
    return Exit::Yes;
}

Exit convertToPack(const Invocation& call, const QStringList& files, const QString& path)
{
    call.refuseOptions({"format"}, Text::tr("the output is one pack"));
    call.checkOutput(path, Content::Pack);
    Pack pack = files.size() == 1 ? call.import(files.front()).pack : Pack();

    const NamedLevels levelSet = call.readLevels(files);
    pack.levels = within(path, [&] { return packOf(levelSet.levels, {}, {}); }).levels;
    if (!call.has("force"))
        refuseOtherLevels(path, pack);
    writeFile(path, writePack(call.has("student") ? studentCopy(pack, studentAidsOf(call)) : pack));
    call.report({.file = path, .notes = levelSet.notes}, {{"levels", pack.levels.size()}},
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
    call.protectInputs(files);
    if (!call.has("student"))
        call.refuseOptions({"aids"}, Text::tr("it goes with --student"));
    if (!heeds((call.has("format") ? call.text("format") : target).section('.', -1).toLower(), Format::Option::Picture))
        call.refuseOptions(namesOf(pictureOptions()) << "size", Text::tr("the output is no picture"));
    if (call.has("mm"))
        call.refuseOptions({"size"}, Text::tr("--mm gives the size"));
    if (hasEnding(target, "mwpack"))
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
            target + '/' + (input.inPack ? safeFileName(input.level.name) : QFileInfo(input.file).completeBaseName());
        const QString ending = '.' + call.text("format").section('.', -1);
        QString path = stem + ending;
        for (int number = 2; written.contains(path.toCaseFolded()); ++number)
            path = stem + '-' + QString::number(number) + ending;
        written.insert(path.toCaseFolded());

        return convertOne(call, input, path);
    });
}

} // namespace

QCommandLineOption allowLossOption()
{
    return {"allow-loss", Text::tr("Write even what the format cannot hold whole.")};
}

QStringList writeLevelAs(const Invocation& call, const Level& level, const QString& path, const PictureOptions& options)
{
    const Export exported(level, path, options);
    call.checkOutput(path, hasEnding(path, "mwlevel") ? Content::Level : Content::OtherFormat);
    if (const QString beside = exported.fileBeside(); !beside.isEmpty()) {
        call.checkOutput(beside, Content::OtherFormat);
        if (exported.replacesAnotherFile() && !call.has("force"))
            throw Error(Text::tr("%1: it holds something else; add --force to replace it").arg(beside));
    }
    if (exported.needsConsent() && !call.has("allow-loss"))
        throw Error(Text::tr("%1 would lose %2; add --allow-loss to go ahead").arg(path, exported.losses().join(", ")));
    exported.write(consoleTask());
    return exported.losses();
}

Subcommand convertCommand()
{
    return {
        "convert",
        "LEVEL... OUTPUT",
        Text::tr("Write a level, a pack or a whole folder in another format."),
        "maze.txt maze.png --solution",
        levelOptions(
            pictureOptions() +
            QList<QCommandLineOption>{
                {"format",
                 Text::tr("Make OUTPUT a folder of files with this ending: %1.").arg(exportEndings().join(", ")),
                 "ENDING"},
                allowLossOption(),
                forceOption(),

                {"size", Text::tr("Pixels along a picture's longer side."), "N"},
                {"student", Text::tr("Make a student's copy, which has no solutions and opens only in Play.")},
                {"aids",
                 Text::tr("What that copy has, of hints, preview and routes; or none. The default is hints,preview."),
                 "NAMES"}}),
        convertLevels};
}

} // namespace mw::cli
