#pragma once

#include "core/generate/Generator.h"

namespace mw {

/// Hands `take` that many different mazes from the recipe's seed on, each named and titled by its seed. Throws where
/// there are not as many.
void generateSeries(Recipe recipe, int count, const Task& task,
                    const std::function<void(const Level&, std::uint64_t seed)>& take);
QList<Level> generateSet(const Recipe& recipe, int count, const Task& task = {});

} // namespace mw
