#include "core/solver/Winnability.h"

#include "core/base/Limits.h"

#include <queue>

namespace mw {

namespace {

constexpr int mostStatesInOneSearch = 400'000;
constexpr int mostStatesInAll = 3'000'000;

} // namespace

Winnability::Winnability(const World& world, CommandSet commands, const Task& task)
    : m_terrain(world, commands), m_task(task), m_space(world, Layouts::Span::ManyRuns),
      m_commands(membersOf(m_terrain.commands, commandNames))
{
    if (!m_terrain.isCoveredBy(secondRules))
        return;
    m_commands = m_terrain.usefulCommands();
    if (m_terrain.movesFreely && !m_terrain.canShoot && !m_terrain.canJump)
        m_space.ignoreFacing();
    if (!m_terrain.canRetraceEveryStep() && Guide::canServe(m_terrain))
        m_guide.emplace(m_terrain, task, Layouts::Span::ManyRuns);
}

bool Winnability::isOutOfRoom() const
{
    return m_space.count() > mostStatesInAll || m_space.bytes() > limits::searchBytes / 2;
}

Winnability::Notes& Winnability::notesOf(int state)
{
    if (state >= std::ssize(m_notes))
        m_notes.resize(m_space.count());
    return m_notes[state];
}

void Winnability::learn(const QList<Command>& route)
{
    int state = 0;
    for (const Command command : route) {
        notesOf(state).verdict = Verdict::Winnable;
        state = m_space.after(state, command);
        if (isOutOfRoom())
            return;
    }
}

Winnability::Verdict Winnability::judge(int state)
{
    if (m_space.bot(state).fate == Fate::Won)
        return Verdict::Winnable;
    if (m_space.bot(state).fate == Fate::Fell)
        return judge(m_space.afterReturn(state));
    if (notesOf(state).verdict == Verdict::Unknown)
        notesOf(state).verdict = m_terrain.canRetraceEveryStep() ? judgeInOneRun(state) : search(state);
    return notesOf(state).verdict;
}

Winnability::Verdict Winnability::judgeInOneRun(int state)
{
    const Solution found = findAnyRoute(m_space.world(state), m_terrain.commands, m_task);
    if (found.status == SearchStatus::Unknown)
        return Verdict::Unknown;
    return found.hasRoute() ? Verdict::Winnable : Verdict::Lost;
}

// Best first, until it meets a win or a state that is known to lead to one.
Winnability::Verdict Winnability::search(int from)
{
    using Entry = std::tuple<int, int, int>; // Its priority, its depth, and the state.
    constexpr int haste = 3;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(0, 0, from);
    std::vector<int> met{from};
    notesOf(from) = {Verdict::Unknown, ++m_searches, -1};

    for (int visits = 1; !open.empty(); ++visits) {
        if (std::ssize(met) > mostStatesInOneSearch || (visits % 256 == 0 && (m_task.stopped() || isOutOfRoom())))
            return Verdict::Unknown;
        const auto [priority, depth, current] = open.top();
        open.pop();
        for (const int next : successors(current)) {
            Notes& notes = notesOf(next);
            if (notes.verdict == Verdict::Winnable || m_space.bot(next).fate == Fate::Won) {
                for (int state = current; state >= 0; state = notesOf(state).parent)
                    notesOf(state).verdict = Verdict::Winnable;
                return Verdict::Winnable;
            }
            if (notes.search == m_searches || notes.verdict == Verdict::Lost)
                continue;
            notes = {Verdict::Unknown, m_searches, current};
            met.push_back(next);
            if (const int rest = remaining(next); rest < unreachable)
                open.emplace(depth + rest * haste, depth + 1, next);
        }
    }
    for (const int state : met)
        notesOf(state).verdict = Verdict::Lost;
    return Verdict::Lost;
}

QVarLengthArray<int, commandCount + 1> Winnability::successors(int state)
{
    QVarLengthArray<int, commandCount + 1> states{m_space.afterReturn(state)};
    for (const Command command : std::as_const(m_commands)) {
        // A miss helps no more than standing still, and a fall no more than the return that follows it.
        BotState bot = m_space.bot(state);
        if (command == Command::Shoot && step(m_space.board(state), bot, command).effect != Effect::Destroyed)
            continue;
        const int next = m_space.after(state, command);
        states.append(m_space.bot(next).fate == Fate::Fell ? m_space.afterReturn(next) : next);
    }
    return states;
}

int Winnability::remaining(int state)
{
    if (!m_guide)
        return 0;
    const int layout = m_space.layoutOf(state);
    while (std::ssize(m_outlooks) <= layout)
        m_outlooks.push_back(m_guide->outlookOf(m_space.layouts()[static_cast<int>(m_outlooks.size())]));
    return m_outlooks[layout].guess(m_guide->poses().of(m_space.bot(state)));
}

} // namespace mw
