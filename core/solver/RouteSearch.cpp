#include "core/solver/RouteSearch.h"

#include "core/base/Limits.h"

namespace mw {

RouteSearch::RouteSearch(const Terrain& terrain, Settings settings)
    : m_terrain(terrain), m_settings(settings), m_commands(terrain.usefulCommands()),
      m_layouts(terrain.world, Layouts::Span::OneRun)
{
    offer({.parent = -1, .command = Command::Forward}, terrain.world.bot());
}

Solution RouteSearch::run(qint64 states, int bound, const Task& task)
{
    m_bound = bound;
    const int pollMask = m_settings.guide && m_settings.guide->estimate().gems().size() > 30 ? 0x3 : 0xFF;
    while (!m_open.empty()) {
        auto& [priority, bucket] = *m_open.begin();
        if (m_settings.weightPercent == 100 && priority >= qint64{bound} * 100)
            break;
        if (--states < 0 || ((states & pollMask) == 0 && (task.stopped() || bytes() > limits::searchBytes * 3 / 4)))
            return {};
        const int index = bucket.back();
        bucket.pop_back();
        if (bucket.empty())
            m_open.erase(m_open.begin());

        if (m_nodes[index].reached) {
            Solution solution{SearchStatus::Optimal};
            for (int at = index; m_nodes[at].parent >= 0; at = m_nodes[at].parent)
                solution.commands.append(m_nodes[at].command);
            std::ranges::reverse(solution.commands);
            return solution;
        }
        // A node that has since been met more cheaply stays only for the routes that pass through it.
        if (m_nodes[index].cost == leastCostOf(m_nodes[index]))
            expand(index);
    }
    return {SearchStatus::Unsolvable};
}

void RouteSearch::expand(int index)
{
    const Node node = m_nodes[index];
    const Layout& layout = m_layouts[node.layout];
    const BotState before = layout.botAt({node.x, node.y}, node.facing);
    const Board board = m_terrain.world.board(&layout.cells);
    for (const Command command : std::as_const(m_commands)) {
        BotState bot = before;
        StepResult result = step(board, bot, command);
        const bool reached = m_terrain.isReached(bot) || (m_settings.stopAtAnyGem && bot.gemsLeft < before.gemsLeft);
        // A miss only spends a command and a shot.
        if (!reached && (bot.fate != Fate::Playing || result.effect == Effect::Missed || bot == before) &&
            result.effect != Effect::Destroyed)
            continue;
        if (takesSpareKey(result, before))
            result.edits.clear();
        const int nextLayout = m_layouts.after(node.layout, result.edits, bot);
        offer({.parent = index, .layout = nextLayout, .cost = node.cost + 1, .command = command, .reached = reached},
              bot);
    }
}

/// Only to a crate does it matter whether such a key is still there.
bool RouteSearch::takesSpareKey(const StepResult& result, const BotState& before) const
{
    if (result.edits.isEmpty() || m_terrain.tiles.hasAny(crateTiles))
        return false;
    const Tile taken = result.edits.front().before;
    return isKey(taken) && (before.keys & keyBit(taken)) != 0;
}

void RouteSearch::offer(Node node, const BotState& bot)
{
    const int rest = node.reached ? 0 : remaining(node.layout, bot);
    if (rest >= unreachable || node.cost + rest >= m_bound)
        return;
    node.x = static_cast<std::int16_t>(bot.position.x());
    node.y = static_cast<std::int16_t>(bot.position.y());
    node.facing = bot.facing;
    node.facingCounts = facingMatters(m_terrain.world.board(&m_layouts[node.layout].cells), bot);
    int& least = leastCostOf(node);
    if (least <= node.cost)
        return;
    least = node.cost;
    const bool guesses = m_settings.weightPercent > 100 && !node.reached;
    const int outlook =
        guesses ? std::max(rest, m_outlooks[node.layout].guess(m_settings.guide->poses().of(bot))) : rest;
    m_open[qint64{node.cost} * 100 + qint64{outlook} * m_settings.weightPercent].push_back(
        static_cast<int>(m_nodes.size()));
    m_nodes.push_back(node);
}

/// With all four moves, facing counts only for a shot or jump that it allows at once.
bool RouteSearch::facingMatters(const Board& board, const BotState& bot) const
{
    if (!m_terrain.movesFreely)
        return true;
    if (!m_terrain.canShoot && !m_terrain.canJump)
        return false;
    if (m_terrain.commands.hasAny({Command::TurnLeft, Command::TurnRight}) ||
        (m_terrain.canJump && holds(board, bot, Condition::PitAhead)))
        return true;
    BotState shooter = bot;
    return m_terrain.canShoot && step(board, shooter, Command::Shoot).effect == Effect::Destroyed;
}

int RouteSearch::remaining(int layout, const BotState& bot)
{
    Guide* guide = m_settings.guide;
    if (!guide) {
        const bool goesByStrides = m_terrain.target && m_terrain.isUnderstood();
        return goesByStrides ? (*m_terrain.target - bot.position).manhattanLength() / (m_terrain.canJump ? 2 : 1) : 0;
    }
    while (std::ssize(m_outlooks) <= layout)
        m_outlooks.push_back(guide->outlookOf(m_layouts[static_cast<int>(m_outlooks.size())]));
    const int least = m_outlooks[layout].remaining(guide->poses().of(bot));
    return m_terrain.target ? least : std::max(least, bot.gemsLeft);
}

int& RouteSearch::leastCostOf(const Node& node)
{
    std::uint64_t items = node.layout;
    if (m_settings.greedy) {
        const BotState& bot = m_layouts[node.layout].bot;
        items = bot.keys | (node.command == Command::Shoot ? 8 : 0) | (node.reached ? 16 : 0) |
                (bot.barriersFlipped ? 32 : 0) | std::clamp(bot.ammo, 0, 15) << 6;
    }
    return m_costs.at({node.x, node.y}, items << 3 | (node.facingCounts ? static_cast<int>(node.facing) : 4));
}

qint64 RouteSearch::bytes() const
{
    const std::size_t own = m_nodes.size() * (sizeof(Node) + 2 * sizeof(int)) + m_outlooks.size() * 2 * sizeof(Outlook);
    return static_cast<qint64>(own) + m_costs.bytes() + m_layouts.bytes() +
           (m_settings.guide ? m_settings.guide->bytes() : 0);
}

} // namespace mw
