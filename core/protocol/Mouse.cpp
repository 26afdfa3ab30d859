#include "core/protocol/Mouse.h"

namespace mw {
namespace {

constexpr std::array<QPoint, 8> headingSteps{QPoint(0, -1), QPoint(1, -1), QPoint(1, 0),  QPoint(1, 1),
                                             QPoint(0, 1),  QPoint(-1, 1), QPoint(-1, 0), QPoint(-1, -1)};

QPoint centreOfCell(QPoint cell)
{
    return cell * 2 + QPoint(1, 1);
}

/// An edge belongs to the cell north or east of it.
QPoint ownerOf(QPoint place)
{
    return {place.x() / 2, (place.y() - 1) / 2};
}

/// The cell that a half-step lies in.
QPoint cellCrossed(QPoint from, QPoint way)
{
    return {(from.x() * 2 + way.x()) / 4, (from.y() * 2 + way.y()) / 4};
}

} // namespace

void requireMouseMaze(const Level& level)
{
    requirePlayable(level);
    requireSquares(level.grid(), Text::tr("an external bot"));
}

Mouse::Mouse(const Level& level) : m_world(level)
{
    requireSquares(level.grid(), Text::tr("an external bot"));
    returnToStart();
}

void Mouse::returnToStart()
{
    const BotState& start = m_world.startState();
    m_world.place(start.position, start.facing);
    m_place = centreOfCell(start.position);
    m_heading = static_cast<int>(start.facing) * 2;
}

bool Mouse::isInGoal() const
{
    const BotState& bot = m_world.bot();
    return bot.gemsLeft == 0 && !hasFallen() && (bot.lastGemWins || m_world.grid().tile(bot.position) == Tile::Goal);
}

bool Mouse::canStep(QPoint from, QPoint way) const
{
    const auto bumps = [this](QPoint cell, QPoint towards) {
        BotState bot = m_world.bot();
        bot.position = cell;
        return foreseeStep(m_world.board(), bot, directionOf(towards)).bumps;
    };
    // On an edge, the cell that the bot came from may not take it back.
    const QPoint crossed = cellCrossed(from, way);
    if (const QPoint standing = m_world.bot().position;
        from == m_place && crossed != standing && bumps(standing, crossed - standing))
        return false;
    const QPoint to = from + way;
    if (to.x() % 2 == to.y() % 2)
        return to.x() % 2 == 1;
    return !bumps(crossed, to - centreOfCell(crossed));
}

std::optional<QPoint> Mouse::obstacle(int eighths, qint64 halfSteps) const
{
    const QPoint way = headingSteps[(m_heading + eighths) & 7];
    for (QPoint place = m_place; halfSteps > 0; --halfSteps, place += way) {
        if (!canStep(place, way))
            return place + way;
    }
    return std::nullopt;
}

qint64 Mouse::advance(qint64 halfSteps)
{
    const QPoint way = headingSteps[m_heading];
    qint64 done = 0;
    for (; done < halfSteps && !hasFallen() && canStep(m_place, way); ++done) {
        const bool leavesCentre = m_place == centreOfCell(m_world.bot().position);
        const bool isOnItsWay = walkInto(cellCrossed(m_place, way)) && walkInto(ownerOf(m_place + way));
        m_place = isOnItsWay ? m_place + way : centreOfCell(m_world.bot().position);
        // Ice or a portal has carried it to a centre, which ends that cell's move.
        if (!isOnItsWay && leavesCentre && !hasFallen() && done + 1 < halfSteps)
            ++done;
    }
    settle();
    return done;
}

void Mouse::turn(int eighths)
{
    m_heading = (m_heading + eighths) & 7;
    settle();
}

StepResult Mouse::execute(Command command)
{
    StepResult result = m_world.execute(command);
    m_place = centreOfCell(m_world.bot().position);
    m_heading = static_cast<int>(m_world.bot().facing) * 2;
    settle();
    return result;
}

bool Mouse::walkInto(QPoint cell)
{
    if (cell != m_world.bot().position)
        m_world.execute(moveToward(directionOf(cell - m_world.bot().position)));
    return cell == m_world.bot().position && !hasFallen();
}

/// A goal does not end an external bot's run.
void Mouse::settle()
{
    if (!hasFallen())
        m_world.place(m_world.bot().position, static_cast<Direction>(m_heading / 2));
}

} // namespace mw
