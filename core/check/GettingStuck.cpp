#include "core/check/GettingStuck.h"

#include "core/solver/Winnability.h"

#include <deque>

namespace mw {

namespace {

using Verdict = Winnability::Verdict;

/// Breadth first over all play, in which a return costs no command.
class StuckSearch {
public:
    StuckSearch(Winnability& winnability, const Task& task)
        : m_winnability(winnability), m_space(winnability.space()), m_task(task)
    {
    }

    StuckReport run()
    {
        arrive(0, {});
        for (int visits = 1; !m_open.empty() && !m_report.way; ++visits) {
            if (visits % 256 == 0 && (m_task.stopped() || m_winnability.isOutOfRoom()))
                return {std::nullopt, false};
            const int state = m_open.front();
            m_open.pop_front();
            for (const Command command : m_winnability.commands()) {
                if (const int next = m_space.after(state, command); !m_report.way && arrive(next, {state, command}))
                    endRunAt(next);
            }
        }
        return m_report;
    }

private:
    struct Arrival {
        int from = -1;
        std::optional<Command> command; ///< Nothing for a return.
        bool isKnown = false;
    };

    /// False where the state was known, or is a win.
    bool arrive(int state, Arrival arrival)
    {
        m_arrivals.resize(m_space.count());
        const Fate fate = m_space.bot(state).fate;
        if (m_arrivals[state].isKnown || fate == Fate::Won)
            return false;
        arrival.isKnown = true;
        m_arrivals[state] = arrival;
        if (fate == Fate::Playing)
            m_open.push_back(state);
        return true;
    }

    void endRunAt(int state)
    {
        const int returned = m_space.afterReturn(state);
        if (!arrive(returned, {state}) && returned != state)
            return;
        const Verdict verdict = m_winnability.judge(returned);
        if (verdict == Verdict::Lost)
            m_report.way = wayTo(state);
        else if (verdict == Verdict::Unknown)
            m_report.isComplete = false;
    }

    WayToGetStuck wayTo(int last) const
    {
        WayToGetStuck way{{{}}, m_space.bot(last).position};
        for (int state = last; state != 0; state = m_arrivals[state].from) {
            if (const auto command = m_arrivals[state].command)
                way.runs.front().prepend(*command);
            else
                way.runs.emplaceFront();
        }
        return way;
    }

    Winnability& m_winnability;
    StateSpace& m_space;
    const Task& m_task;
    std::deque<int> m_open;
    std::deque<Arrival> m_arrivals;
    StuckReport m_report;
};

bool winsWithoutAmmo(World world, CommandSet commands, const Task& task)
{
    BotState unarmed = world.bot();
    unarmed.ammo = 0;
    world.change({}, unarmed);
    return findAnyRoute(world, commands, task).hasRoute();
}

} // namespace

int WayToGetStuck::commands() const
{
    qsizetype total = 0;
    for (const QList<Command>& run : runs)
        total += run.size();
    return static_cast<int>(total);
}

StuckReport findWayToGetStuck(const World& world, CommandSet commands, const QList<Command>& route, const Task& task)
{
    Winnability winnability(world, commands, task);
    if (!winnability.mayChange() ||
        (Terrain(world, commands).canRetraceEveryStep() && winsWithoutAmmo(world, commands, task)))
        return {};
    winnability.learn(route);
    return StuckSearch(winnability, task).run();
}

} // namespace mw
