#pragma once

#include "core/check/Check.h"
#include "core/check/Playtest.h"
#include "core/solver/Reach.h"
#include "ui/drawing/RoutePicture.h"
#include "ui/model/document/Document.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/settings/Settings.h"

#include <QImage>
#include <QTimer>

class QPainter;

namespace mw {

/// Checks a document on a worker after every edit, and draws what it found over the maze.
class LiveCheck : public QObject {
    Q_OBJECT
public:
    LiveCheck(Document& document, Settings& settings);

    /// It works only while it is on show.
    void setActive(bool active);
    /// Nothing while the document is still being checked.
    const std::optional<CheckReport>& report() const { return m_report; }
    /// A search that takes long reports what it has after a second, and then goes on.
    bool isStillChecking() const { return m_checking.isBusy(); }
    /// It follows the report, and is nothing until it is done.
    const std::optional<Playtest>& playtest() const { return m_playtest; }
    /// Only once it has taken a while, so that nothing flickers after each edit.
    bool isPlaytesting() const { return m_playtesting.isBusy() && !m_patience.isActive(); }
    /// Ends the playtest with what it has found so far.
    void stopPlaytest();
    bool isShading() const { return m_shadingJob.isBusy() || m_routeJob.isBusy(); }
    void paint(QPainter& painter, QRect visible) const;
    void paintRoute(QPainter& painter, QRect visible) const;

signals:
    void changed();

private:
    void invalidate();
    void check();
    void checkFor(std::chrono::milliseconds time);
    void beginPlaytest();
    void shade();
    void drawRoute();

    Document& m_document;
    Settings& m_settings;
    Job m_checking;
    Job m_playtesting;
    Job m_shadingJob;
    Job m_routeJob;
    QTimer m_delay;
    QTimer m_patience;
    std::optional<CheckReport> m_report;
    std::optional<Playtest> m_playtest;
    std::optional<RoutePicture> m_route;
    QImage m_shading;
    EnumSet<Option> m_shaded;
    bool m_active = false;
};

} // namespace mw
