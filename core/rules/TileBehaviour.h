#pragma once

#include "core/rules/Step.h"

namespace mw {

/// What tiles do. The rows of Tiles.cpp say which tile does which.
namespace behaviour {

// On entering.
void becomeCheckpoint(Step& step);
void winUnlessGemsAreLeft(Step& step);
void fall(Step& step);
void collectGem(Step& step);
void collectKey(Step& step);
void slideOn(Step& step);
void goToTwin(Step& step);
void flipBarriers(Step& step);

// On being shot.
void crumble(Step& step, QPoint cell);

// Whether the bot may pass.
bool releaseUnlessAgainstArrow(const Step& step);
bool admitUnlessAgainstArrow(Step& step, QPoint cell);
bool admitIfOpenBeyond(Step& step, QPoint cell);
bool pushCrate(Step& step, QPoint cell);

// What they act as. Doors, gates and barriers stay as they are in the grid, so that a key, a plate or a lever costs the
// same in a maze of any size.
Tile floorOnceUnlocked(Tile door, const BotState& bot);
Tile openWhilePlatesAreFull(Tile gate, const BotState& bot);
Tile pulledByTurns(Tile lever, const BotState& bot);
Tile flippedByLevers(Tile barrier, const BotState& bot);

} // namespace behaviour

} // namespace mw
