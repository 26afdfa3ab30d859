#pragma once

#include "core/replay/Recording.h"

namespace mw {

/// A player's best win of one level.
struct Achievement {
    int stars = 0;
    int commands = 0;
    int blocks = 0;
    bool assisted = false;
    QString program;

    bool beats(const Achievement& other, bool byBlocks) const;
};

/// What one player has done, filed by each level's contentId. Nothing is cached, and each file is replaced whole under
/// a lock, so running copies share it safely. Writing throws an Error where it fails.
class Progress {
public:
    /// `report` hears of each damaged file, which is set aside.
    Progress(QString folder, std::function<void(const QString&)> report)
        : m_folder(std::move(folder)), m_report(std::move(report))
    {
    }

    std::optional<Achievement> best(const QString& id) const;
    std::optional<Recording> bestReplay(const QString& id) const;
    /// Keeps the win if it is the best so far, and tells whether it was.
    bool offer(const QString& id, const Achievement& win, const Recording& replay) const;
    /// Gives a win that was kept before par was known the stars that it earns, and tells whether those were more.
    bool rejudge(const QString& id, const Properties& level, std::optional<int> par) const;

    Program queue(const QString& id) const { return programIn(id + ".bot"); }
    bool isQueueAssisted(const QString& id) const;
    void keepQueue(const QString& id, const Program& queue, bool assisted) const;
    Program macros() const { return programIn("macros.bot"); }
    /// Changes the macros as they are on disk now.
    void changeMacros(const std::function<void(Program&)>& change) const;

    /// Writes `<level name>.bot` for each level that has a best program or, failing that, a queue. Tells how many.
    int exportPrograms(const QList<Level>& levels, const QString& folder) const;

private:
    QString pathOf(const QString& name) const { return m_folder + '/' + name; }
    void load(const QString& name, const std::function<void(const QByteArray&)>& parse) const;
    void locked(const std::function<void()>& work) const;
    Program programIn(const QString& name) const;
    void keepProgram(const QString& name, const Program& program) const;

    QString m_folder;
    std::function<void(const QString&)> m_report;
};

} // namespace mw
