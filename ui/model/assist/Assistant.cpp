#include "ui/model/assist/Assistant.h"

#include "ui/model/jobs/TimeLimit.h"

namespace mw {

/// The lines are made on the worker too, since there can be millions.
struct Assistant::Route {
    explicit Route(const Solution& found) : status(found.status), lines(programOf(found.commands)) {}

    SearchStatus status;
    Program lines;
};

Assistant::Assistant(ProgramEditor& editor, const QueuePreview& preview)
    : m_editor(editor), m_player(editor.player()), m_preview(preview)
{
    connect(&m_player, &Player::stopped, &m_searching, &Job::cancel);
    connect(&m_player.session(), &PlaySession::changed, this, [this] {
        m_searching.cancel();
        withdrawOffer();
    });
}

void Assistant::withdrawOffer()
{
    m_offering.cancel();
    m_offered.clear();
}

const World& Assistant::worldAhead() const
{
    if (m_player.isDirect())
        return game().world();
    game().checkRunnable({});
    const std::optional<Trail>& trail = m_preview.trail();
    if (trail && trail->outcome == Outcome::Won)
        throw Error(tr("Your program wins already. Run it!"));
    if (!trail || !trail->whole || trail->outcome != Outcome::Finished)
        throw Error(tr("The bot cannot go on from where your program ends."));
    return trail->end;
}

void Assistant::offerRoute(QPoint cell)
{
    withdrawOffer();
    if (!game().world().grid().contains(cell) || m_player.isLocked() || game().level().maxBlocks ||
        !game().level().allows(Aid::Routes) || !game().whyDraft().isEmpty())
        return;
    World world;
    if (failureOf([&] { world = worldAhead(); }))
        return;
    m_offering.start(
        [world, commands = game().level().commands, cell](const Task& task) {
            const Solution found = solve(world, commands, limitedTo(std::chrono::seconds(1), task), cell);
            return traceCommands(world, found.commands).way;
        },
        [this](const Waypoints& route) {
            m_offered = route;
            emit changed();
        });
}

void Assistant::requireRoutes() const
{
    if (game().level().maxBlocks || !game().level().allows(Aid::Routes))
        throw Error(tr("In this level, the way is yours to find. Give the bot its commands in the list."));
}

void Assistant::takeRoute(QPoint cell)
{
    withdrawOffer();
    if (!game().world().grid().contains(cell))
        return;
    requireRoutes();
    m_player.transport().yieldToPlayer();
    game().checkRunnable({});
    m_searching.start(
        [world = worldAhead(), commands = game().level().commands, cell](const Task& task) {
            return Route(solve(world, commands, limitedTo(limits::searchTime, task), cell));
        },
        [this, cell](const Route& found) { enterRoute(found, cell); });
}

void Assistant::enterRoute(const Route& found, QPoint cell)
{
    if (found.status == SearchStatus::Unknown)
        emit message(tr("No route was found in time."));
    if (found.status == SearchStatus::Unsolvable)
        emit message(tr("The bot cannot reach %1.").arg(positionText(cell)));
    if (found.lines.isEmpty())
        return;
    m_editor.setCaret({});
    emit routeTaken();
    if (const auto failure = failureOf([&] { m_editor.enter(found.lines, Help::Assisted); }))
        emit message(*failure);
}

void Assistant::driveBySolver()
{
    m_player.transport().yieldToPlayer();
    game().checkRunnable({});
    if (game().level().playedMazes() > 1)
        throw Error(tr("The solver finds a route through one maze. This level needs one program for all of them."));
    const auto drive = [this](const Route& found) {
        if (found.lines.isEmpty()) {
            emit message(tr("The solver found no way to win from here."));
            return;
        }
        emit solverDrove();
        if (const auto failure =
                failureOf([&] { m_player.drive(found.lines, Help::Autopilot, Playback::Pace::Timed); }))
            emit message(*failure);
        else if (m_player.playback().isBusy())
            emit message(tr("Autopilot. Press any command key to take over."));
    };
    m_searching.start(
        [world = game().world(), commands = game().level().commands](const Task& task) {
            return Route(solve(world, commands, limitedTo(limits::searchTime, task)));
        },
        drive);
}

void Assistant::driveByProgram(const Program& program)
{
    m_player.drive(m_editor.standalone(program), Help::None, Playback::Pace::Timed);
}

void Assistant::driveByMacro(const QString& name)
{
    Program lines{Line::named(LineKind::Call, name)};
    if (game().level().controls.has(Control::Forever))
        lines = Program{{.kind = LineKind::Forever}} + lines + Program{{.kind = LineKind::End}};
    driveByProgram(lines);
}

} // namespace mw
