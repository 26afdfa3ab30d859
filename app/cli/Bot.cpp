#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/formats/Csv.h"
#include "core/protocol/Mouse.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/bots/CommandLine.h"
#include "ui/model/bots/Comparison.h"

#include <QDir>
#include <QThread>

namespace mw::cli {
namespace {

/// Each column is as wide as its longest cell.
QString alignedTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplaceBack(row.front().leftJustified(widths.front()));
        for (qsizetype column = 1; column < row.size(); ++column)
            line += "  " + row[column].rightJustified(widths[column]);
    }
    return lines.join('\n');
}

QString tableOf(const Comparison& comparison)
{
    QList<QStringList> rows{QStringList{Text::tr("Maze")}};
    for (int bot = 0; bot < comparison.bots.size(); ++bot) {
        rows.back() << Text::tr("Bot %1").arg(bot + 1);
        if (bot > 0)
            rows.back() << Text::tr("Difference");
    }
    for (const Comparison::Row& row : comparison.rows) {
        rows.append({row.name, row.resultOf(0)});
        for (int bot = 1; bot < comparison.bots.size(); ++bot)
            rows.back() << row.resultOf(bot) << row.differenceOf(bot);
    }
    return alignedTable(rows);
}

QString summaryOf(const Comparison& comparison)
{
    QStringList lines;
    for (int bot = 0; bot < comparison.bots.size(); ++bot) {
        if (comparison.bots.size() > 1)
            lines << QString() << Text::tr("Bot %1: %2").arg(QString::number(bot + 1), comparison.bots[bot]);
        lines << comparison.summaryOf(bot);
        QMap<QString, int> failures;
        for (const Comparison::Row& row : comparison.rows) {
            if (row.isSolvable && !row.scoreOf(bot))
                ++failures[botEndNames(row.trials[bot].verdict.end)];
        }
        for (auto reason = failures.cbegin(); reason != failures.cend(); ++reason)
            lines << Text::tr("Failed, %1: %2").arg(reason.key()).arg(reason.value());
        if (const QStringList worst = comparison.worstMazesOf(bot); !worst.isEmpty())
            lines << Text::tr("Worst: %1").arg(worst.join(", "));
    }
    if (const auto unsolvable = std::ranges::count(comparison.rows, false, &Comparison::Row::isSolvable);
        unsolvable > 0)
        lines << Text::tr("%n maze(s) cannot be solved, and count against no bot.", nullptr,
                          static_cast<int>(unsolvable));
    return lines.join('\n');
}

QByteArray csvOf(const Comparison& comparison)
{
    QList<QStringList> rows{QStringList{"file", "reachedGoal", "ended", "message", "commands"} + statisticNames.all() +
                            QStringList{"bot", "solvable"}};
    for (const Comparison::Row& row : comparison.rows) {
        for (int bot = 0; bot < comparison.bots.size(); ++bot) {
            const Trial& trial = row.trials[bot];
            rows.append({row.name, row.scoreOf(bot) ? "true" : "false", botEndNames(trial.verdict.end),
                         trial.verdict.message, QString::number(trial.commands)});
            for (const Statistic statistic : statisticNames.values())
                rows.back().append(trial.statistics.text(statistic));
            rows.back() << comparison.bots[bot] << (row.isSolvable ? "true" : "false");
        }
    }
    return writeCsv(rows);
}

void reportTrial(const Invocation& call, Input input, const Comparison::Row& row, const QString& command, int bot)
{
    const Trial& trial = row.trials[bot];
    for (const QString& line : call.has("verbose") ? trial.log.split('\n', Qt::SkipEmptyParts) : QStringList())
        complain(row.name + ": " + (row.trials.size() > 1 ? command + ": " : QString()) + line);
    if (!trial.warning.isEmpty())
        input.notes.append(trial.warning);

    QJsonObject object{{"bot", command},
                       {"solvable", row.isSolvable},
                       {"reachedGoal", row.scoreOf(bot).has_value()},
                       {"ended", botEndNames(trial.verdict.end)},
                       {"message", trial.verdict.message},
                       {"commands", trial.commands}};
    for (const Statistic statistic : statisticNames.values())
        object[statisticNames(statistic)] = trial.statistics.value(statistic);
    const QString verdict = row.scoreOf(bot) ? Text::tr("solved")
                            : row.isSolvable ? Text::tr("failed")
                                             : Text::tr("unsolvable");
    if (call.has("json") || row.trials.size() == 1)
        call.report(input, object,
                    Text::tr("\t%1\tscore %2\t%3")
                        .arg(verdict, trial.statistics.text(Statistic::Score), trial.verdict.message));
}

