#include "ui/model/bots/Trial.h"

#include "core/base/Error.h"

#include <QDeadlineTimer>

namespace mw {

using namespace std::chrono_literals;

Trial tryBot(const Level& level, const QStringList& command, const QString& folder, const TrialLimits& limits,
             const Task& task)
{
    Protocol protocol(level, false);
    const auto talk = [&]() -> BotLink::Verdict {
        BotLink link(command, folder, [&](std::string_view line) { return protocol.handle(line); });
        for (const QDeadlineTimer deadline(limits.time); !deadline.hasExpired(); link.receive(20ms)) {
            while (const auto kind = link.serve()) {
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
            if (link.verdict() || task.stopped())
                return link.verdict().value_or(BotLink::Verdict{});
        }
        if (link.silence() > limits.time / 2)
            return {BotEnd::Hung, link.explainSilence()};
        return {BotEnd::TimeLimit, Text::tr("it was still running when its time was up")};
    };
    BotLink::Verdict verdict;
    if (const auto failure = failureOf([&] { verdict = talk(); }))
        verdict = {BotEnd::CannotStart, *failure};
    return {verdict, protocol.statistics(), protocol.actions()};
}

} // namespace mw
