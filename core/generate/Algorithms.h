#pragma once

#include "core/generate/Lattice.h"

/// Each joins all rooms of a fresh lattice. All but carveRooms leave exactly one way between any two.
namespace mw {

void carveBacktracker(Lattice& lattice);
void carvePrim(Lattice& lattice);
void carveWilson(Lattice& lattice);
void carveHuntAndKill(Lattice& lattice);
void carveGrowingTree(Lattice& lattice);
void carveRooms(Lattice& lattice);

void carveEller(Lattice& lattice);
void carveDivision(Lattice& lattice);
void carveSidewinder(Lattice& lattice);
void carveBinaryTree(Lattice& lattice);

/// Kruskal's algorithm on any lattice: opens walls at random between regions that are still apart, and gives the
/// regions.
Regions joinRegions(Lattice& lattice);
inline void carveKruskal(Lattice& lattice)
{
    joinRegions(lattice);
}

/// Opens a second way out of that share of the dead ends.
void braid(Lattice& lattice, int percent);

} // namespace mw
