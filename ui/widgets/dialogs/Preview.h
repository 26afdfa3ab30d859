#pragma once

#include "core/level/Level.h"
#include "ui/drawing/Look.h"
#include "ui/model/jobs/Job.h"

#include <QLabel>

namespace mw {

/// A maze that is made on a worker as a dialog's choices change, or the reason why there is none.
class Preview : public QLabel {
    Q_OBJECT
public:
    explicit Preview(const Look& look);
    void remake(const std::function<std::optional<Level>(const Task&)>& make);
    /// Waits for it where it is still being made. Nothing after a failure or Cancel.
    std::optional<Level> awaitLevel(QWidget* parent);

    /// A wrapping label would ask for the height of its text, and cover the dialog's buttons.
    int heightForWidth(int) const override { return height(); }

signals:
    /// False once the choices are known to give no maze.
    void usableChanged(bool usable);

private:
    Look m_look;
    Job m_job;
    std::optional<Level> m_level;
};

} // namespace mw
