#include "ui/model/play/PlaySession.h"

#include "core/language/Macros.h"
#include "core/solver/Solver.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/jobs/TimeLimit.h"

namespace mw {
namespace {

QString editName(const Splice& splice, const Program& removed)
{
    constexpr int mostCompared = 1000; // The comparison is quadratic.
    const int added = static_cast<int>(splice.inserted.size());
    if (splice.removed == 0 && added == 2 && splice.inserted.front().opens())
        return Text::tr("Queue %1").arg(splice.inserted.front().code().chopped(2));
    if (splice.removed == 0)
        return added == 1 ? Text::tr("Queue %1").arg(splice.inserted.front().code())
                          : Text::tr("Queue %n line(s)", nullptr, added);
    if (added < splice.removed)
        return Text::tr("Delete %n line(s)", nullptr, splice.removed - added);
    if (added == splice.removed + 2 && splice.inserted.front().opens())
        return Text::tr("Wrap in %1").arg(splice.inserted.front().code().chopped(2));
    if (added <= mostCompared && std::ranges::is_permutation(splice.inserted, removed))
        return Text::tr("Reorder the lines");
    return splice.removed == 1 ? Text::tr("Change line %1").arg(splice.at + 1)
                               : Text::tr("Change %n line(s)", nullptr, added);
}

} // namespace

std::optional<PreparedRun> prepareRun(const Game& game, const Move& move, const Task& task)
{
    const bool direct = move.kind == Move::Kind::Drive;
    const Program& program = direct ? move.splice.inserted : game.queue();
    game.checkRunnable(program);
    if (game.level().isPrediction() && (direct || !game.tally().guess))
        throw Error(Text::tr("First click the square where you think the bot will stop."));
    std::optional<PreparedRun> chosen;
    for (int maze = 0; maze < game.level().playedMazes(); ++maze) {
        const auto run = std::make_shared<Run>(maze == game.maze() ? game.world() : World(game.level(), maze), program);
        while (!run->measure(50'000)) {
            if (task.stopped())
                return std::nullopt;
        }
        if (maze == game.maze() || run->outcome() != Outcome::Won)
            chosen = {run, program, maze, direct, move.help};
        if (run->outcome() != Outcome::Won)
            break;
    }
    if (chosen && !isTakenBack(chosen->run->outcome())) {
        const auto footsteps = traceFootsteps(*chosen->run, task);
        if (!footsteps)
            return std::nullopt;
        chosen->footsteps = *footsteps;
    }
    return chosen;
}

class PlaySession::Step : public QUndoCommand {
public:
    Step(PlaySession& owner, GameChange made, const QString& name)
        : QUndoCommand(name), session(owner), change(std::move(made))
    {
    }
    void redo() override { session.travel(*this, true); }
    void undo() override { session.travel(*this, false); }

    PlaySession& session;
    GameChange change;
    bool restarts = false;
    bool isDirect = false;
    bool wasHinted = false;         ///< Before a restart.
    std::optional<Program> program; ///< Of a run.
    QList<Footstep> footsteps;      ///< Those that count: up to the checkpoint, where the bot returned to it.
};

PlaySession::PlaySession(Level level, Program queue)
{
    reset(std::move(level), std::move(queue));
}

PlaySession::~PlaySession()
{
    m_history.disconnect();
}

void PlaySession::reset(Level level, Program queue)
{
    m_running = false;
    m_hinted = false;
    forgetRun();
    m_journal = {level, queue};
    m_game = Game(std::move(level), std::move(queue));
    m_history.clear();
    m_clock.start();
    emit wasReset();
    emit changed();
}

void PlaySession::perform(const Move& move, std::optional<PreparedRun> prepared)
{
    using Kind = Move::Kind;
    if (m_running != (move.kind == Kind::Seek || move.kind == Kind::End))
        throw Error(m_running ? tr("The bot is running. Stop it first.") : tr("Nothing is running."));
    switch (move.kind) {
    case Kind::Undo: return m_history.undo();
    case Kind::Redo: return m_history.redo();
    case Kind::Edit: edit(move); break;
    case Kind::Run:
    case Kind::Drive: begin(move, std::move(prepared)); break;
    case Kind::Seek:
        note(move);
        seek(move.number);
        break;
    case Kind::End:
        note(move);
        end();
        break;
    case Kind::Restart: {
        auto* step = new Step(*this, m_game.planRestart(), tr("Restart"));
        step->restarts = true;
        step->wasHinted = m_hinted;
        note(move);
        forgetRun();
        push(step);
        emit restarted();
        break;
    }
    case Kind::Place: {
        GameChange change = m_game.planPlacing(move.cell);
        note(move);
        forgetRun();
        push(new Step(*this, std::move(change), tr("Play from %1").arg(positionText(move.cell))));
        break;
    }
    case Kind::Guess: {
        GameChange change = m_game.planGuess(move.cell);
        note(move);
        forgetRun();
        push(new Step(*this, std::move(change), tr("Guess %1").arg(positionText(move.cell))));
        break;
    }
    case Kind::Hint:
        note(move);
        m_hinted = true;
        break;
    case Kind::Maze:
        if (move.number >= m_game.level().playedMazes() || m_game.isWon())
            throw Error(tr("That maze cannot be shown now."));
        note(move);
        forgetRun();
        m_game.showMaze(move.number);
        break;
    }
    emit changed();
}

void PlaySession::edit(const Move& move)
{
    GameChange change = m_game.planEdit(move.splice, move.help);
    if (change.isEmpty())
        return;
    note(move);
    forgetRun();
    const QString name = editName(move.splice, change.before.splice.inserted);
    push(new Step(*this, std::move(change), name));
    if (move.splice.removed == 0)
        emit queued(move.splice.inserted);
}

void PlaySession::begin(const Move& move, std::optional<PreparedRun> prepared)
{
    if (!prepared)
        prepared = prepareRun(m_game, move);
    note(move);
    forgetRun();
    m_run = std::move(prepared);
    m_game.showMaze(m_run->maze);
    m_running = true;
    emit runBegan();
}

void PlaySession::seek(int target)
{
    Run& run = *m_run->run;
    target = std::min(target, run.length());
    if (target - run.position() > mostStepsAnnounced || target < run.position())
        run.seek(target);
    while (run.position() < target) {
        if (const auto event = run.advance())
            emit executed(*event);
    }
}

void PlaySession::end()
{
    Run& run = *m_run->run;
    const int commands = run.machine().commands();
    const bool takenBack = isTakenBack(run.outcome());
    const Machine& last = run.finalMachine();
    RunReport report{run.atEnd() || takenBack ? run.outcome() : Outcome::Finished,
                     commands,
                     run.world().bot(),
                     m_run->maze,
                     last.mishap(),
                     last.mishapRow() + 1};
    const bool single = m_run->direct && m_run->program.size() == 1;
    auto* step = new Step(*this, m_game.planRunEnd(run, m_run->direct, m_run->help),
                          single ? m_run->program.front().code() : tr("Run %n command(s)", nullptr, commands));
    // A right guess wins without a goal.
    if (step->change.after.bot.fate == Fate::Won) {
        report.outcome = Outcome::Won;
        report.bot.fate = Fate::Won;
    }
    const bool returned =
        report.bot.fate == Fate::Fell ||
        (report.bot.fate == Fate::Playing && (!m_run->direct || takenBack || m_game.level().needsOneRun()));

    step->program = m_run->program;
    step->isDirect = m_run->direct;
    step->footsteps = footstepsThatCount(m_run->footsteps, run, returned);
    m_running = false;
    m_blocksRun = m_run->direct ? countBlocks(m_run->program) : m_game.blocks();
    push(step);
    m_lastEnd = report;
    emit runEnded(report.outcome, returned);
}

void PlaySession::push(Step* step)
{
    if (step->change.isEmpty()) {
        delete step;
        return;
    }
    m_pushing = true;
    m_history.push(step);
    m_pushing = false;
}

void PlaySession::travel(const Step& step, bool forwards)
{
    if (!m_pushing) {
        note({forwards ? Move::Kind::Redo : Move::Kind::Undo});
        m_running = false;
        forgetRun();
    }
    if (step.restarts)
        m_hinted = !forwards && (m_hinted || step.wasHinted);
    if (forwards)
        m_game.apply(step.change);
    else
        m_game.revert(step.change);
    if (const Splice& splice = (forwards ? step.change.after : step.change.before).splice;
        splice.removed > 0 || !splice.inserted.isEmpty())
        emit queueChanged(splice);
    if (m_pushing)
        return;
    if (forwards && step.program)
        m_blocksRun = countBlocks(*step.program);
    const Program& lines = step.program ? *step.program : step.change.after.splice.inserted;
    const QString command = lines.size() == 1 ? lines.front().code() : QString();
    if (forwards)
        emit redone(command);
    else
        emit undone(command);
    emit changed();
}

void PlaySession::forgetRun()
{
    m_reviewing = false;
    m_run.reset();
    m_lastEnd.reset();
}

void PlaySession::review(int position)
{
    if (!m_run || m_running)
        return;
    m_reviewing = true;
    m_run->run->seek(position);
    emit changed();
}

void PlaySession::note(Move move)
{
    move.tick =
        static_cast<int>(std::min<qint64>(m_clock.elapsed() * ticksPerSecond / 1000, std::numeric_limits<int>::max()));
    QList<Move>& moves = m_journal.moves;
    if (move.kind == Move::Kind::Seek && !moves.isEmpty() && moves.back().kind == move.kind &&
        moves.back().tick == move.tick)
        moves.removeLast();
    moves.append(std::move(move));
}

RunReport PlaySession::report() const
{
    RunReport report = m_lastEnd.value_or(
        RunReport{m_game.isWon() ? Outcome::Won : Outcome::Finished, 0, m_game.world().bot(), m_game.maze()});
    report.commands = std::max(report.commands, m_game.tally().commands);
    return report;
}

Ending PlaySession::ending() const
{
    const RunReport last = report();
    return {last.outcome, last.commands, last.bot.position};
}

Recording PlaySession::recording(int first) const
{
    Recording recording = m_journal;
    const int start = first < moveCount() ? recording.moves[first].tick - ticksPerSecond / 2 : 0;
    for (int index = 0; Move & move : recording.moves)
        move.tick = index++ < first ? 0 : move.tick - start;
    recording.ending = ending();
    return recording;
}

QList<const PlaySession::Step*> PlaySession::runsSoFar() const
{
    QList<const Step*> runs;
    for (int index = 0; index < m_history.index(); ++index) {
        const auto* step = static_cast<const Step*>(m_history.command(index));
        if (step->restarts)
            runs.clear();
        // An attempt that gained nothing is no part of the way here.
        const int counted = step->change.after.tally.counted;
        while (!runs.isEmpty() && runs.back()->change.after.tally.counted > counted)
            runs.removeLast();
        if (step->program && counted > step->change.before.tally.counted)
            runs.append(step);
    }
    return runs;
}

QList<GameChange> PlaySession::changesSoFar(bool withQueue) const
{
    QList<GameChange> changes;
    for (int index = 0; index < m_history.index(); ++index) {
        changes.append(static_cast<const Step*>(m_history.command(index))->change);
        if (!withQueue)
            changes.back().before.splice = {};
    }
    return changes;
}

Program PlaySession::linesEnteredSince(int historyIndex, int row) const
{
    const auto stepAt = [this](int index) { return static_cast<const Step*>(m_history.command(index)); };
    Program queue = m_game.queue();
    for (int index = m_history.index() - 1; index >= historyIndex; --index)
        stepAt(index)->change.before.splice.applyTo(queue);
    Program before = queue;
    Program entered;
    for (int index = historyIndex; index < m_history.index(); ++index) {
        const Step& step = *stepAt(index);
        if (step.program && step.isDirect) {
            entered += linesAdded({}, *step.program, 0);
        } else if (step.program && step.change.altersQueue()) {
            entered += linesAdded(before, queue, row);
            before.clear();
        }
        step.change.after.splice.applyTo(queue);
    }
    return entered + linesAdded(before, queue, row);
}

Program PlaySession::programSoFar() const
{
    const QList<const Step*> runs = runsSoFar();
    if (runs.size() == 1)
        return *runs.front()->program;
    // One run has no returns to a checkpoint, so the bot walks back instead.
    const Level& level = m_game.level();
    World world(level);
    QList<Command> commands;
    const auto add = [&](Command command) {
        if (world.bot().fate == Fate::Playing) {
            world.execute(command);
            commands.append(command);
        }
    };
    const Task briefly = limitedTo(std::chrono::milliseconds(40));
    for (const Step* step : runs) {
        for (const Footstep& footstep : step->footsteps)
            add(footstep.command);
        const BotState& after = step->change.after.bot;
        if (world.bot().position != after.position)
            std::ranges::for_each(solve(world, level.commands, briefly, after.position).commands, add);
        const Command turn = level.commands.has(Command::TurnLeft) ? Command::TurnLeft : Command::TurnRight;
        for (int turns = 0; turns < mostSides && world.bot().facing != after.facing && level.commands.has(turn);
             ++turns)
            add(turn);
    }
    Program program = programOf(commands);
    if (m_game.isWon() && world.bot().fate != Fate::Won)
        program.emplaceFront(Line{.kind = LineKind::Comment})
            .setComment("# " + tr("This win took several runs, and they do not join into one."));
    return program;
}

QList<QPoint> PlaySession::pathSoFar() const
{
    QList<QPoint> path{m_game.world().startState().position};
    for (const Step* step : runsSoFar()) {
        for (const Footstep& footstep : step->footsteps)
            path.append(footstep.position);
    }
    return path;
}

void playRecording(PlaySession& session, const Recording& recording, const Task& task)
{
    session.reset(recording.level, recording.queue);
    for (qsizetype index = 0; index < recording.moves.size() && !task.stopped(); ++index)
        within(Text::tr("move %1").arg(index + 1), [&] { session.perform(recording.moves[index]); });
}

} // namespace mw
