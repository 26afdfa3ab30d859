#pragma once

#include "core/solver/BestRoute.h"

namespace mw {

/// Finds some route, improves it, and then proves it, for any maze that RouteSearch understands. Whenever it is
/// stopped, it gives the best route so far.
Solution searchInStages(const Terrain& terrain, const BestRoute::Demand& demand, const Task& task);

} // namespace mw
