#pragma once

#include "core/grid/Grid.h"

namespace mw {

/// A sign in a cell that may be the start or a goal: a letter, a number, or a spot of colour.
struct EndMark {
    enum class Role : std::uint8_t { Unknown, Start, Goal };

    QPoint cell;
    Role role = Role::Unknown;
    QString name; ///< For messages, such as "'P'" or "green mark".
};

/// What that token usually marks.
EndMark::Role usualRoleOf(const QString& token);

/// A line maze has gaps in its outer wall, which a Grid does not keep.
struct LineMaze {
    Grid grid;
    QList<QPoint> gaps; ///< The cell inside each gap.
    QList<CellSide>
        cornerGaps; ///< Those in the left or right wall of a corner cell, which might as well be in another.

    explicit LineMaze(QSize size) : grid(size) {}
    void setSide(QPoint cell, Direction side, bool wall);
};

/// A maze as its file gives it. Without `gaps` it is a block maze.
struct ReadMaze {
    Grid grid;
    std::optional<QList<QPoint>> gaps;
    QList<CellSide> cornerGaps;
    QList<EndMark> marks; ///< Their cells are floor so far.
    QString textAround;   ///< It may give the positions of the ends.
    Direction facing = Direction::Up;

    explicit ReadMaze(Grid blocks) : grid(std::move(blocks)) {}
    explicit ReadMaze(LineMaze lines)
        : grid(std::move(lines.grid)), gaps(std::move(lines.gaps)), cornerGaps(std::move(lines.cornerGaps))
    {
    }
};

/// The parts that a maze's floor falls into. A wrong reading seldom leaves it in one piece.
class FloorParts {
public:
    explicit FloorParts(const Grid& grid);

    /// Of all cells that are no wall; 0 where there are none.
    double largestShare() const { return m_largestShare; }
    /// Whether they all lie in one part.
    bool joins(const QList<QPoint>& cells) const;

private:
    int m_width;
    std::vector<int> m_parts; ///< For each cell; 0 for a wall.
    double m_largestShare = 0;
};

} // namespace mw
