#include "app/cli/Invocation.h"

#include "core/base/Files.h"
#include "core/base/Memory.h"
#include "ui/drawing/formats/Formats.h"
#include "ui/model/document/CourseTranslation.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace mw::cli {
namespace {

QString spelt(const QString& option)
{
    return (option.size() == 1 ? "-" : "--") + option;
}

} // namespace

QJsonArray toJson(QPoint position)
{
    return {position.x(), position.y()};
}

QList<QCommandLineOption> levelOptions(const QList<QCommandLineOption>& others)
{
    return others +
           QList<QCommandLineOption>{
               {"from", Text::tr("Start at this cell."), "X,Y"},
               {"to", Text::tr("Make this cell the only goal."), "X,Y"},
               {"wall", Text::tr("The characters of a text maze that are walls; for a picture, dark or light."),
                "CHARS"},
               {"threshold", Text::tr("In a picture, grey values below N (1 to 255) are dark."), "N"},
               {"crop", Text::tr("Read only these pixels of a picture, or these cells of a table."), "X,Y,W,H"},
               {"grid", Text::tr("The maze in a picture has this many cells."), "WxH"},
               {"level", Text::tr("Of a pack, only the level with this name."), "NAME"},
               {"allow", Text::tr("Also allow these commands and controls, parted by commas, or all."), "NAMES"},
               {"json", Text::tr("Print one JSON object a line.")}};
}

QCommandLineOption secondsOption()
{
    return {"seconds", Text::tr("Time for each level (default %1).").arg(limits::searchTime.count() / 1000), "N"};
}

QCommandLineOption forceOption()
{
    return {"force", Text::tr("Replace a file that holds something else.")};
}

Invocation::Invocation(const QCommandLineParser& parser) : m_parser(parser)
{
    for (const QString& option : parser.optionNames()) {
        QStringList values = parser.values(option);
        values.removeDuplicates();
        if (values.size() > 1 && option != "programs" && option != "exec")
            throw Error(Text::tr("%1 is given twice, as %2 and as %3")
                            .arg(spelt(option), quoted(values[0]), quoted(values[1])));
    }
}

void Invocation::refuseOptions(const QStringList& options, const QString& reason) const
{
    for (const QString& option : options) {
        if (has(option))
            throw Error(Text::tr("%1 has no effect here: %2").arg(spelt(option), reason));
    }
}

QString Invocation::text(const QString& option) const
{
    if (!has(option))
        throw Error(Text::tr("%1 is required").arg(spelt(option)));
    return m_parser.value(option);
}

QStringList Invocation::texts(const QString& option) const
{
    QStringList values = m_parser.values(option) << text(option);
    values.removeDuplicates();
    return values;
}

int Invocation::number(const QString& option, int lowest, int highest, int otherwise) const
{
    bool isNumber = true;
    const int value = has(option) ? text(option).toInt(&isNumber) : otherwise;
    if (has(option) && (!isNumber || value < lowest || value > highest))
        throw Error(Text::tr("--%1 must be a whole number from %2 to %3, not %4")
                        .arg(option)
                        .arg(lowest)
                        .arg(highest)
                        .arg(quoted(text(option))));
    return value;
}

double Invocation::fraction(const QString& option, double lowest, double highest) const
{
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < lowest || value > highest)
        throw Error(Text::tr("--%1 must be a number from %2 to %3, not %4")
                        .arg(option, QString::number(lowest), QString::number(highest), quoted(text(option))));
    return value;
}

std::chrono::milliseconds Invocation::seconds() const
{
    if (!has("seconds"))
        return limits::searchTime;
    const double value = text("seconds").toDouble();
    if (!(value > 0 && value <= 1e6))
        throw Error(Text::tr("--seconds must be above 0 and at most 1000000, not %1").arg(quoted(text("seconds"))));
    return std::chrono::milliseconds(static_cast<qint64>(value * 1000));
}

QStringList Invocation::arguments(int least, int most) const
{
    QStringList given = m_parser.positionalArguments();
    if (given.size() < least || given.size() > most)
        throw Error(given.size() < least
                        ? Text::tr("an argument is missing; see --help")
                        : Text::tr("%1 is one argument too many; see --help").arg(quoted(given[most])));
    return given;
}

