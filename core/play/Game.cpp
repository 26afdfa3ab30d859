#include "core/play/Game.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"

namespace mw {

namespace {

void addCommands(Tally& tally, int commands)
{
    const int added = std::min(commands, std::numeric_limits<int>::max() - tally.commands);
    tally.commands += added;
    tally.counted += added;
    tally.attemptCommands += added;
}

void endAttempt(Tally& tally)
{
    if (!tally.attemptGained)
        tally.counted -= tally.attemptCommands;
    tally.attemptCommands = 0;
    tally.attemptGained = false;
}

} // namespace

Game::Game(Level level, Program queue)
    : m_level(std::move(level)), m_whyDraft(draftReason(m_level)), m_world(m_level),
      m_queue(m_level.isPrediction() ? starterOf(m_level) : std::move(queue)), m_counts(countLines(m_queue))
{
    if (m_level.isPrediction())
        hideGoals();
}

void Game::hideGoals()
{
    CellEdits hiding;
    for (const QPoint goal : m_world.grid().positions(Tile::Goal))
        hiding.append({goal, Tile::Goal, Tile::Floor});
    m_world.change(hiding, m_world.bot());
    m_world.takeEdits();
}

void Game::checkRunnable(const Program& program) const
{
    if (!m_whyDraft.isEmpty())
        throw Error(Text::tr("This draft cannot be played: %1.").arg(m_whyDraft));
    if (isWon())
        throw Error(Text::tr("The level is won. Undo or restart to play on."));
    refuseFault(findFault(program, m_level));
}

GameChange Game::planEdit(const Splice& splice, Help help) const
{
    if (isWon())
        checkRunnable({});
    if (m_level.isPrediction())
        throw Error(Text::tr("This program stays as it is. Read it, and click the square where the bot will stop."));
    if (splice.at < 0 || splice.removed < 0 || splice.at > m_queue.size() - splice.removed)
        throw Error(Text::tr("the queue has no such lines"));
    if (m_queue.size() - splice.removed + splice.inserted.size() > limits::statements)
        throw Error(tooLong());

    GameChange change = unchanged();
    addSplice(change, splice);
    if (std::ranges::any_of(splice.inserted, &Line::isStructure) ||
        std::ranges::any_of(std::as_const(change.before.splice.inserted), &Line::isStructure)) {
        Program edited = m_queue;
        splice.applyTo(edited);
        if (const auto fault = findStructureFault(edited))
            throw Error(fault->cause);
    }
    if (change.altersQueue())
        change.after.tally.help = std::max(m_tally.help, help);
    return change;
}

GameChange Game::planRunEnd(const Run& run, bool direct, Help help) const
{
    GameChange change = unchanged();
    World world = run.world();
    if (run.atEnd() && run.outcome() == Outcome::Finished && world.bot().position == m_tally.guess) {
        BotState winner = world.bot();
        winner.fate = Fate::Won;
        world.change({}, winner);
    }
    const Fate fate = world.bot().fate;
    if (fate != Fate::Won && (m_level.needsOneRun() || isTakenBack(run.outcome())))
        return change;

    Tally& tally = change.after.tally;
    addCommands(tally, run.machine().commands());
    if (run.machine().commands() > 0)
        tally.help = std::max(tally.help, help);
    change.edits = run.editsSoFar();
    const bool changedWorld = !change.edits.isEmpty() || world.bot().barriersFlipped != m_world.bot().barriersFlipped;
    if (world.bot().checkpoint != m_world.bot().checkpoint || changedWorld)
        tally.attemptGained = true;
    if (fate == Fate::Fell || (fate == Fate::Playing && !direct)) {
        world.returnToCheckpoint();
        endAttempt(tally);
    }
    change.after.bot = world.bot();

    if (!direct && !keepsQueue())
        addSplice(change, {0, static_cast<int>(m_queue.size())});
    return change;
}

GameChange Game::planRestart() const
{
    GameChange change = unchanged();
    change.edits = reversed(netEdits(m_world.edits()));
    change.after = {m_world.startState()};
    if (!keepsQueue())
        addSplice(change, {0, static_cast<int>(m_queue.size())});
    else if (!m_queue.isEmpty() && !m_level.maxBlocks) // The routes that were found for the player are still in it.
        change.after.tally.help = std::min(m_tally.help, Help::Assisted);
    return change;
}

GameChange Game::planPlacing(QPoint cell) const
{
    checkRunnable({});
    const Tile tile = actingTile(m_level.mazes[m_maze].grid.tile(cell), m_world.startState());
    if (rowOf(tile).traits.has(Trait::StopsBot) || tile == Tile::Pit || tile == Tile::Goal)
        throw Error(Text::tr("Play cannot begin on the %1 at %2.").arg(tileName(tile), positionText(cell)));
    GameChange change = unchanged();
    change.edits = reversed(netEdits(m_world.edits()));
    change.after = {m_world.startState(), {.help = m_tally.help, .wasPlaced = true}};
    change.after.bot.position = cell;
    change.after.bot.checkpoint = cell;

    return change;
}

GameChange Game::planGuess(QPoint cell) const
{
    checkRunnable({});
    if (!m_level.isPrediction() || !m_world.grid().contains(cell))
        throw Error(Text::tr("There is nothing to guess there."));
    GameChange change = unchanged();
    change.after.tally.guess = cell;
    return change;
}

void Game::showMaze(int maze)
{
    if (maze != m_maze)
        m_world = World(m_level, maze);
    m_maze = maze;
}

GameChange Game::unchanged() const
{
    const GameChange::Side now{m_world.bot(), m_tally};
    return {m_maze, {}, now, now};
}

void Game::addSplice(GameChange& change, const Splice& splice) const
{
    change.after.splice = splice;
    change.before.splice = {splice.at, static_cast<int>(splice.inserted.size()),
                            m_queue.mid(splice.at, splice.removed)};
}

void Game::become(int maze, const CellEdits& edits, const GameChange::Side& side)
{
    showMaze(maze);
    m_world.change(edits, side.bot);
    m_tally = side.tally;
    if (side.splice.removed == 0 && side.splice.inserted.isEmpty())
        return;
    if (side.splice.removed == m_queue.size())
        m_counts = {};
    else
        m_counts.add(m_queue.mid(side.splice.at, side.splice.removed), -1);
    m_counts.add(side.splice.inserted);
    side.splice.applyTo(m_queue);
}

} // namespace mw
