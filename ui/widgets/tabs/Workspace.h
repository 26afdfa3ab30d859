#pragma once

#include "ui/widgets/tabs/DiskWatcher.h"
#include "ui/widgets/tabs/Tab.h"

#include <QTabWidget>

namespace mw {

/// The open tabs, and their way from and to the disk. There is always one. Failures are shown here.
class Workspace : public QTabWidget {
    Q_OBJECT
public:
    explicit Workspace(const Shared& shared);

    Tab& tab() const { return *static_cast<Tab*>(currentWidget()); }
    QList<Tab*> tabs() const;
    Tab& add(std::unique_ptr<Document> document, Mode mode, std::optional<int> campaignIndex = {});
    Tab& add(const Level& level, Mode mode, std::optional<int> campaignIndex = {});
    Tab& addCampaignLevel(int index, Mode mode);

    /// Asks the user what the file leaves open. Gives nothing after a failure or Cancel.
    std::optional<Imported> read(const QString& path);
    bool open(const QString& path, Mode mode);
    /// From the clipboard or a drop.
    void openContent(const QByteArray& bytes, Mode mode);
    void openCampaignLevel(int index);
    /// Goes to its tab, or opens the first level that the player has not won.
    void showCampaign();
    /// Goes to a level of the pack or the course that the current tab belongs to.
    void goToLevel(int index);
    Tab& openReplay(const Recording& recording, const QString& whose = tr("Replay"));
    void openProgram(const QString& path);
    /// Asks, and then plays on as the student whose file it is.
    void openWork(const QString& path);
    /// Throws where a tab, other than that one, has the file open: it would load what was written in place of its own.
    void refuseOpenFile(const QString& path, const Tab* except = nullptr) const;
    bool save(Tab& tab, bool asksForPath);
    /// Writes a contest maze back over the file that it came from. Throws where anything would be lost.
    void saveToSource(Tab& tab);
    /// False where the user keeps it open.
    bool closeTab(Tab& tab);
    /// Asks about all unsaved work.
    bool mayDiscardAll();
    /// A program, a student's work and a folder are no level, and need a tab to be there already.
    static bool needsTab(const QString& path);
    static QStringList recentFiles();

signals:
    void tabAdded(mw::Tab* tab);
    void folderOpened(const QString& folder, const QStringList& files);

private:
    std::optional<Imported> import(const QString& source, const std::function<QByteArray()>& bytes);
    void adopt(const Imported& imported, const QString& source, const std::function<QByteArray()>& bytes, Mode mode);
    static bool isPictureName(const QString& path);
    bool mayDiscard(Tab& tab);
    void retitle(Tab& tab);

    Shared m_shared;
    DiskWatcher m_watcher{[this] { return tabs(); }};
};

} // namespace mw
