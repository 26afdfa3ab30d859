#pragma once

#include "core/play/Failure.h"
#include "ui/drawing/Look.h"

class QPainter;

namespace mw {

/// Marks the place of a failure in the maze, with its words in a bubble. One unit is a cell.
void paintFailure(QPainter& painter, const Failure& failure, const Shape& shape, const Look& look);

} // namespace mw
