#include "core/rules/TileBehaviour.h"

namespace mw {

namespace {

void takeTile(Step& step)
{
    step.setTile(step.bot.position, Tile::Floor);
}

bool goesAgainstArrow(const Step& step, QPoint cell)
{
    return rowOf(step.tileAt(cell)).points == opposite(step.bot.facing);
}

/// What a cell becomes when a crate is pushed into it. Nothing where it takes none.
std::optional<Tile> withCrate(Tile tile)
{
    switch (tile) {
    case Tile::Floor: return Tile::Crate;
    case Tile::Plate: return Tile::CrateOnPlate;
    case Tile::Pit: return Tile::Floor;
    default: return std::nullopt;
    }
}

} // namespace

void behaviour::becomeCheckpoint(Step& step)
{
    step.bot.checkpoint = step.bot.position;
}

void behaviour::winUnlessGemsAreLeft(Step& step)
{
    if (step.bot.gemsLeft == 0)
        step.bot.fate = Fate::Won;
}

void behaviour::fall(Step& step)
{
    step.bot.fate = Fate::Fell;
}

void behaviour::collectGem(Step& step)
{
    takeTile(step);
    --step.bot.gemsLeft;
    if (step.bot.lastGemWins)
        winUnlessGemsAreLeft(step);
}

void behaviour::collectKey(Step& step)
{
    step.bot.keys |= keyBit(step.tileAt(step.bot.position));
    takeTile(step);
}

void behaviour::slideOn(Step& step)
{
    step.slidesOn = true;
}

void behaviour::goToTwin(Step& step)
{
    step.bot.position = step.portals().twinOf(step.tileAt(step.bot.position), step.bot.position);
    step.bot.facing = step.shape().keptSide(step.bot.position, step.bot.facing);
}

void behaviour::flipBarriers(Step& step)
{
    step.bot.barriersFlipped = !step.bot.barriersFlipped;
}

void behaviour::crumble(Step& step, QPoint cell)
{
    step.setTile(cell, Tile::Floor);
}

bool behaviour::releaseUnlessAgainstArrow(const Step& step)
{
    return !goesAgainstArrow(step, step.bot.position);
}

bool behaviour::admitUnlessAgainstArrow(Step& step, QPoint cell)
{
    return !goesAgainstArrow(step, cell);
}

bool behaviour::admitIfOpenBeyond(Step& step, QPoint cell)
{
    const Direction way = step.bot.facing;
    while (isCrossing(step.tileBeside(cell, way)))
        cell += offset(way);
    return !rowOf(step.tileBeside(cell, way)).traits.has(Trait::StopsBot) &&
           !goesAgainstArrow(step, cell + offset(way));
}

bool behaviour::pushCrate(Step& step, QPoint cell)
{
    const std::optional<Tile> landed = withCrate(step.tileBeside(cell, step.bot.facing));
    if (step.gait != Gait::Walking || !landed)
        return false;
    const bool leavesPlate = step.tileAt(cell) == Tile::CrateOnPlate;
    step.setTile(cell, leavesPlate ? Tile::Plate : Tile::Floor);
    step.setTile(step.shape().neighbour(cell, step.bot.facing), *landed);
    if (leavesPlate)
        ++step.bot.emptyPlates;
    if (landed == Tile::CrateOnPlate)
        --step.bot.emptyPlates;
    step.result.effect = Effect::Pushed;
    return true;
}

Tile behaviour::floorOnceUnlocked(Tile door, const BotState& bot)
{
    return (bot.keys & keyBit(door)) != 0 ? Tile::Floor : door;
}

Tile behaviour::openWhilePlatesAreFull(Tile gate, const BotState& bot)
{
    return bot.hasOpenedGates() ? Tile::OpenGate : gate;
}

Tile behaviour::pulledByTurns(Tile lever, const BotState& bot)
{
    return bot.barriersFlipped ? Tile::PulledLever : lever;
}

Tile behaviour::flippedByLevers(Tile barrier, const BotState& bot)
{
    if (!bot.barriersFlipped)
        return barrier;
    return barrier == Tile::RaisedBarrier ? Tile::LoweredBarrier : Tile::RaisedBarrier;
}

} // namespace mw
