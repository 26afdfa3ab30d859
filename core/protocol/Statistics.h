#pragma once

#include "core/base/Names.h"

namespace mw {

enum class Statistic : std::uint8_t {
    TotalDistance,
    TotalTurns,
    TotalEffective,
    CurrentDistance,
    CurrentTurns,
    CurrentEffective,
    BestDistance,
    BestTurns,
    BestEffective,
    Score
};
inline constexpr Names<Statistic, 10> statisticNames{
    {"total-distance", "total-turns", "total-effective-distance", "current-run-distance", "current-run-turns",
     "current-run-effective-distance", "best-run-distance", "best-run-turns", "best-run-effective-distance", "score"}};

/// The micromouse score of an external bot.
class Statistics {
public:
    void addMove(qint64 halfSteps, bool fromStart);
    void addTurn();
    void reachGoal();
    void returnToStart() { m_running = false; }
    void reset();

    bool hasReachedGoal() const { return m_best.has_value(); }
    /// -1 where there is none yet.
    double value(Statistic statistic) const;
    QString text(Statistic statistic) const { return QString::number(value(statistic), 'g', 12); }

private:
    struct Counts {
        double distance = 0;
        double turns = 0;
        double effective = 0;
        double cost() const { return turns + effective; }
    };

    Counts m_total;
    Counts m_current;
    std::optional<Counts> m_best;
    double m_penalty = 0;
    bool m_running = false;
};

} // namespace mw
