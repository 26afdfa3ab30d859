#include "core/check/Check.h"
#include "app/cli/Subcommands.h"
#include "core/check/Playtest.h"
#include "core/check/Rating.h"
#include "core/contest/ContestRules.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/jobs/TimeLimit.h"

namespace mw::cli {
namespace {

QJsonValue runsToJson(const std::optional<WayToGetStuck>& way)
{
    if (!way)
        return {};
    QJsonArray runs;
    for (const QList<Command>& run : way->runs)
        runs.append(printProgram(programOf(run)).trimmed().replace('\n', "; "));
    return runs;
}

Exit checkLevels(Invocation& call)
{
    const auto time = call.seconds();
    return call.forEachLevel(call.arguments(1), [&](const Input& input) {
        const Task task = limitedTo(time, consoleTask());
        const CheckReport report = checkLevel(input.level, task);
        const Playtest test = playtest(input.level, 0, report.solution, task);
        QJsonArray needless;
        for (const QPoint cell : test.needless)
            needless.append(toJson(cell));
        QJsonArray problems;
        QJsonArray remarks;
        QStringList lines;
        for (const Finding& finding : report.findings + test.remarks) {
            (finding.isRemark() ? remarks : problems)
                .append(QJsonObject{{"kind", findingNames(finding.kind)},
                                    {"message", finding.message},
                                    {"position", finding.cell ? toJson(*finding.cell) : QJsonValue()}});
            lines.append(finding.isRemark() ? Text::tr("Remark: %1").arg(finding.message) : finding.message);
        }
        for (const ContestBreach& breach :
             call.has("contest") ? findContestBreaches(input.level, input.gaps) : QList<ContestBreach>()) {
            problems.append(QJsonObject{{"kind", "contest-rule"},
                                        {"message", breach.message},
                                        {"position", breach.cell ? toJson(*breach.cell) : QJsonValue()}});
            lines.append(breach.message);
        }
        lines.prepend(problems.isEmpty() ? Text::tr("no problems")
                                         : Text::tr("%n problem(s)", nullptr, static_cast<int>(problems.size())));
        const auto par = report.solution.par();
        const MazeStatistics& statistics = report.statistics;
        if (statistics.rating)
            lines.append(Text::tr("Difficulty: %1.").arg(describeRating(*statistics.rating)));
        call.report(input,
                    {{"problems", problems},
                     {"remarks", remarks},
                     {"needless", needless},
                     {"stuckAfter", runsToJson(test.wayToGetStuck)},
                     {"status", statusNames(report.solution.status)},
                     {"par", par ? *par : QJsonValue()},
                     {"routeLength", statistics.routeLength},
                     {"decisions", statistics.decisions},
                     {"deadEnds", statistics.deadEnds},
                     {"loops", statistics.loops},
                     {"rating", statistics.rating ? *statistics.rating : QJsonValue()}},
                    lines.join("\n  "));
        return problems.isEmpty() ? Exit::Yes : Exit::No;
    });
}

} // namespace

Subcommand checkCommand()
{
    return {"check",
            "LEVEL...",
            Text::tr("List what keeps a level from working."),
            "lessons.mwpack",
            levelOptions({{"contest", Text::tr("Check the rules of micromouse contests too.")}, secondsOption()}),
            checkLevels};
}

} // namespace mw::cli
