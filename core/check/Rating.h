#pragma once

#include "core/grid/Grid.h"

namespace mw {

constexpr double lowestRating = 1;
constexpr double highestRating = 10;

/// How hard a maze is for a person with a pencil, in tenths from 1 to 10. Simulated people go from stop to stop, and
/// each point stands for about twice as many wasted steps. The same maze always gets the same rating. There is none for
/// a maze past `limits::ratedCells`, or where the stops are not joined.
std::optional<double> rateMaze(const Grid& grid, const QList<QPoint>& stops);
/// From its start to its first goal.
std::optional<double> rateMaze(const Grid& grid);

/// "4.2 of 10, medium"
QString describeRating(double rating);

} // namespace mw
