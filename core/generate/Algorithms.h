#pragma once

#include "core/generate/Lattice.h"
#include "core/generate/Regions.h"
#include "core/generate/ShapedLattice.h"

/// Each `carve` joins all rooms of a fresh lattice. All but carveRooms leave exactly one way between any two.
/// `Rooms` is a Lattice or a ShapedLattice.
namespace mw {

// Walks.cpp

template <class Rooms>
void carveBacktracker(Rooms& lattice);
template <class Rooms>
void carvePrim(Rooms& lattice);
template <class Rooms>
void carveWilson(Rooms& lattice);
template <class Rooms>
void carveHuntAndKill(Rooms& lattice);
template <class Rooms>
void carveGrowingTree(Rooms& lattice);
void carveRooms(Lattice& lattice);
/// Fills the space between the halls, whose rooms are marked as visited, and joins them all.
template <class Rooms>
void joinHalls(Rooms& lattice);

// Sweeps.cpp

void carveEller(Lattice& lattice);
void carveDivision(Lattice& lattice);
void carveSidewinder(Lattice& lattice);
void carveBinaryTree(Lattice& lattice);

// Blobs of rooms stand in for rectangles in Blots.cpp.

void carveDivision(ShapedLattice& lattice);
void carveRooms(ShapedLattice& lattice);

// Joining.cpp

/// Kruskal's algorithm on any lattice: opens walls at random between regions that are still apart, and gives the
/// regions. Those that are given count as joined already.
template <class Rooms>
Regions joinRegions(Rooms& lattice, Regions regions);
template <class Rooms>
Regions joinRegions(Rooms& lattice)
{
    return joinRegions(lattice, Regions(lattice.roomSlots()));
}
template <class Rooms>
void carveKruskal(Rooms& lattice);

/// Opens a second way out of that share of the dead ends.
template <class Rooms>
void braid(Rooms& lattice, int percent);

/// Turns about that share of the rooms that could be crossings into such, and leaves one way between any two others.
/// Gives the index of each crossing's cell. To the lattice they are outside from then on.
QList<int> weave(Lattice& lattice, int percent);

} // namespace mw
