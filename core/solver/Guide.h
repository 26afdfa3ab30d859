#pragma once

#include "core/solver/CrateWork.h"

#include <memory>

namespace mw {

/// The lower bound on the commands still needed in one layout.
class Outlook {
public:
    int remaining(int pose) const
    {
        int least = unreachable;
        for (const Plan& plan : m_plans)
            least = std::min(least, plan.remaining(pose));
        return least;
    }

    /// No bound, but a better guide for a search in a hurry: it makes much of pushing the crates home.
    int guess(int pose) const
    {
        int least = unreachable;
        for (const Plan& plan : m_plans)
            least = std::min(least, plan.remaining(pose) + plan.guessedWork);
        return least;
    }

private:
    friend class Guide;

    /// One kind of route: with no help from crates, with a pit filled, or with the gates opened.
    struct Plan {
        const Legs* walking;
        Legs pushing; ///< Empty where no push is needed.
        int guessedWork = 0;

        int remaining(int pose) const
        {
            return std::max(shortestOf(*walking, pose), pushing.empty() ? 0 : shortestOf(pushing, pose));
        }
    };
    QVarLengthArray<Plan, 2> m_plans;
};

/// Gives a search the best lower bounds that there are for its maze, which `secondRules` must cover.
class Guide {
public:
    /// Over many runs, the bounds only guide a search, but still prove that a state is lost where they are
    /// `unreachable`.
    Guide(const Terrain& terrain, const Task& task, Layouts::Span span = Layouts::Span::OneRun);
    Q_DISABLE_COPY_MOVE(Guide)

    /// Whether its tables would fit in memory.
    static bool canServe(const Terrain& terrain);

    /// With all the help that crates can give.
    Estimate& estimate() { return estimateWith(Premise::OpenGates); }
    const Poses& poses() const { return m_poses; }
    Outlook outlookOf(const Layout& layout);
    qint64 bytes() const;

private:
    std::vector<int> distancesTo(const QList<QPoint>& targets, Keys keys, Premise premise);
    Estimate& estimateWith(Premise premise);
    bool hasFilledPit(const Layout& layout) const;

    const Terrain& m_terrain;
    const Task& m_task;
    std::optional<RelaxedMaze> m_relaxed; ///< Nothing under the rules of version 1.
    Poses m_poses;
    QList<QPoint> m_checkpoints; ///< Empty within one run.
    std::array<std::optional<Estimate>, 3> m_estimates;
    std::optional<CrateWork> m_crateWork;
};

} // namespace mw
