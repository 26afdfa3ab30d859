#include "core/smallest/Coverage.h"

#include "core/solver/Understanding.h"

namespace mw {
namespace {

constexpr Understanding coverageUnderstanding = firstRules;
constexpr int mostCellsCovered = 1 << 14;
constexpr int mostGemsCovered = 63; // More are left out, which only rules out less.
constexpr std::size_t mostPlaces = 50'000;
constexpr std::size_t answersKept = 1 << 12;
constexpr int goalTests = 3 << 2 * static_cast<int>(Condition::AtGoal);

/// The main block's slot and those of the statements each have a bit of their own.
std::uint64_t bitOfSlot(int slot)
{
    return std::uint64_t{1} << std::max(slot - PartialProgram::nextSlot(0) + 1, 0);
}

} // namespace

std::unique_ptr<Coverage> Coverage::of(const Level& level, int maze)
{
    Level bare = level.withOnlyMaze(maze);
    if (!coverageUnderstanding.covers(bare) || bare.grid().cellCount() > mostCellsCovered)
        return nullptr;
    bare.grid().replace(Tile::Gem, Tile::Floor);
    bare.grid().replace(Tile::Goal, Tile::Floor);
    return std::make_unique<Coverage>(bare, level.mazes[maze].grid);
}

Coverage::Coverage(const Level& withoutPrizes, const Grid& grid)
    : m_table(withoutPrizes, 0, m_noSurvey), m_prizesByCell(grid.cellCount()), m_width(grid.width())
{
    Prizes prize = 1;
    for (const QPoint goal : grid.positions(Tile::Goal))
        m_prizesByCell[grid.indexOf(goal)] = prize;
    for (const QPoint gem : grid.positions(Tile::Gem, mostGemsCovered)) {
        prize <<= 1;
        m_prizesByCell[grid.indexOf(gem)] = prize;
    }
    for (const Prizes prizes : m_prizesByCell)
        m_all |= prizes;
}

Coverage::Outline Coverage::outlineOf(const PartialProgram& program)
{
    Outline outline{};
    for (int index = 0; index < program.blocks(); ++index) {
        const PartialProgram::Statement& statement = program[index];
        std::uint64_t& code = outline[index];
        code = statement.tests;
        code = code << 8 | static_cast<unsigned>(statement.kind);
        code = code << 8 | static_cast<unsigned>(statement.command);
        for (int slot = PartialProgram::nextSlot(index); slot <= PartialProgram::elseSlot(index); ++slot)
            code = code << 4 | std::max(program.at(slot), 0);
    }
    return outline;
}

bool Coverage::mayWin(const PartialProgram& program)
{
    if (program.procedures() > 0 || program.blocks() > mostBlocks)
        return true;
    m_answers.resize(answersKept);
    const Outline outline = outlineOf(program);
    Answer& answer = m_answers[qHashBits(outline.data(), sizeof outline) % answersKept];
    if (answer.outline != outline)
        answer = {outline, explore(program)};
    return answer.mayWin;
}

bool Coverage::explore(const PartialProgram& program)
{
    for (const Place place : m_reached)
        m_slotsReached[place.state] = 0;
    m_reached.clear();
    m_found = 0;
    reach(PartialProgram::mainSlot, StateTable::start);
    for (std::size_t next = 0; next < m_reached.size(); ++next) {
        if (m_found == m_all || next > mostPlaces)
            return true;
        follow(program, m_reached[next]);
    }
    return false;
}

void Coverage::follow(const PartialProgram& program, Place place)
{
    const bool endsBlock = program.at(place.slot) < 0;
    const int index = endsBlock ? program.ownerOf(place.slot) : program.at(place.slot);
    if (index == PartialProgram::noOwner)
        return;
    const PartialProgram::Statement& statement = program[index];
    const int body = PartialProgram::bodySlot(index);
    const int next = PartialProgram::nextSlot(index);
    if (statement.kind == LineKind::Command) {
        if (const int state = m_table.after(place.state, statement.command); state >= 0)
            reach(next, state);
    } else if (statement.kind == LineKind::If && endsBlock) {
        reach(next, place.state);
    } else if (statement.tests == 0) {
        reach(body, place.state);
        if (statement.kind == LineKind::Repeat && endsBlock)
            reach(next, place.state);
    } else {
        // The table has no goal, so a test for one may go either way.
        const int truths = m_table.truths(place.state);
        if ((statement.tests & (truths | goalTests)) != 0)
            reach(body, place.state);
        if ((statement.tests & (~truths | goalTests)) != 0)
            reach(statement.kind == LineKind::If ? PartialProgram::elseSlot(index) : next, place.state);
    }
}

void Coverage::reach(int slot, int state)
{
    while (std::ssize(m_slotsReached) <= state) {
        const QPoint cell = m_table.position(static_cast<int>(m_slotsReached.size()));
        m_prizesByState.push_back(m_prizesByCell[cell.y() * m_width + cell.x()]);
        m_slotsReached.push_back(0);
    }
    if ((m_slotsReached[state] & bitOfSlot(slot)) != 0)
        return;
    m_slotsReached[state] |= bitOfSlot(slot);
    m_found |= m_prizesByState[state];
    m_reached.push_back({slot, state});
}

} // namespace mw
