#include "core/solver/RouteSearch.h"

#include "core/base/Limits.h"

namespace mw {

RouteSearch::RouteSearch(const Terrain& terrain, Settings settings)
    : m_terrain(terrain), m_settings(settings), m_commands(terrain.usefulCommands()),
      m_sets(terrain, settings.estimate), m_slots(1024, -1)
{
    offer({.parent = -1, .command = Command::Forward}, terrain.world.bot());
}

Solution RouteSearch::run(qint64 states, int bound, const Task& task)
{
    m_bound = bound;
    const int pollMask = m_settings.estimate && m_settings.estimate->gems().size() > 30 ? 0x3 : 0xFF;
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
        if (m_nodes[index].closed)
            continue;
        m_nodes[index].closed = true;
        expand(index);
    }
    return {SearchStatus::Unsolvable};
}

void RouteSearch::expand(int index)
{
    const Node node = m_nodes[index];
    const ItemSets::Set& set = m_sets[node.set];
    BotState before = m_terrain.world.bot();
    before.position = {node.x, node.y};
    before.facing = node.facing;
    before.ammo = set.ammo;
    before.gemsLeft = set.gemsLeft;
    before.keys = set.keys;
    const ItemSets::View view(m_sets, set);
    for (const Command command : std::as_const(m_commands)) {
        BotState bot = before;
        const StepResult result = step(view.board(), bot, command);
        const bool reached = m_terrain.isReached(bot) || (m_settings.stopAtAnyGem && bot.gemsLeft < before.gemsLeft);
        // A miss only spends a command and a shot.
        if (!reached && (bot.fate != Fate::Playing || result.effect == Effect::Missed || bot == before) &&
            result.effect != Effect::Destroyed)
            continue;
        const int nextSet = result.edits.isEmpty() ? node.set : m_sets.after(node.set, result.edits.front(), bot);
        offer({.parent = index, .set = nextSet, .cost = node.cost + 1, .command = command, .reached = reached}, bot);
    }
}

void RouteSearch::offer(Node node, const BotState& bot)
{
    const ItemSets::Set& set = m_sets[node.set];
    const std::uint64_t facing =
        facingMatters(ItemSets::View(m_sets, set).board(), bot) ? static_cast<int>(bot.facing) : 4;
    std::uint64_t items = node.set;
    if (m_settings.greedy)
        items = set.keys | (node.command == Command::Shoot ? 8 : 0) | (node.reached ? 16 : 0) |
                std::clamp(set.ammo, 0, 15) << 5;
    node.key = items << 32 | static_cast<std::uint64_t>(m_terrain.grid.indexOf(bot.position)) << 3 | facing;

    int& slot = slotFor(node.key);
    if (slot >= 0 && m_nodes[slot].cost <= node.cost)
        return;
    const int rest = node.reached ? 0 : remaining(set, bot);
    if (rest >= Estimate::unreachable || node.cost + rest >= m_bound)
        return;

    // The costlier node stays for the routes that pass through it, but is not expanded again.
    if (slot >= 0)
        m_nodes[slot].closed = true;
    node.x = static_cast<std::int16_t>(bot.position.x());
    node.y = static_cast<std::int16_t>(bot.position.y());
    node.facing = bot.facing;
    slot = static_cast<int>(m_nodes.size());
    m_nodes.push_back(node);
    m_open[qint64{node.cost} * 100 + qint64{rest} * m_settings.weightPercent].push_back(slot);

    if (m_nodes.size() * 2 > m_slots.size()) {
        m_slots.assign(m_slots.size() * 4, -1);
        for (int index = 0; const Node& known : m_nodes)
            slotFor(known.key) = index++;
    }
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

int RouteSearch::remaining(const ItemSets::Set& set, const BotState& bot) const
{
    if (!m_settings.estimate)
        return m_terrain.target ? (*m_terrain.target - bot.position).manhattanLength() / (m_terrain.canJump ? 2 : 1)
                                : 0;
    const int pose = m_settings.estimate->poseOf(bot.position, bot.facing);
    int least = Estimate::unreachable;
    for (const Estimate::Leg& leg : *set.legs)
        least = std::min(least, leg.distances[pose] + leg.rest);
    return m_terrain.target ? least : std::max(least, set.gemsLeft);
}

int& RouteSearch::slotFor(std::uint64_t key)
{
    std::size_t at = (key * 0x9E3779B97F4A7C15) >> 32;
    for (;; ++at) {
        int& slot = m_slots[at & (m_slots.size() - 1)];
        if (slot < 0 || m_nodes[slot].key == key)
            return slot;
    }
}

qint64 RouteSearch::bytes() const
{
    const std::size_t own = m_nodes.size() * (sizeof(Node) + 2 * sizeof(int)) + m_slots.size() * sizeof(int);
    return static_cast<qint64>(own) + m_sets.bytes() + (m_settings.estimate ? m_settings.estimate->bytes() : 0);
}

} // namespace mw
