#pragma once

#include "core/level/Waypoint.h"
#include "core/solver/Solver.h"
#include "ui/model/assist/QueuePreview.h"
#include "ui/model/program/ProgramEditor.h"

namespace mw {

/// The solver's help in play: routes and the autopilot. A refusal throws an Error, and an answer comes as a
/// message.
class Assistant : public QObject {
    Q_OBJECT

public:
    Assistant(ProgramEditor& editor, const QueuePreview& preview);

    /// Finds the route that a click on the cell would take, to be shown.
    void offerRoute(QPoint cell);
    const Waypoints& offeredRoute() const { return m_offered; }
    /// Throws where this level has no click-to-route.
    void requireRoutes() const;
    /// Queues a route to the cell or, in direct play, walks it.
    void takeRoute(QPoint cell);
    void driveBySolver();
    void driveByProgram(const Program& program);
    /// Over and over, where the level allows that.
    void driveByMacro(const QString& name);

signals:
    void changed();
    void message(const QString& text);
    void routeTaken();
    void solverDrove();

private:
    void withdrawOffer();
    struct Route;

    void enterRoute(const Route& found, QPoint cell);
    const World& worldAhead() const;
    const Game& game() const { return m_player.game(); }

    ProgramEditor& m_editor;
    Player& m_player;
    const QueuePreview& m_preview;
    Waypoints m_offered;
    Job m_offering;
    Job m_searching;
};

} // namespace mw
