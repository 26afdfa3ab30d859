#pragma once

#include "core/grid/Tile.h"

#include <QList>
#include <QPoint>

namespace mw {

/// Every change that play makes to a maze is a list of these, and so can be taken back.
struct CellEdit {
    QPoint cell;
    Tile before = Tile::Floor;
    Tile after = Tile::Floor;
    bool flipsMark = false; ///< A chalk mark comes where there was none, or goes.

    bool operator==(const CellEdit&) const = default;
};

using CellEdits = QList<CellEdit>;

/// The edits that take these back.
CellEdits reversed(const CellEdits& edits);

/// The same change with one edit for each cell that ends up different, in reading order.
CellEdits netEdits(CellEdits edits);

} // namespace mw
