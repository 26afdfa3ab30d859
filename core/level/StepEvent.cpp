#include "core/level/StepEvent.h"

namespace mw {

namespace {

QString describeChange(const CellEdit& edit)
{
    return Text::tr("the %1 at %2 turned to %3")
        .arg(tileName(edit.before), positionText(edit.cell), tileName(edit.after));
}

QString describeHit(const StepResult& result)
{
    const auto edit = std::ranges::find(result.edits, result.target, &CellEdit::cell);
    if (edit == result.edits.end())
        return Text::tr("hit the cell at %1").arg(positionText(result.target));
    const bool brokeWall = edit->before == Tile::Breakable && edit->after == Tile::Floor;
    return brokeWall ? Text::tr("broke the wall at %1").arg(positionText(result.target)) : describeChange(*edit);
}

QString describePush(const StepEvent& event)
{
    const CellEdit& landing = event.result.edits.back();
    const QString pushed = landing.before == Tile::Pit     ? Text::tr("pushed the crate into the pit at %1")
                           : landing.before == Tile::Plate ? Text::tr("pushed the crate onto the plate at %1")
                                                           : Text::tr("pushed the crate to %1");
    if (event.after.hasOpenedGates() == event.before.hasOpenedGates())
        return pushed.arg(positionText(landing.cell));
    const QString withGates =
        event.after.hasOpenedGates() ? Text::tr("%1, and the gates opened") : Text::tr("%1, and the gates closed");
    return withGates.arg(pushed.arg(positionText(landing.cell)));
}

bool hasSlid(const StepEvent& event)
{
    const int stride = event.result.effect == Effect::Jumped ? 2 : 1;
    return (event.result.target - event.before.position).manhattanLength() > stride;
}

QString describeArrival(const StepEvent& event)
{
    const QString place = positionText(event.after.position);
    if (event.after.fate == Fate::Won)
        return Text::tr("won at %1").arg(place);
    if (event.after.fate == Fate::Fell)
        return Text::tr("fell into the pit at %1").arg(place);
    for (const CellEdit& edit : event.result.edits) {
        if (edit.cell == event.after.position && !rowOf(edit.before).traits.has(Trait::StopsBot))
            return edit.after == Tile::Floor ? Text::tr("took the %1 at %2").arg(tileName(edit.before), place)
                                             : describeChange(edit);
    }
    if (event.after.checkpoint != event.before.checkpoint)
        return Text::tr("reached the checkpoint at %1").arg(place);
    if (event.usedPortal())
        return Text::tr("went through the portal at %1 to %2").arg(positionText(event.result.target), place);
    if (event.pulledLever())
        return Text::tr("pulled the lever at %1, and the barriers flipped").arg(place);
    return (hasSlid(event) ? Text::tr("slid to %1") : Text::tr("now at %1")).arg(place);
}

QString describeEffect(const StepEvent& event)
{
    switch (event.result.effect) {
    case Effect::Moved:
    case Effect::Jumped: return describeArrival(event);
    case Effect::Pushed: return describePush(event);
    case Effect::Turned: return Text::tr("facing %1").arg(directionWord(event.after.facing));
    case Effect::Bumped: return Text::tr("bumped, facing %1").arg(directionWord(event.after.facing));
    case Effect::Missed: return Text::tr("missed");
    case Effect::Destroyed: return describeHit(event.result);
    case Effect::NoAmmo: return Text::tr("no shots left");
    case Effect::Marked: return Text::tr("%1 has a mark").arg(positionText(event.after.position));
    case Effect::Unmarked: return Text::tr("%1 has no mark").arg(positionText(event.after.position));
    }
    return {};
}

} // namespace

QString describe(const StepEvent& event)
{
    return commandNames(event.command) + ": " + describeEffect(event);
}

} // namespace mw
