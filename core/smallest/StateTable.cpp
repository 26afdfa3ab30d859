#include "core/smallest/StateTable.h"

namespace mw {

static_assert(2 * conditionCount < 32, "The truths of a state no longer fit an int.");

StateTable::StateTable(const Level& level, int maze, const CommandSurvey& survey)
    : m_world(level, maze), m_survey(survey)
{
    addEntry();
}

qint64 StateTable::bytes() const
{
    constexpr std::size_t perState = (searchedCommandCount + 1) * sizeof(int) + 2 * sizeof(void*);
    constexpr std::size_t perNeed = sizeof(CommandSets) + sizeof(NeededCommands);
    // A vector may have twice the room that it uses.
    return m_space.bytes() + static_cast<qint64>(2 * perState * m_truths.size() + perNeed * m_needs.size());
}

int StateTable::discover(int state, Command command)
{
    int next = m_space.after(state, command);
    if (next == std::ssize(m_truths))
        addEntry();
    if (const Fate fate = m_space.bot(next).fate; fate != Fate::Playing)
        next = fate == Fate::Won ? won : fell;
    m_next[static_cast<int>(command)][state] = next;
    return next;
}

void StateTable::addEntry()
{
    const auto state = static_cast<int>(m_truths.size());
    for (std::vector<int>& next : m_next)
        next.push_back(unknown);
    int& truths = m_truths.emplace_back(0);
    for (const Condition condition : conditionNames.values()) {
        const bool isTrue = holds(m_space.board(state), m_space.bot(state), condition);
        truths |= (isTrue ? 1 : 2) << 2 * static_cast<int>(condition);
    }
    const CommandSurvey::Prospects prospects = m_survey.prospectsOf(m_space.board(state), m_space.bot(state));
    m_needed[static_cast<int>(Aim::Win)].push_back(neededFor(prospects.toWin));
    m_needed[static_cast<int>(Aim::LastStep)].push_back(neededFor(prospects.toLastStep));
}

const NeededCommands* StateTable::neededFor(const CommandSets& enough)
{
    return &m_needs.try_emplace(enough, enough).first->second;
}

} // namespace mw
