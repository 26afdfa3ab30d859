#pragma once

#include "core/solver/ItemSets.h"
#include "core/solver/Solver.h"

#include <map>

namespace mw {

/// A* over the bot's place and facing, and all that it has shot and collected. Each step is the engine's own.
class RouteSearch {
public:
    /// With its ItemSets, its Estimate and the tours that begin it.
    static constexpr Understanding understanding = firstRules;

    struct Settings {
        Estimate* estimate = nullptr;
        int weightPercent = 100; ///< Above 100 it finds a route sooner, and proves nothing.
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
        std::uint64_t key;
        int parent;
        int set;
        int cost;
        std::int16_t x, y;
        Direction facing;
        Command command;
        bool reached;
        bool closed;
    };

    void expand(int index);
    void offer(Node node, const BotState& bot);
    bool facingMatters(const Board& board, const BotState& bot) const;
    int remaining(const ItemSets::Set& set, const BotState& bot) const;
    int& slotFor(std::uint64_t key);
    qint64 bytes() const;

    const Terrain& m_terrain;
    Settings m_settings;
    QList<Command> m_commands;
    ItemSets m_sets;
    std::deque<Node> m_nodes;
    std::vector<int> m_slots;
    std::map<qint64, std::vector<int>> m_open;
    int m_bound = Estimate::unreachable;
};

} // namespace mw
