#pragma once

#include "core/formats/picture/Blobs.h"
#include "core/formats/picture/Sampling.h"

namespace mw {

/// The best lattice for one plane of ink.
struct Fit {
    std::optional<Sample> sample; ///< In the straightened plane. Nothing where no lattice comes near.
    MazeArea area;
    double skew = 0;
    bool isMerelyPixels = false; ///< Any picture at all is a grid of its own pixels.

    bool isSure() const { return sample && sample->doubts == 0 && !isMerelyPixels; }
};

/// `cells` is how many the user says that there are.
Fit fitLattice(Plane ink, bool isCrisp, std::optional<QSize> cells);

} // namespace mw
