#pragma once

#include "core/rules/Board.h"
#include "core/rules/CellEdit.h"
#include "core/rules/Command.h"
#include "core/rules/Tiles.h"

#include <QVarLengthArray>

namespace mw {

enum class Effect : std::uint8_t { Moved, Jumped, Pushed, Turned, Bumped, Missed, Destroyed, NoAmmo, Marked, Unmarked };

/// What one command did. With the bot's state before and after, it is the whole change.
struct StepResult {
    Effect effect = Effect::Turned;
    /// Of a shot: the cell that it destroyed, or else the last that it crossed. Of a move: the last cell that the bot
    /// entered, which is where it stands unless that was a portal.
    QPoint target;
    QVarLengthArray<CellEdit, 2> edits;

    bool hasMoved() const { return effect == Effect::Moved || effect == Effect::Jumped || effect == Effect::Pushed; }
};

/// How the bot comes into a cell.
enum class Gait : std::uint8_t { Walking, Jumping, Sliding };

/// One command while it is being carried out: all that a command's effect and a tile's behaviour work with.
class Step {
public:
    Step(const Board& board, BotState& moving, StepResult& outcome) : bot(moving), result(outcome), m_board(board) {}

    const Shape& shape() const { return m_board.shape(); }
    const Portals& portals() const { return m_board.portals(); }

    /// With this step's own edits.
    Cell cellAt(QPoint position) const
    {
        Cell cell = m_board.at(position);
        for (const CellEdit& edit : std::as_const(result.edits)) {
            if (edit.cell == position)
                cell = withTile(cell, edit.after);
        }
        return cell;
    }

    Tile tileAt(QPoint position) const { return tileOf(cellAt(position)); }

    /// What the next cell acts as, or Wall where a thin wall is in the way.
    Tile tileBeside(QPoint from, Direction side) const
    {
        const Cell next = cellAt(shape().neighbour(from, side));
        return m_board.thinWall(from, side, next) ? Tile::Wall : actingTile(tileOf(next), bot);
    }

    /// The cell must lie inside the maze.
    void setTile(QPoint cell, Tile tile) { result.edits.append({cell, tileAt(cell), tile}); }
    /// At most once in a step.
    void setMarked(QPoint cell, bool present)
    {
        if (m_board.isMarked(cell) != present)
            result.edits.append({cell, tileAt(cell), tileAt(cell), true});
    }

    BotState& bot;
    StepResult& result;
    Gait gait = Gait::Walking;
    /// Set by a tile's `onEnter`: the bot goes on the way it faces, within this command, unless it would bump.
    bool slidesOn = false;

private:
    const Board& m_board;
};

/// Carries out a command on the bot. The board is only read: the caller makes the edits that the result lists.
inline StepResult step(const Board& board, BotState& bot, Command command)
{
    StepResult result;
    Step current(board, bot, result);
    rowOf(command).effect(current);
    return result;
}

/// What a step that way would come to, without making it.
struct Foresight {
    bool bumps = false;
    bool falls = false;
};
Foresight foreseeStep(const Board& board, const BotState& bot, Direction way);

} // namespace mw