void Invocation::checkOutput(const QString& path, Content writing) const
{
    if (std::ranges::any_of(m_inputs, [&](const QString& input) { return isSameFile(path, input); }))
        throw Error(Text::tr("%1: the output would replace an input").arg(path));
    if (!has("force"))
        refuseOtherKind(path, writing);
}

QString Invocation::output(Content writing) const
{
    QString path = text("o");
    checkOutput(path, writing);
    return path;
}

ImportOptions Invocation::importOptions() const
{
    // `form` has a capital letter for each number.
    const auto numbers = [this](const QString& option, const QString& form) {
        static const QRegularExpression letter("[A-Z]");
        const QRegularExpression pattern(
            QRegularExpression::anchoredPattern(QString(form).replace(letter, R"(\s*(\d{1,9})\s*)")),
            QRegularExpression::CaseInsensitiveOption);
        QList<int> values;
        for (const QString& digits : pattern.match(text(option)).capturedTexts().mid(1))
            values.append(digits.toInt());
        if (values.isEmpty() || (option != "from" && option != "to" && values.last(2).contains(0)))
            throw Error(Text::tr("--%1 must be %2, not %3").arg(option, form, quoted(text(option))));
        return values;
    };
    const auto cell = [&](const QString& option) {
        return has(option) ? std::optional(QPoint(numbers(option, "X,Y")[0], numbers(option, "X,Y")[1])) : std::nullopt;
    };

    ImportOptions options{cell("from"), cell("to"), m_parser.value("wall")};
    if (has("threshold"))
        options.threshold = number("threshold", 1, 255, 0);
    if (const QList<int> box = has("crop") ? numbers("crop", "X,Y,W,H") : QList<int>(); !box.isEmpty())
        options.crop = QRect(box[0], box[1], box[2], box[3]);
    if (const QList<int> size = has("grid") ? numbers("grid", "WxH") : QList<int>(); !size.isEmpty()) {
        checkGridSize(size[0], size[1]);
        options.cells = QSize(size[0], size[1]);
    }
    return options;
}

/// In a batch of mixed files an option may be meant for the others, so these are notes.
QStringList Invocation::idleImportOptions(const Imported& imported) const
{
    QStringList notes;
    const bool isPicture = heeds(imported.format, Format::Option::Threshold);
    if (has("wall") && isPicture && text("wall") != ImportOptions::darkWalls &&
        text("wall") != ImportOptions::lightWalls)
        notes.append(Text::tr("--wall had no effect, because for a picture it must be dark or light."));
    for (const auto& [option, heeded] : {std::pair("wall", Format::Option::Walls), {"crop", Format::Option::Crop}}) {
        if (has(option) && !heeds(imported.format, heeded))
            notes.append(
                Text::tr("--%1 had no effect, because this file is no picture, and no grid of characters or numbers.")
                    .arg(option));
    }
    for (const char* option : {"threshold", "grid"}) {
        if (has(option) && !isPicture)
            notes.append(Text::tr("--%1 had no effect, because this file is no picture.").arg(option));
    }
    if (has("level") && imported.kind != FileKind::Pack)
        notes.append(Text::tr("--level had no effect, because this file is no pack."));
    return notes;
}

Allowance Invocation::allowance() const
{
    return has("allow") ? within("--allow", [this] { return Allowance::named(text("allow")); }) : Allowance();
}

Imported Invocation::import(const QString& file) const
{
    const Allowance added = allowance();
    const bool builtIn = file == "campaign" && !QFileInfo(file).isFile();
    Imported imported = importFile(builtIn ? ":/levels/campaign.mwpack" : file, importOptions());
    if (builtIn)
        imported.pack = translatedCourse(std::move(imported.pack));
    for (Level& level : imported.pack.levels)
        added.addTo(level);
    return imported;
}

