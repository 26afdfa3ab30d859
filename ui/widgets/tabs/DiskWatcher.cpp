#include "ui/widgets/tabs/DiskWatcher.h"

#include "core/base/Files.h"
#include "ui/widgets/common/Prompts.h"
#include "ui/widgets/tabs/Tab.h"

#include <QFileInfo>

namespace mw {

DiskWatcher::DiskWatcher(std::function<QList<Tab*>()> tabs) : m_tabs(std::move(tabs))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_delay, &QTimer::timeout, this, &DiskWatcher::check);
}

void DiskWatcher::renew()
{
    // A file that is replaced rather than rewritten drops out of the watch, so its folder is watched too.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (Tab* open : m_tabs()) {
        if (const QString& path = open->document().path(); !path.isEmpty())
            m_watcher.addPaths({path, QFileInfo(path).path()});
    }
}

void DiskWatcher::check()
{
    if (isAwaitingResult())
        return m_delay.start();
    for (Tab* open : m_tabs()) {
        Document& document = open->document();
        if (document.path().isEmpty())
            continue;
        if (!QFileInfo::exists(document.path()) && document.noticeLoss([](const QString& path) { readFile(path); }))
            open->banner().say(tr("%1 is gone from the disk. Save to keep it.").arg(document.name()));
        if (!document.noticeChangeOnDisk())
            continue;
        open->settle();
        if (document.isModified())
            open->banner().say(tr("%1 was changed by another program.").arg(document.name()),
                               {{tr("Reload"), [&document] { document.reload(); }}, {tr("Keep Mine"), [] {}}});
        else if (const auto failure = failureOf([&] { document.reload(); }))
            open->banner().say(
                tr("The file on disk can no longer be opened, so save to keep this copy. %1").arg(*failure));
        else
            open->banner().say(tr("Reloaded, as it changed on disk. Undo in Edit brings the old one back."));
    }
    renew();
}

} // namespace mw
