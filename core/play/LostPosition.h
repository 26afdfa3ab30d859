#pragma once

#include "core/play/Game.h"

namespace mw {

/// True only where it is proved that no further runs can win. False too where no play could have brought that about.
bool isLost(const World& world, CommandSet commands, const Task& task);

/// How many changes of the history, oldest first, may stay so that the game can still be won. Nothing where it is not
/// known that it ever could.
std::optional<int> lastWinnablePoint(Game game, QList<GameChange> history, const Task& task);

} // namespace mw