QList<Input> Invocation::read(const QString& file) const
{
    const Imported imported = import(file);
    const QStringList notes = imported.notes + idleImportOptions(imported);
    QList<Input> inputs;
    QStringList names;
    for (const Level& level : imported.pack.levels) {
        const Input input{file, level, imported.format, notes, imported.kind == FileKind::Pack, imported.gaps};
        names.append(level.name);
        if (!input.inPack || !has("level") || level.name.compare(text("level"), Qt::CaseInsensitive) == 0)
            inputs.append(input);
    }
    if (inputs.isEmpty())
        throw Error(file + ": " + unknownName(Text::tr("level"), text("level"), names));
    return inputs;
}

Input Invocation::readOne(const QString& file) const
{
    const QList<Input> inputs = read(file);
    if (inputs.size() > 1)
        throw Error(Text::tr("%1: the pack has %2 levels; choose one with --level").arg(file).arg(inputs.size()));
    return inputs.front();
}

NamedLevels Invocation::readLevels(const QStringList& files, Exit* exit) const
{
    NamedLevels levelSet;
    const auto add = [&](const Input& input) {
        if (exit)
            within(input.label(), [&] { requirePlayable(input.level); });
        levelSet.levels.append(input.level);
        if (!input.inPack)
            levelSet.levels.back().name = QFileInfo(input.file).completeBaseName();
        for (const QString& note : input.notes)
            levelSet.notes.append(input.file + ": " + note);
        return Exit::Yes;
    };
    if (exit)
        *exit = forEachLevel(files, add);
    for (const QString& file : exit ? QStringList() : files)
        std::ranges::for_each(read(file), add);
    levelSet.notes.removeDuplicates();
    return levelSet;
}

Exit Invocation::forEachLevel(const QStringList& files, const std::function<Exit(const Input&)>& visit) const
{
    importOptions();
    allowance();
    Exit worst = Exit::Yes;
    const auto attempt = [&](const QString& file, const auto& work) {
        std::optional<QString> failure;
        if (const auto lack = failureOf([&] { withinMemory([&] { failure = failureOf(work); }); }))
            failure = file + ": " + *lack;
        if (!failure)
            return;
        complain(*failure);
        if (has("json") && files.size() > 1)
            report({file}, {{"error", *failure}}, {});
        worst = Exit::BadInput;
    };
    for (const QString& file : files) {
        QList<Input> inputs;
        attempt(file, [&] { inputs = read(file); });
        for (const Input& input : std::as_const(inputs))
            attempt(file, [&] { worst = std::max(worst, visit(input)); });
    }
    return worst;
}

void Invocation::report(const Input& input, QJsonObject object, const QString& text) const
{
    object["file"] = input.file;
    if (input.inPack)
        object["level"] = input.level.name;
    if (!input.notes.isEmpty())
        object["notes"] = QJsonArray::fromStringList(input.notes);
    print(has("json") ? QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))
                      : input.label() + ": " + (QStringList{text} + input.notes).join("\n  "));
}

Exit Invocation::reportRun(const Input& input, const RunReport& run, int blocks, QJsonObject more) const
{
    QString text = Text::tr("%1 at %2 facing %3, after %n command(s)", nullptr, run.commands)
                       .arg(outcomeNames(run.outcome), positionText(run.bot.position), directionNames(run.bot.facing)) +
                   "; " + Text::tr("%n block(s)", nullptr, blocks);
    more["outcome"] = outcomeNames(run.outcome);
    more["commands"] = run.commands;
    more["position"] = toJson(run.bot.position);
    more["facing"] = directionNames(run.bot.facing);
    more["checkpoint"] = toJson(run.bot.checkpoint);
    more["blocks"] = blocks;
    if (run.outcome == Outcome::Error) {
        more["line"] = run.mishapLine;
        more["message"] = run.errorText();
        text += "; " + run.errorText();
    }
    if (const auto limit = input.level.maxBlocks) {
        more["withinLimit"] = blocks <= *limit;
        text += Text::tr(" (the limit is %1)").arg(*limit);
    }
    if (input.level.playedMazes() > 1 && run.outcome != Outcome::Won) {
        more["maze"] = run.maze + 1;
        text = Text::tr("maze %1: %2").arg(QString::number(run.maze + 1), text);
    }
    report(input, more, text);
    return run.outcome == Outcome::Won ? Exit::Yes : Exit::No;
}

} // namespace mw::cli
