#pragma once

#include "core/check/Check.h"
#include "core/solver/Reach.h"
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
    bool isShading() const { return m_shadingJob.isBusy(); }
    void paint(QPainter& painter, QRect visible) const;

signals:
    void changed();

private:
    void invalidate();
    void check();
    void shade();

    Document& m_document;
    Settings& m_settings;
    Job m_checking;
    Job m_shadingJob;
    QTimer m_delay;
    std::optional<CheckReport> m_report;
    QImage m_shading;
    EnumSet<Option> m_shaded;
    bool m_active = false;
};

} // namespace mw
