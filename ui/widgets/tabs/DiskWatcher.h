#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>

namespace mw {

class Tab;

/// Tells each tab when another program has changed or deleted its file, and reloads it where that loses nothing.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(std::function<QList<Tab*>()> tabs);

    /// Call it when a tab has come or gone, or has a new path.
    void renew();

private:
    void check();

    std::function<QList<Tab*>()> m_tabs;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace mw
