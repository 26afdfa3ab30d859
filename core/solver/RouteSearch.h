#pragma once

#include "core/solver/CostTable.h"
#include "core/solver/Guide.h"
#include "core/solver/Solver.h"

#include <deque>
#include <map>

namespace mw {

/// A* over the bot's place and facing, and all that it has changed. Each step is the engine's own.
class RouteSearch {
public:
    /// With its Guide and the tours that begin it.
    static constexpr Understanding understanding = secondRules;

    struct Settings {
        Guide* guide = nullptr;
        int weightPercent = 100; ///< Above 100 it needs a guide, finds a route sooner, and proves nothing.
        /// Keeps only the first way to each place, whatever was shot on it. That stays small, and proves nothing.
        bool greedy = false;
        bool stopAtAnyGem = false;
    };

    RouteSearch(const Terrain& terrain, Settings settings);

    /// Searches on, through at most that many more states, for a route shorter than `bound`. Gives Optimal with a
    /// route, Unsolvable where there is none, or Unknown where the states, the time or the memory ran out.
    Solution run(qint64 states, int bound, const Task& task);

private:
    struct Node {
        int parent;
        int layout;
        int cost;
        std::int16_t x, y;
        Direction facing;
        Command command;
        bool reached;
        bool facingCounts;
    };

    void expand(int index);
    void offer(Node node, const BotState& bot);
    bool facingMatters(const Board& board, const BotState& bot) const;
    bool takesSpareKey(const StepResult& result, const BotState& before) const;
    int remaining(int layout, const BotState& bot);
    int& leastCostOf(const Node& node);
    qint64 bytes() const;

    const Terrain& m_terrain;
    Settings m_settings;
    QList<Command> m_commands;
    Layouts m_layouts;
    std::deque<Outlook> m_outlooks; ///< One for each layout, where there is a guide.
    std::deque<Node> m_nodes;
    CostTable m_costs;
    std::map<qint64, std::vector<int>> m_open;
    int m_bound = unreachable;
};

} // namespace mw
