#pragma once

#include "ui/widgets/panels/Panels.h"

#include <QDockWidget>
#include <QMainWindow>

namespace mw {

/// The panels around the tabs: which of them are on show, and how large.
class Docks {
public:
    explicit Docks(QMainWindow& window);

    /// The panel is made when it is first wanted, which keeps the launch short.
    void add(const QString& id, const QString& title, Qt::DockWidgetArea area, std::function<bool()> wanted,
             std::function<Panel*()> make);
    /// Makes these panels soon, one at a time. Made all at once, they would hold up the window when they are wanted.
    void makeAhead(const QStringList& ids);
    /// Below the maze, until the user closes it or another with that id takes its place.
    void showOnce(const QString& id, const QString& title, QWidget* content);
    void present(Tab& tab);
    void forgetSizes();
    void deleteAll();

private:
    struct Dock {
        QDockWidget* widget;
        std::function<bool()> wanted;
        std::function<Panel*()> make;
        Panel* panel = nullptr;
    };

    static Panel& panelOf(Dock& dock);
    void showOnly(const QList<QDockWidget*>& wanted);
    void restoreSizes();

    QMainWindow& m_window;
    QList<Dock> m_docks;
    QList<QDockWidget*> m_shown;

    /// Qt keeps one size for each dock, which drifts as its neighbours come and go; so each set keeps its own.
    QHash<QList<QDockWidget*>, QList<QSize>> m_sizes;
};

} // namespace mw
