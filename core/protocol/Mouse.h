#pragma once

#include "core/level/World.h"

namespace mw {

/// Throws for a level that no external bot can play.
void requireMouseMaze(const Level& level);

/// An external bot's body: on a grid of half cells, with one of eight headings. Whole cell moves go to the engine.
class Mouse {
public:
    explicit Mouse(const Level& level);

    const World& world() const { return m_world; }
    /// In half cells from the maze's top left corner: a cell's centre is odd in both.
    QPoint place() const { return m_place; }
    /// Eighths of a turn clockwise from up.
    int heading() const { return m_heading; }
    bool hasFallen() const { return m_world.bot().fate == Fate::Fell; }
    bool isInStart() const { return m_world.bot().position == m_world.startState().position; }
    bool isInGoal() const;
    /// On a centre, and facing along the grid, as the bot language's commands need.
    bool isSquare() const { return m_place.x() % 2 == 1 && m_place.y() % 2 == 1 && m_heading % 2 == 0; }

    /// The place of the first wall or post within that many half-steps, in the way that it would face after that turn.
    std::optional<QPoint> obstacle(int eighths, qint64 halfSteps) const;
    /// Goes as far as it can, and tells how many half-steps that was.
    qint64 advance(qint64 halfSteps);
    void turn(int eighths);
    /// Needs isSquare.
    StepResult execute(Command command);
    void returnToStart();

private:
    bool canStep(QPoint from, QPoint way) const;
    /// False where the rules have taken the bot somewhere else, or it has fallen.
    bool walkInto(QPoint cell);
    void settle();

    World m_world;
    QPoint m_place;
    int m_heading = 0;
};

} // namespace mw
