#include "ui/model/bots/Trial.h"

#include "core/base/Error.h"
#include "core/contest/ContestRules.h"
#include "ui/model/bots/BotLog.h"
#include "ui/model/bots/CommandLine.h"

#include <QDeadlineTimer>

namespace mw {

using namespace std::chrono_literals;

Recording Trial::recordingOn(const Level& level) const
{
    return {.level = level,
            .botRequests = packedRun.isEmpty() ? QByteArrayList() : QByteArrayList{qUncompress(packedRun)}};
}

void buildBot(const BotSetup& setup, const Task& task)
{
    if (setup.build.trimmed().isEmpty())
        return;
    BotLink link(splitCommand(setup.build), setup.folder, [](std::string_view) { return Protocol::Answer(); });
    for (; !link.verdict() && !task.stopped(); link.receive(20ms)) {
        while (link.serve()) {
        }
    }
    if (link.verdict() && link.verdict()->end != BotEnd::Exited)
        throw Error(Text::tr("The build of %1 failed: %2.").arg(setup.name, link.verdict()->message));
}

Trial tryBot(const Level& level, const QStringList& command, const QString& folder, const TrialLimits& limits,
             const Task& task)
{
    constexpr qsizetype longestRun = 8 << 20;
    constexpr qsizetype longestLog = 100'000;
    Protocol protocol(level, false);
    BotLog log;
    QByteArray requests;
    std::optional<BotLink> link;
    const auto answer = [&](std::string_view line) {
        log.add(0, link->takeLog());
        Protocol::Answer given = protocol.handle(line);
        log.check(0, line, given);
        if (limits.keepsRun && given.kind != Protocol::Kind::Unknown && requests.size() < longestRun)
            requests.append(QByteArrayView(line)).append('\n');
        return given;
    };
    const auto talk = [&]() -> BotLink::Verdict {
        link.emplace(command, folder, answer);
        for (const QDeadlineTimer deadline(limits.time); !deadline.hasExpired(); link->receive(20ms)) {
            while (const auto kind = link->serve()) {
                if (kind != Protocol::Kind::Action)
                    continue;
                if (protocol.mouse().hasFallen())
                    return {BotEnd::Fell, Text::tr("it fell into the pit at %1")
                                              .arg(positionText(protocol.mouse().world().bot().position))};
                if (limits.untilGoal && protocol.statistics().hasReachedGoal())
                    return {BotEnd::Goal, Text::tr("it reached the goal")};
                if (protocol.actions() >= limits.commands)
                    return {BotEnd::CommandLimit, Text::tr("it used all %n command(s)", nullptr, limits.commands)};
            }
            if (link->verdict() || task.stopped())
                return link->verdict().value_or(BotLink::Verdict{});
        }
        if (link->silence() > limits.time / 2)
            return {BotEnd::Hung, link->explainSilence()};
        return {BotEnd::TimeLimit, Text::tr("it was still running when its time was up")};
    };
    BotLink::Verdict verdict;
    if (const auto failure = failureOf([&] { verdict = talk(); }))
        verdict = {BotEnd::CannotStart, *failure};
    if (link)
        log.add(0, link->takeLog());

    Trial trial{verdict, protocol.statistics(), protocol.actions()};
    trial.warning = protocol.asksItsWay() || !link ? QString() : warningForMmsBots(level);
    for (const BotLog::Entry& entry : log.upTo(0, longestLog))
        trial.log += entry.isComplaint ? Text::tr("Bad request %1").arg(entry.text) : entry.text;
    trial.packedRun = requests.isEmpty() ? QByteArray() : qCompress(requests, 1);
    return trial;
}

} // namespace mw
