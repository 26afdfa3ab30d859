#include "core/repair/ListRepair.h"

#include "core/base/Random.h"

#include <QSet>

#include <deque>
#include <queue>

namespace mw {

namespace {

/// The shortest path through pairs of a row and a state of the world.
class ListSearch {
public:
    ListSearch(const Program& list, Program statements) : m_list(list), m_statements(std::move(statements)) {}

    std::optional<Repair> search(const World& start, const Task& task)
    {
        constexpr std::size_t mostNodes = 300'000;
        m_nodes.push_back({start});
        m_open.push({Cost(), 0});
        while (!m_open.empty() && m_nodes.size() < mostNodes && !task.stopped()) {
            const int index = m_open.top().second;
            m_open.pop();
            Node& node = m_nodes[index];
            if (node.world.bot().fate == Fate::Won)
                return repairTo(index);
            if (!m_done.contains(keyOf(node))) {
                m_done.insert(keyOf(node));
                expand(index);
            }
            node.world = {};
        }
        return std::nullopt;
    }

private:
    /// The edits, then the commands, then how much of the list comes after the edits.
    using Cost = std::array<qint64, 3>;
    using Entry = std::pair<Cost, int>;

    struct Node {
        World world;
        int row = 0;
        int parent = -1;
        std::optional<StatementEdit> edit;
        Cost cost{};
    };

    static std::size_t keyOf(const Node& node)
    {
        const BotState& bot = node.world.bot();
        const CellsHash& cells = node.world.cellsHash();
        const qint64 place = qint64{node.row} << 36 | qint64{bot.position.y()} << 20 |
                             bot.position.x() << (directionBits + 1) | static_cast<int>(bot.facing) << 1 |
                             (bot.barriersFlipped ? 1 : 0);
        return Random(place).next() ^ Random(~qint64{bot.ammo}).next() ^ cells[0];
    }

    void expand(int index)
    {
        using Kind = StatementEdit::Kind;
        const int row = m_nodes[index].row;
        const bool hasLine = row < m_list.size();
        const bool isCommand = hasLine && m_list[row].kind == LineKind::Command;
        if (hasLine)
            step(index, row + 1, &m_list[row], {});
        if (isCommand)
            step(index, row + 1, nullptr, StatementEdit{Kind::Delete, {row, row + 1}});
        for (const Line& line : std::as_const(m_statements)) {
            step(index, row, &line, StatementEdit{Kind::Insert, {row, row}, line});
            if (isCommand)
                step(index, row + 1, &line, StatementEdit{Kind::Change, {row, row + 1}, line});
        }
    }

    void step(int parent, int row, const Line* line, const std::optional<StatementEdit>& edit)
    {
        Node node{m_nodes[parent].world, row, parent, edit, m_nodes[parent].cost};
        const int times = line && line->kind == LineKind::Command ? std::max(line->count, 1) : 0;
        for (int time = 0; time < times && node.world.bot().fate == Fate::Playing; ++time) {
            node.world.execute(line->command);
            ++node.cost[1];
        }
        if (node.world.bot().fate == Fate::Fell ||
            (node.world.bot().fate == Fate::Playing && m_done.contains(keyOf(node))))
            return;
        node.world.takeEdits();
        node.cost[0] += edit ? 1 : 0;
        node.cost[2] += edit ? m_list.size() - row : 0;
        m_open.push({node.cost, static_cast<int>(m_nodes.size())});
        m_nodes.push_back(std::move(node));
    }

    /// From the last edit to the first, so that no edit shifts the row of another.
    Repair repairTo(int index) const
    {
        Repair repair{0, m_list};
        for (; index >= 0; index = m_nodes[index].parent) {
            if (const auto& edit = m_nodes[index].edit) {
                edit->spliceFor(repair.program).applyTo(repair.program);
                repair.first = *edit;
                ++repair.edits;
            }
        }
        return repair;
    }

    const Program& m_list;
    Program m_statements;
    std::deque<Node> m_nodes;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    QSet<std::size_t> m_done;
};

} // namespace

std::optional<Repair> repairList(const World& start, const Program& list, const LineChoices& choices, const Task& task)
{
    constexpr int largestCount = 1000;
    constexpr qint64 mostCells = 10'000; // A state that has changed a cell holds a copy of them all.
    const auto isListed = [](const Line& line) {
        return line.kind == LineKind::Comment || (line.kind == LineKind::Command && line.count <= largestCount);
    };
    if (!std::ranges::all_of(list, isListed) || start.grid().cellCount() > mostCells)
        return std::nullopt;
    Program statements = choices.statements(Oddness::Plain);
    // Counts are offered only to a player who uses them.
    if (countControls(list) > 0)
        statements += choices.statements(Oddness::Odd);
    statements.removeIf([](const Line& line) { return chalkCommands.has(line.command); });
    return ListSearch(list, statements).search(start, task);
}

} // namespace mw
