#pragma once

#include "core/formats/picture/Fitting.h"

namespace mw {

/// Makes the small spots of colour the marks of the maze, and tells whether any larger colour lies over it.
bool takeColourMarks(const Plane& overlay, double skew, Sample& sample);

/// A spot of colour where the lines of a maze meet suggests that those lines are its passages.
void doubtMarkedPosts(const Plane& overlay, double skew, Sample& sample);
/// A faint wall can pass for colour. A drawn route crosses the edges of cells, and does not run along one.
void doubtColouredEdges(const Plane& overlay, double skew, Sample& sample);

} // namespace mw
