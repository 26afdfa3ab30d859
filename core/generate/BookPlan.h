#pragma once

#include "core/generate/Generator.h"

namespace mw {

/// The mazes of a book, which grow from the first to the last.
struct BookPlan {
    /// Its `rooms` are those of the first maze.
    Recipe recipe;
    QSize lastRooms;
    int count = 1;
    /// Where there are several, they take turns, and each has about as many cells as squares would.
    QList<ShapeKind> shapes{ShapeKind::Square};
    /// Every fifth maze has the next of the built-in outlines.
    bool mixesOutlines = false;
};

/// The sizes of a first and a last maze that fill an area of these proportions.
std::pair<QSize, QSize> usualBookRooms(const QList<ShapeKind>& shapes, QSizeF area);

/// They are named and titled by their numbers. Of several mazes for each place, that one is taken which makes the
/// ratings rise most evenly. Gives none where the task was stopped.
QList<Level> generateBook(const BookPlan& plan, const Task& task = {});

} // namespace mw
