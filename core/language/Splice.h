#pragma once

#include "core/language/Program.h"

/// Edits of a program. Each is a value that says which lines to replace; none alters the program it is given.
namespace mw {

struct Splice {
    int at = 0;
    int removed = 0;
    Program inserted;

    void applyTo(Program& program) const;
};

/// Rows from `first` up to, but not including, `end`.
struct RowRange {
    int first = 0;
    int end = 0;

    int size() const { return end - first; }
};

/// How many more blocks are open after the line than before it.
int depthChange(const Line& line);

/// The smallest range of whole statements that holds these rows.
RowRange wholeStatements(const Program& program, RowRange rows);

/// Deleting a block's first or last line takes the block away from around the lines that stay.
Splice deleteRows(const Program& program, const QList<RowRange>& ranges);
/// These two take the whole statements that hold the rows. Moved ones stand before the row `to`.
Splice moveRows(const Program& program, RowRange rows, int to);
Splice wrapRows(const Program& program, RowRange rows, const Line& opener);
/// Replaces one line, and adds or drops a block's end where the line begins or ceases to open one.
Splice replaceRow(const Program& program, int row, Program lines);

/// The smallest single replacement that turns one into the other.
Splice spliceBetween(const Program& before, const Program& after);

/// The row of the `else` or the End that closes what this row opens.
int closerOf(const Program& program, int row);

/// Adds an End for each block that the lines leave open, and tells how many.
int closeOpenBlocks(Program& lines);

} // namespace mw
