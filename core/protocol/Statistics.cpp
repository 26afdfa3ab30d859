#include "core/protocol/Statistics.h"

namespace mw {

void Statistics::addMove(qint64 halfSteps, bool fromStart)
{
    const auto distance = static_cast<double>(halfSteps);
    double effective = halfSteps <= 2 ? distance : distance / 2 + 1;
    if (fromStart) {
        m_current = {};
        m_running = true;
        effective += m_penalty;
        m_penalty = 0;
    }
    m_total.distance += distance;
    m_total.effective += effective;
    if (m_running) {
        m_current.distance += distance;
        m_current.effective += effective;
    }
}

void Statistics::addTurn()
{
    ++m_total.turns;
    if (m_running)
        ++m_current.turns;
}

void Statistics::reachGoal()
{
    if (m_running && (!m_best || m_current.cost() < m_best->cost()))
        m_best = m_current;
    m_running = false;
}

void Statistics::reset()
{
    m_running = false;
    m_penalty = 15;
}

double Statistics::value(Statistic statistic) const
{
    if (statistic == Statistic::Score)
        return m_best ? (m_best->cost() * 10 + m_total.cost()) / 10 : 2000;
    const int index = static_cast<int>(statistic);
    const Counts counts = std::array{m_total, m_current, m_best.value_or(Counts{-1, -1, -1})}[index / 3];
    return std::array{counts.distance, counts.turns, counts.effective}[index % 3];
}

} // namespace mw
