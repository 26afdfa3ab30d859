#pragma once

#include "core/level/Level.h"
#include "ui/jobs/Job.h"
#include "ui/render/Look.h"

#include <QLabel>

namespace mw {

/// A maze that is made on a worker as a dialog's choices change, or the reason why there is none.
class Preview : public QLabel {
    Q_OBJECT
public:
    explicit Preview(const Look& look);
    void remake(const std::function<std::optional<Level>(const Task&)>& make);
    const std::optional<Level>& level() const { return m_level; }

    /// A wrapping label would ask for the height of its text, and cover the dialog's buttons.
    int heightForWidth(int) const override { return height(); }

signals:
    void readyChanged(bool ready);

private:
    Look m_look;
    Job m_job;
    std::optional<Level> m_level;
};

} // namespace mw
