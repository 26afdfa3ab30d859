#include "core/play/Failure.h"

#include "core/base/Limits.h"
#include "core/language/Remarks.h"
#include "core/language/Splice.h"

#include <QSet>

namespace mw {
namespace {

using Kind = Failure::Kind;

constexpr int stepsWatched = 4000;

struct Action {
    StepEvent event;
    int row = 0;
};

/// What the bot does over the last steps of the run or, in one that goes round in circles, on its further rounds.
QList<Action> watchEnd(Run& run)
{
    run.seek(run.length());
    if (run.machine().outcome())
        run.seek(run.length() - stepsWatched);
    World world = run.world();
    Machine machine = run.machine();
    QList<Action> actions;
    for (const int last = machine.steps() + stepsWatched; !machine.outcome() && machine.steps() < last;) {
        if (const Instruction& next = machine.next(); next.code == Instruction::Act)
            actions.append({world.foresee(next.command), next.row});
        machine.runTo(world, machine.steps() + 1);
    }
    run.seek(run.length());
    return actions;
}

bool isBump(const Action& action)
{
    return action.event.result.effect == Effect::Bumped;
}

/// Empty where the name of the tile says enough.
QString reasonForBump(Tile below, Tile ahead)
{
    if (ahead == Tile::Crate || ahead == Tile::CrateOnPlate)
        return Text::tr("The bot cannot push this crate, because something is behind it.");
    if (ahead == Tile::Gate)
        return Text::tr("This gate stays shut until every plate has a crate.");
    if (rowOf(ahead).family == Family::Door)
        return Text::tr("The bot has no key for this door.");
    const bool hasArrow = rowOf(ahead).family == Family::OneWay || rowOf(below).family == Family::OneWay;
    if (hasArrow && !rowOf(ahead).traits.has(Trait::StopsBot))
        return Text::tr("The bot cannot go against an arrow.");
    return {};
}

/// `sentence` has a place for the name of what stopped the bot.
Failure failureAtBump(const Action& bump, const Grid& grid, const QString& sentence)
{
    const BotState& bot = bump.event.after;
    const Tile ahead = actingTile(grid.tile(grid.shape().neighbour(bot.position, bot.facing)), bot);
    if (bump.event.command == Command::Jump)
        return {Kind::Bumped,
                ahead == Tile::Pit ? Text::tr("The bot cannot land on the other side of this pit.")
                                   : Text::tr("The bot cannot jump here, because there is no pit in front of it."),
                bump.row, bot, true};
    const bool isWall = grid.thinWall(bot.position, bot.facing) || ahead == Tile::Paper;
    if (const QString reason = isWall ? QString() : reasonForBump(grid.tile(bot.position), ahead); !reason.isEmpty())
        return {Kind::Bumped, reason, bump.row, bot, true};

    // A door or a crate that stopped it may have gone since.
    const bool isNamed = rowOf(ahead).traits.has(Trait::StopsBot) && !isWall;
    return {Kind::Bumped,
            isNamed || isWall ? sentence.arg(tileName(isWall ? Tile::Wall : ahead))
                              : Text::tr("The bot could not go this way."),
            bump.row, bot, true};
}

Failure explainEndless(const Run& run, const Program& program, const QList<Action>& actions)
{
    const Machine& machine = run.finalMachine();
    Failure failure{.kind = Kind::Endless,
                    .row = machine.loops().isEmpty() ? machine.last()->row : machine.loops().back().row,
                    .bot = run.world().bot()};
    QSet<QPoint> round;
    for (const Action& action : actions) {
        if (action.event.after.position != action.event.before.position)
            round.insert(action.event.after.position);
    }
    const auto lacksAmmo = [](const Action& action) { return action.event.result.effect == Effect::NoAmmo; };
    if (const auto shot = std::ranges::find_if(actions, lacksAmmo); round.isEmpty() && shot != actions.end())
        return {Kind::NoAmmo, Text::tr("The bot is stuck here, and has no shots left."), shot->row, shot->event.after};
    if (const auto bump = std::ranges::find_if(actions, isBump); round.isEmpty() && bump != actions.end())
        return failureAtBump(*bump, run.world().grid(), Text::tr("The bot is stuck against this %1."));

    const auto turns = [](const Action& action) { return action.event.result.effect == Effect::Turned; };
    if (machine.callDepth() > limits::callDepth) {
        failure.row = machine.last()->row;
        failure.message =
            Text::tr("%1 is called again and again, and never finishes.").arg(quoted(program[failure.row].code()));
    } else if (!round.isEmpty()) {
        failure.message = Text::tr("The bot keeps going round the same way, and never wins.");
        failure.cells = round.values();
    } else if (actions.isEmpty()) {
        const bool isEmpty = program.value(failure.row + 1).closes();
        failure.message =
            isEmpty ? Text::tr("The bot stands still, because this loop has no command in it.")
                    : Text::tr("The bot stands still. On this square, the loop gets to none of its commands.");
    } else if (std::ranges::any_of(actions, turns)) {
        failure.message = Text::tr("The bot keeps turning on the spot.");
    } else {
        failure.row = actions.front().row;
        failure.message = Text::tr("The bot does this again and again, and never moves.");
    }
    return failure;
}

Failure explainIdleness(const Program& program, const BotState& bot)
{
    const std::vector<Remark> remarks = findRemarks(program);
    const auto row = static_cast<int>(std::ranges::find(remarks, Remark::NeverCalled) - remarks.begin());
    if (row == program.size())
        return {Kind::Idle, Text::tr("The program ended before it told the bot to do anything."), -1, bot};
    for (int inner = row + 1, end = closerOf(program, row); inner < end; ++inner) {
        if (program[inner].callee() == program[row].key())
            return {Kind::Idle,
                    Text::tr("%1 is only used inside itself. To start it, it must also stand below its own block.")
                        .arg(quoted(program[row].name())),
                    inner, bot};
    }
    return {Kind::Idle,
            Text::tr("Nothing tells the bot to do %1. Add it to the program, outside this block.")
                .arg(quoted(program[row].name())),
            row, bot};
}

Failure explainStop(const Run& run, const QList<Action>& actions)
{
    constexpr int mostGemsShown = 100;
    const World& world = run.world();
    Failure failure{.row = actions.isEmpty() ? -1 : actions.back().row, .bot = world.bot()};
    const int gems = world.bot().gemsLeft;
    if (gems > 0 && world.test(Condition::AtGoal)) {
        failure.message =
            Text::tr("The star counts only when the bot has every gem. It missed %n gem(s).", nullptr, gems);
        failure.kind = Kind::MissedGems;
        failure.cells = world.grid().positions(Tile::Gem, mostGemsShown);
        return failure;
    }
    for (auto action = actions.begin(); action != actions.end(); ++action) {
        const auto next = std::next(action);
        const bool takesAim =
            next != actions.end() && (next->event.command == Command::Shoot || next->event.command == Command::Jump);
        if (isBump(*action) && !takesAim)
            return failureAtBump(*action, world.grid(), Text::tr("The bot bumped into this %1."));
        if (action->event.result.effect == Effect::NoAmmo)
            return {Kind::NoAmmo, Text::tr("The bot had no shots left here."), action->row, action->event.after};
    }
    if (gems > 0)
        failure.message = Text::tr("The bot ran out of commands here, with %n gem(s) still to collect.", nullptr, gems);
    else
        failure.message = Text::tr("The bot ran out of commands here, before it got to the star.");
    return failure;
}

} // namespace

Failure explainFailure(Run& run, const Program& program)
{
    const QList<Action> actions = watchEnd(run);
    const Machine& machine = run.finalMachine();
    switch (run.outcome()) {
    case Outcome::Fell:
        return {Kind::Fell, Text::tr("The bot fell into this pit."), machine.last()->row, run.world().bot()};
    case Outcome::Endless: return explainEndless(run, program, actions);
    case Outcome::Error:
        return {Kind::Error,
                machine.mishap() == Mishap::DividedByZero ? Text::tr("The bot cannot divide by zero.")
                                                          : Text::tr("This number has grown too big for the bot."),
                machine.mishapRow(), run.world().bot()};
    default: return run.commandCount() == 0 ? explainIdleness(program, run.world().bot()) : explainStop(run, actions);
    }
}

Failure explainWrongGuess(const Run& run)
{
    return {Kind::WrongGuess,
            Text::tr("The bot stopped here, and not on your square. Click Step to see why, one line at a time."), -1,
            run.world().bot()};
}

} // namespace mw
