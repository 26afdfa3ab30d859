#pragma once

#include "core/language/Program.h"

#include <functional>

namespace mw {

/// The folder that holds one player's work. Nothing is cached, and each file is replaced whole under a lock, so running
/// copies share it safely. Writing throws an Error where it fails.
class PlayerFolder {
public:
    using Parse = std::function<void(const QByteArray&)>;

    /// `report` hears of each file that cannot be used.
    PlayerFolder(QString path, std::function<void(const QString&)> report)
        : m_path(std::move(path)), m_report(std::move(report))
    {
    }

    const QString& path() const { return m_path; }
    QString pathOf(const QString& name) const { return m_path + '/' + name; }

    /// A damaged file is set aside. One that is newer, or cannot be read just now, stays as it is, and gives false.
    bool load(const QString& name, const Parse& parse) const;
    /// Likewise, but throws for a file that stays, since that must not be replaced.
    void loadToReplace(const QString& name, const Parse& parse) const;
    void locked(const std::function<void()>& work) const;

private:
    void setAside(const QString& path, const QString& cause) const;

    QString m_path;
    std::function<void(const QString&)> m_report;
};

/// A stored queue or list of macros, which may call names that it does not define.
Program parseStoredLines(const QByteArray& bytes);

} // namespace mw
