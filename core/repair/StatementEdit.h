#pragma once

#include "core/language/Splice.h"

#include <functional>

namespace mw {

/// The number that the player sees beside a row. In a file, blank lines and semicolons make it another than in the
/// queue.
using Numbering = std::function<int(int row)>;
inline int numberInQueue(int row)
{
    return row + 1;
}

/// One small change to a program, as a hint would put it.
struct StatementEdit {
    enum class Kind : std::uint8_t { Insert, InsertElse, Delete, Unwrap, Change, Move, Wrap };

    Kind kind = Kind::Insert;
    /// The statement that it touches. An insertion has the empty range at its place, and a change has one line.
    RowRange rows;
    Line line;  ///< What it puts in.
    int to = 0; ///< A moved statement comes to stand before this row.

    Splice spliceFor(const Program& program) const;
    /// The rows from the first to the last that it bears on.
    RowRange span() const;

    /// The row to look at. For an insertion it is the one above, or -1 at the top.
    int row() const { return rows.size() > 0 ? rows.first : rows.first - 1; }

    /// Says where the trouble is, and not what to do about it.
    QString placeText() const;
    QString changeText(const Program& program, const Numbering& numbering = numberInQueue) const;
};

/// Such edits, which make a program win.
struct Repair {
    int edits = 0;
    Program program;
    StatementEdit first; ///< Of no meaning where there are no edits.

    /// Whether that edit alone makes all the difference.
    bool isOneChangeOf(Program original) const;
};

} // namespace mw