QList<Input> readMazes(Invocation& call, Exit& exit)
{
    QStringList files;
    for (const QString& argument : call.arguments(1))
        files += QFileInfo(argument).isDir() ? mazeFilesIn(argument) : QStringList{argument};
    call.protectInputs(files);
    QList<Input> inputs;
    exit = call.forEachLevel(files, [&](const Input& input) {
        within(input.label(), [&] { requireMouseMaze(input.level); });
        inputs.append(input);
        return Exit::Yes;
    });
    return inputs;
}

Exit tryOnLevels(Invocation& call)
{
    Comparison comparison{.bots = call.texts("exec")};
    const QString folder = call.has("folder") ? call.text("folder") : QString();
    const TrialLimits limits{call.has("until-goal"),
                             call.number("max-commands", 1, 2'000'000'000, TrialLimits().commands), call.seconds()};
    QList<BotSetup> bots;
    for (const QString& command : std::as_const(comparison.bots)) {
        bots.append({.command = command, .folder = folder});
        for (const QString& argument : splitCommand(command))
            call.protectInputs({QDir(folder).filePath(argument)});
    }
    const int jobs = call.number("jobs", 1, 256, std::min(QThread::idealThreadCount(), 256));
    Exit exit = Exit::Yes;
    const QList<Input> inputs = readMazes(call, exit);
    const QString csv = call.has("o") ? call.output(Content::Table) : QString();
    for (const Input& input : inputs)
        comparison.rows.append({input.label(), input.level});

    BotProcess::killAllOnSignals();
    QStringList said;
    int next = 0;
    runComparison(comparison, bots, limits, jobs, consoleTask(), [&](const Comparison::Row& row) {
        for (int bot = 0; bot < bots.size(); ++bot) {
            const Trial& trial = row.trials[bot];
            reportTrial(call, inputs[next], row, bots[bot].command, bot);
            const bool cannotStart = trial.verdict.end == BotEnd::CannotStart;
            // Each is said once, however many mazes it holds for.
            if (const QString text = cannotStart ? trial.verdict.message : trial.warning;
                !text.isEmpty() && !said.contains(text)) {
                complain(cannotStart ? text : row.name + ": " + text);
                said.append(text);
            }
            exit = std::max(exit, cannotStart                           ? Exit::BadInput
                                  : row.scoreOf(bot) || !row.isSolvable ? Exit::Yes
                                                                        : Exit::No);
        }
        ++next;
    });

    if (!csv.isEmpty())
        writeFile(csv, csvOf(comparison));
    if (!call.has("json") && !inputs.isEmpty())
        print((bots.size() > 1 ? tableOf(comparison) : QString()) + '\n' + summaryOf(comparison));
    return exit;
}

} // namespace

Subcommand botCommand()
{
    return {
        "bot",
        "LEVEL_OR_FOLDER... --exec COMMAND",
        Text::tr("Try an external bot on each level, or compare several."),
        R"(mazes/*.txt --exec "python3 flood_fill.py" --until-goal)",
        levelOptions(
            {{"exec",
              Text::tr(
                  "Starts the bot. Quotes keep a path whole; no shell reads it. Give it again for each further bot."),
              "COMMAND"},
             {"verbose", Text::tr("Show what the bots write to standard error, and their bad requests.")},
             {"folder", Text::tr("The folder in which the bot is started."), "FOLDER"},
             {"until-goal", Text::tr("Stop at the first arrival.")},
             {"max-commands", Text::tr("Stop after N moves and turns (default 100000)."), "N"},
             secondsOption(),
             {"jobs", Text::tr("Bots at once (default: one a core)."), "N"},
             {{"o", "csv"}, Text::tr("Also write the table as CSV."), "FILE"},
             forceOption()}),
        tryOnLevels};
}

} // namespace mw::cli
