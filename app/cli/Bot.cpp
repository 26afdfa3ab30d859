#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/formats/Csv.h"
#include "ui/model/bots/CommandLine.h"
#include "ui/model/bots/Trial.h"

#include <QtConcurrentMap>

namespace mw::cli {
namespace {

QString summaryOf(const QList<Input>& inputs, const QList<Trial>& trials)
{
    QMultiMap<double, QString> solved;
    QMap<QString, int> failed;
    double sum = 0;
    for (qsizetype index = 0; index < trials.size(); ++index) {
        const Trial& trial = trials[index];
        if (!trial.statistics.hasReachedGoal()) {
            ++failed[botEndNames(trial.verdict.end)];
            continue;
        }
        sum += trial.statistics.value(Statistic::Score);
        solved.insert(-trial.statistics.value(Statistic::Score),
                      inputs[index].label() + " (" + trial.statistics.text(Statistic::Score) + ')');
    }
    QStringList lines{Text::tr("Solved %1 of %2.").arg(solved.size()).arg(trials.size())};
    for (auto reason = failed.cbegin(); reason != failed.cend(); ++reason)
        lines.append(Text::tr("Failed, %1: %2").arg(reason.key()).arg(reason.value()));
    if (!solved.isEmpty())
        lines << Text::tr("Mean score of those solved: %1").arg(sum / static_cast<double>(solved.size()), 0, 'f', 1)
              << Text::tr("Worst: %1").arg(solved.values().mid(0, 3).join(", "));
    return lines.join('\n');
}

Exit tryOnLevels(Invocation& call)
{
    const QStringList command = splitCommand(call.text("exec"));
    const QString folder = call.has("folder") ? call.text("folder") : QString();
    const TrialLimits limits{call.has("until-goal"),
                             call.number("max-commands", 1, 2'000'000'000, TrialLimits().commands), call.seconds()};
    for (const QString& argument : command)
        call.protectInputs({QDir(folder).filePath(argument)});
    const QString csv = call.has("o") ? call.output(Content::Table) : QString();
    const int jobs = call.number("jobs", 1, 256, std::min(QThread::idealThreadCount(), 256));
    QList<Input> inputs;
    Exit exit = call.forEachLevel(call.arguments(1), [&](const Input& input) {
        within(input.label(), [&] { requirePlayable(input.level); });
        inputs.append(input);
        return Exit::Yes;
    });

    BotProcess::killAllOnSignals();
    const Task task = consoleTask();
    QThreadPool pool; // After all that the workers read, so that it waits for them before any of that goes.
    pool.setMaxThreadCount(jobs);
    const QFuture<Trial> trials = QtConcurrent::mapped(
        &pool, inputs, [&](const Input& input) { return tryBot(input.level, command, folder, limits, task); });
    QList<QStringList> rows{QStringList{"file", "reachedGoal", "ended", "message", "commands"} + statisticNames.all()};
    for (int index = 0; index < inputs.size(); ++index) {
        const Trial trial = trials.resultAt(index);
        const bool reached = trial.statistics.hasReachedGoal();
        const QString ended = botEndNames(trial.verdict.end);
        QJsonObject object{{"reachedGoal", reached},
                           {"ended", ended},
                           {"message", trial.verdict.message},
                           {"commands", trial.commands}};
        rows.append({inputs[index].label(), reached ? "true" : "false", ended, trial.verdict.message,
                     QString::number(trial.commands)});
        for (const Statistic statistic : statisticNames.values()) {
            object[statisticNames(statistic)] = trial.statistics.value(statistic);
            rows.back().append(trial.statistics.text(statistic));
        }
        call.report(inputs[index], object,
                    Text::tr("\t%1\tscore %2\t%3")
                        .arg(reached ? Text::tr("solved") : Text::tr("failed"), trial.statistics.text(Statistic::Score),
                             trial.verdict.message));
        if (trial.verdict.end == BotEnd::CannotStart && index == 0)
            complain(trial.verdict.message);
        exit = std::max(exit, trial.verdict.end == BotEnd::CannotStart ? Exit::BadInput
                              : reached                                ? Exit::Yes
                                                                       : Exit::No);
        task.progress(static_cast<int>((index + 1) * 100 / inputs.size()));
    }
    if (!csv.isEmpty())
        writeFile(csv, writeCsv(rows));
    if (!call.has("json") && !inputs.isEmpty())
        print('\n' + summaryOf(inputs, trials.results()));
    return exit;
}

} // namespace

Subcommand botCommand()
{
    return {"bot",
            "LEVEL... --exec COMMAND",
            Text::tr("Try an external bot on each level."),
            R"(mazes/*.txt --exec "python3 flood_fill.py" --until-goal)",
            levelOptions({{"exec", Text::tr("Starts the bot. Quotes keep a path whole; no shell reads it."), "COMMAND"},
                          {"folder", Text::tr("Where the bot runs."), "FOLDER"},
                          {"until-goal", Text::tr("Stop at the first arrival.")},
                          {"max-commands", Text::tr("Stop after N moves and turns (default 100000)."), "N"},
                          secondsOption(),
                          {"jobs", Text::tr("Bots at once (default: one a core)."), "N"},
                          {{"o", "csv"}, Text::tr("Also write the table as CSV."), "FILE"},
                          forceOption()}),
            tryOnLevels};
}

} // namespace mw::cli
