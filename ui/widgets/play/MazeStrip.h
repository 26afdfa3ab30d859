#pragma once

#include "ui/model/play/MazeResults.h"
#include "ui/model/settings/Settings.h"

#include <QImage>
#include <QListWidget>
#include <QPainter>

namespace mw {

/// Every maze of a level, small, each with the bot as the last program drives it there, and with its own result.
class MazeStrip : public QListWidget {
    Q_OBJECT

public:
    MazeStrip(const PlaySession& session, const Settings& settings);

signals:
    void chosen(int maze);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void refresh();
    /// As many as the run on show has done, until that has ended.
    int commandsShown() const;
    /// Nothing until the bot has come to its end there.
    std::optional<Outcome> outcomeIn(int maze) const;
    void paintMaze(QPainter& painter, int maze, const QRect& box);

    const PlaySession& m_session;
    const Settings& m_settings;
    MazeResults m_results{m_session};
    QHash<int, QImage> m_pictures; ///< Of the mazes that have been in view.
};

} // namespace mw
