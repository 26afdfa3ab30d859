#pragma once

#include "ui/model/assist/Assistant.h"
#include "ui/model/play/FailureWatch.h"
#include "ui/model/play/Player.h"
#include "ui/widgets/play/Animator.h"
#include "ui/widgets/view/MazeView.h"

#include <QPainter>
#include <QVariantAnimation>

namespace mw {

/// What the view shows in Play: the world, the bot, the preview, the last failure, and the ghosts of other attempts.
class PlayScene : public QObject, public ModeScene {
    Q_OBJECT
public:
    PlayScene(Player& player, const QueuePreview& preview, const FailureWatch& failures, const Assistant& assistant,
              MazeView& view, const Settings& settings);

    const Grid& shownGrid() const override { return world().grid(); }
    void paint(QPainter& painter, QRect visible) override;
    void paintOnMinimap(QPainter& painter) override;
    std::optional<QPoint> pointedCell() const override;
    void point(const Pointer& pointer) override;

    const World& world() const { return m_player.transport().world(); }
    /// The ghost stands where that win stood after as many commands as the player has used.
    void setGhost(QList<QPoint> path);
    int attemptCount() const { return static_cast<int>(m_attempts.size()); }
    void showAllAttempts();

signals:
    void clicked(QPoint cell);
    /// The cell may lie outside the maze.
    void hovered(QPoint cell);

private:
    void showStep(const StepEvent& event);
    void refresh();
    const Shape& shape() const { return world().grid().shape(); }
    void paintPreview(QPainter& painter, QRect visible) const;
    void paintGuess(QPainter& painter, QPoint cell) const;
    bool showsPreview() const;
    void paintGhost(QPainter& painter, const QList<QPoint>& path, qreal step, const QColor& colour) const;

    Player& m_player;
    const QueuePreview& m_preview;
    const FailureWatch& m_failures;
    const Assistant& m_assistant;
    MazeView& m_view;
    const Settings& m_settings;
    Animator m_animator;
    QVariantAnimation m_crowd;
    QList<QList<QPoint>> m_attempts;
    QList<QPoint> m_ghost;
    CellsHash m_drawnCells{};
    QPointF m_followed;
    QPoint m_hover{-1, -1};
    int m_maze = 0;
};

} // namespace mw
