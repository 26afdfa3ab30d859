#pragma once

#include "core/solver/Poses.h"

namespace mw {

/// A DistanceFinder for Terrain's optimistic view. It keeps no graph, so it serves a maze of any size.
std::vector<int> strideDistances(const Terrain& terrain, const Poses& poses, const QList<QPoint>& targets, Keys keys,
                                 const Task& task);

} // namespace mw
