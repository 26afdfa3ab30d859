#include "ui/widgets/window/Docks.h"
#include "ui/widgets/common/LayoutPause.h"

#include <QTimer>

namespace mw {

namespace {

QDockWidget* newDock(QMainWindow& window, const QString& id, const QString& title, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->hide();
    window.addDockWidget(area, dock);
    return dock;
}

} // namespace

Docks::Docks(QMainWindow& window) : m_window(window)
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

Panel& Docks::panelOf(Dock& dock)
{
    if (!dock.panel) {
        dock.panel = dock.make();
        dock.widget->setWidget(dock.panel);
    }
    return *dock.panel;
}

void Docks::makeAhead(const QStringList& ids)
{
    constexpr std::chrono::milliseconds pause(50);
    if (ids.isEmpty())
        return;
    QTimer::singleShot(pause, &m_window, [this, ids] {
        for (Dock& dock : m_docks) {
            if (dock.widget->objectName() == ids.front())
                panelOf(dock).ensurePolished();
        }
        makeAhead(ids.mid(1));
    });
}

void Docks::add(const QString& id, const QString& title, Qt::DockWidgetArea area, std::function<bool()> wanted,
                std::function<Panel*()> make)
{
    m_docks.append({newDock(m_window, id, title, area), std::move(wanted), std::move(make)});
}

void Docks::showOnce(const QString& id, const QString& title, QWidget* content)
{
    auto* dock = m_window.findChild<QDockWidget*>(id);
    if (!dock) {
        const QList<QDockWidget*> others = m_window.findChildren<QDockWidget*>();
        dock = newDock(m_window, id, title, Qt::BottomDockWidgetArea);
        // Side by side, none would have room for its table.
        const auto neighbour = std::ranges::find_if(others, [this](QDockWidget* other) {
            return m_window.dockWidgetArea(other) == Qt::BottomDockWidgetArea &&
                   other->features().testFlag(QDockWidget::DockWidgetClosable);
        });
        if (neighbour != others.end())
            m_window.tabifyDockWidget(*neighbour, dock);
        dock->setFeatures(dock->features() | QDockWidget::DockWidgetClosable);
    }
    dock->setWindowTitle(title);
    delete dock->widget();
    dock->setWidget(content);
    dock->show();
    dock->raise();
    m_window.resizeDocks({dock}, {m_window.height() * 2 / 5}, Qt::Vertical);
}

void Docks::present(Tab& tab)
{
    QList<QDockWidget*> wanted;
    for (Dock& dock : m_docks) {
        if (!dock.wanted())
            continue;
        panelOf(dock).present(tab);
        wanted.append(dock.widget);
    }
    if (wanted == m_shown)
        return;
    const bool wasLaidOut = m_window.isVisible();
    if (wasLaidOut) {
        m_sizes.remove(m_shown);
        for (const QDockWidget* dock : std::as_const(m_shown))
            m_sizes[m_shown].append(dock->size());
    }
    showOnly(wanted);
    if (wasLaidOut)
        restoreSizes();
}

void Docks::showOnly(const QList<QDockWidget*>& wanted)
{
    const LayoutPause pause{m_window.layout()};
    m_shown = wanted;
    for (const Dock& dock : std::as_const(m_docks))
        dock.widget->setVisible(wanted.contains(dock.widget));
}

void Docks::restoreSizes()
{
    // The docks on one side have one width, and Qt would take that of the last.
    QHash<Qt::DockWidgetArea, int> sideWidths;
    QList<int> heights;
    for (QDockWidget* dock : std::as_const(m_shown)) {
        const QSize size = m_sizes.value(m_shown).value(heights.size(), dock->sizeHint());
        int& width = sideWidths[m_window.dockWidgetArea(dock)];
        width = std::max(width, size.width());
        heights.append(size.height());
    }
    QList<int> widths;
    for (QDockWidget* dock : std::as_const(m_shown))
        widths.append(sideWidths[m_window.dockWidgetArea(dock)]);
    m_window.resizeDocks(m_shown, widths, Qt::Horizontal);
    m_window.resizeDocks(m_shown, heights, Qt::Vertical);
    m_window.layout()->activate();
}

void Docks::forgetSizes()
{
    m_sizes.clear();
    showOnly(m_shown);
    restoreSizes();
}

void Docks::deleteAll()
{
    m_docks.clear();
    qDeleteAll(m_window.findChildren<QDockWidget*>());
}

} // namespace mw
