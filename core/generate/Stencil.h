#pragma once

#include "core/grid/Grid.h"

#include <functional>

namespace mw {

/// An outline that a maze of any size and shape can be cut to.
struct Stencil {
    /// The least room in which the outline is plain to see, in the units of `Grid::extent`.
    QSizeF extent;
    /// A byte for each cell of that grid: 0 where it lies outside.
    std::function<QByteArray(const Grid& blank)> maskFor;
    /// Words are read from left to right, so the first cell and the last are no good ends for them.
    bool isWords = false;
};

QStringList outlineNames();
/// For the user, in the order of `outlineNames`.
QStringList outlineWords();
/// It keeps its proportions, in the middle of the maze. Throws for an unknown name.
Stencil builtInOutline(const QString& name);

} // namespace mw
