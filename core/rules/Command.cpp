#include "core/rules/Command.h"

#include "core/base/Error.h"
#include "core/base/Table.h"
#include "core/rules/Step.h"

namespace mw {

namespace {

bool mayLeave(const Step& step)
{
    const auto releases = rowOf(step.tileAt(step.bot.position)).releases;
    return !releases || releases(step);
}

/// Into the cell that lies ahead of `from`, which is where the bot stands unless it jumps.
template <class Cells>
bool tryToEnter(Step& step, const Cells& cells, QPoint from)
{
    const Direction way = step.bot.facing;
    const QPoint to = cells.neighbour(from, way);
    const TileRow& row = rowOf(step.tileBeside(from, way));
    const bool isAdmitted = row.admits ? row.admits(step, to) : !row.traits.has(Trait::StopsBot);
    if (!isAdmitted)
        return false;
    step.bot.position = to;
    step.result.target = to;
    step.bot.facing = cells.onward(from, way);
    if (row.onEnter)
        row.onEnter(step);
    return true;
}

// Searches and programs spend most of their time here, so all that it calls is compiled into it.
[[gnu::flatten]] void advance(Step& step, QPoint from, Effect effect)
{
    step.shape().visit([&](const auto& cells) {
        step.result.effect = effect;
        if (!mayLeave(step) || !tryToEnter(step, cells, from))
            step.result.effect = Effect::Bumped;
        while (step.slidesOn) {
            step.slidesOn = false;
            step.gait = Gait::Sliding;
            if (mayLeave(step))
                tryToEnter(step, cells, step.bot.position);
        }
    });
}

void forward(Step& step)
{
    advance(step, step.bot.position, Effect::Moved);
}

template <Direction Way>
void faceAndStep(Step& step)
{
    step.bot.facing = step.shape().sideToward(step.bot.position, Way);
    forward(step);
}

template <int TurnsClockwise>
void turn(Step& step)
{
    step.bot.facing = step.shape().nextSide(step.bot.position, step.bot.facing, TurnsClockwise);
    step.result.effect = Effect::Turned;
}

void jump(Step& step)
{
    step.gait = Gait::Jumping;
    step.result.effect = Effect::Bumped;
    if (step.tileBeside(step.bot.position, step.bot.facing) == Tile::Pit)
        advance(step, step.shape().neighbour(step.bot.position, step.bot.facing), Effect::Jumped);
}

void shoot(Step& step)
{
    BotState& bot = step.bot;
    StepResult& result = step.result;
    result.target = bot.position;
    result.effect = Effect::NoAmmo;
    if (bot.ammo == 0)
        return;
    if (bot.ammo != unlimitedAmmo)
        --bot.ammo;
    result.effect = Effect::Missed;
    // Other shapes have no straight line to fly along, and nothing to hit.
    while (step.shape().isSquare()) {
        const TileRow& ahead = rowOf(step.tileBeside(result.target, bot.facing));
        const QPoint next = step.shape().neighbour(result.target, bot.facing);
        if (ahead.traits.has(Trait::StopsShots) && !ahead.onShot)
            return;
        result.target = next;
        if (ahead.traits.has(Trait::StopsShots)) {
            result.effect = Effect::Destroyed;
            return ahead.onShot(step, next);
        }
    }
}

template <bool Present>
void chalk(Step& step)
{
    step.setMarked(step.bot.position, Present);
    step.result.effect = Present ? Effect::Marked : Effect::Unmarked;
}

using Kind = CommandRow::Kind;

/// In the order of their buttons.
constexpr std::array commandTable{
    CommandRow{Command::MoveLeft, "moveLeft", QT_TRANSLATE_NOOP("mw::Text", "go left"), "A Left", Kind::Move,
               faceAndStep<Direction::Left>},
    CommandRow{Command::MoveUp, "moveUp", QT_TRANSLATE_NOOP("mw::Text", "go up"), "W Up", Kind::Move,
               faceAndStep<Direction::Up>},
    CommandRow{Command::MoveDown, "moveDown", QT_TRANSLATE_NOOP("mw::Text", "go down"), "S Down", Kind::Move,
               faceAndStep<Direction::Down>},
    CommandRow{Command::MoveRight, "moveRight", QT_TRANSLATE_NOOP("mw::Text", "go right"), "D Right", Kind::Move,
               faceAndStep<Direction::Right>},
    CommandRow{Command::TurnLeft, "turnLeft", QT_TRANSLATE_NOOP("mw::Text", "turn left"), "Q", Kind::Turn, turn<-1>},
    CommandRow{Command::Forward, "forward", QT_TRANSLATE_NOOP("mw::Text", "forward"), "G", Kind::Move, forward},
    CommandRow{Command::TurnRight, "turnRight", QT_TRANSLATE_NOOP("mw::Text", "turn right"), "E", Kind::Turn, turn<1>},
    CommandRow{Command::Shoot, "shoot", QT_TRANSLATE_NOOP("mw::Text", "shoot"), "F", Kind::Action, shoot},
    CommandRow{Command::Jump, "jump", QT_TRANSLATE_NOOP("mw::Text", "jump"), "J", Kind::Action, jump},
    CommandRow{Command::Mark, "mark", QT_TRANSLATE_NOOP("mw::Text", "mark"), "C", Kind::Action, chalk<true>},
    CommandRow{Command::Unmark, "unmark", QT_TRANSLATE_NOOP("mw::Text", "unmark"), "X", Kind::Action, chalk<false>},
};

constexpr auto indexedCommands = indexedBy<commandCount>(&CommandRow::command, commandTable);

} // namespace

constinit const std::array<CommandRow, commandCount> commandRows = indexedCommands;
constinit const Names<Command, commandCount> commandNames = namesIn<Command>(indexedCommands);

QList<Command> commandsInButtonOrder()
{
    QList<Command> commands;
    for (const CommandRow& row : commandTable)
        commands.append(row.command);
    return commands;
}

QString wordsOf(Command command)
{
    return Text::tr(rowOf(command).words);
}

Foresight foreseeStep(const Board& board, const BotState& bot, Direction way)
{
    BotState scout = bot;
    scout.facing = way;
    scout.fate = Fate::Playing;
    StepResult result;
    Step trial(board, scout, result);
    forward(trial);
    return {result.effect == Effect::Bumped, scout.fate == Fate::Fell};
}

} // namespace mw
