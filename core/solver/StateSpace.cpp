#include "core/solver/StateSpace.h"

namespace mw {

StateSpace::StateSpace(const World& world, Layouts::Span span) : m_world(world), m_layouts(world, span)
{
    number(0, world.bot());
}

BotState StateSpace::bot(int state) const
{
    const State& found = m_states[state];
    return m_layouts[found.layout].botAt({found.x, found.y}, found.facing);
}

World StateSpace::world(int state) const
{
    const Grid& grid = m_world.grid();
    CellEdits edits;
    m_layouts[layoutOf(state)].cells.forEachChange([&](int index, Tile tile) {
        edits.append({grid.positionOf(index), tileOf(grid.cells()[index]), tile});
    });
    World changed = m_world;
    changed.change(edits, bot(state));
    return changed;
}

int StateSpace::after(int state, Command command)
{
    BotState next = bot(state);
    const StepResult result = step(board(state), next, command);
    return number(m_layouts.after(layoutOf(state), result.edits, next), next);
}

int StateSpace::afterReturn(int state)
{
    const BotState next = m_world.returned(bot(state));
    return number(m_layouts.after(layoutOf(state), {}, next), next);
}

qint64 StateSpace::bytes() const
{
    constexpr qint64 stateBytes = 64;
    return m_layouts.bytes() + count() * stateBytes;
}

int StateSpace::number(int layout, const BotState& bot)
{
    const Direction facing = m_ignoresFacing ? m_world.bot().facing : bot.facing;
    const auto pose = static_cast<std::uint64_t>(m_world.grid().indexOf(bot.position)) << directionBits |
                      static_cast<unsigned>(facing);
    int& found = m_numbers[static_cast<std::uint64_t>(layout) << 32 | pose];
    // The table holds each number plus one, so that 0 is a state that is new.
    if (found == 0) {
        m_states.push_back(
            {layout, static_cast<std::int16_t>(bot.position.x()), static_cast<std::int16_t>(bot.position.y()), facing});
        found = count();
    }
    return found - 1;
}

} // namespace mw
