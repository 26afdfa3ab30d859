#pragma once

#include "core/grid/Grid.h"

namespace mw {

/// Where a new maze gets its start and its goal.
enum class EndPlaces : std::uint8_t {
    Corners,  ///< The first cell and the last. In a circle, the top of the rim and the centre.
    Edge,     ///< As far apart as two cells on the outline can be.
    Farthest, ///< As far apart as any two can be.
    Sides     ///< On the outline, where a reader would begin and end.
};
inline constexpr Names<EndPlaces, 4> endPlaceNames{{"corners", "edge", "farthest", "sides"}};

/// The maze must be all in one piece, with two floor cells or more. Where it has loops, the ends are far apart, but
/// may not be the farthest.
void placeEnds(Grid& grid, EndPlaces places);

} // namespace mw
