#pragma once

#include <QByteArray>

namespace mw {

/// Cuts the shape out of a whole maze and joins it up again, which works for every algorithm alike. Where the shape is
/// in several pieces, short passages lead from one to the next.
template <class Rooms>
void cutToMask(Rooms& lattice, const QByteArray& mask);

} // namespace mw
