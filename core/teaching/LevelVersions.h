#pragma once

#include "core/level/Level.h"
#include "core/teaching/Progress.h"

namespace mw {

/// Where a level was opened from.
struct LevelOrigin {
    bool inPack = false;
    QString packTitle;
    QString path;

    bool operator==(const LevelOrigin&) const = default;
};

/// The levels that a class works on, each under the name that its programs are filed by.
struct LevelSet {
    QList<Level> levels;
    LevelOrigin origin;
};

/// Work is filed by contentId, which every edit changes. This lists what else is known of each level that the player
/// has worked on, so that the work can be found again from an edited one.
class LevelVersions {
public:
    explicit LevelVersions(Progress progress);

    /// The ids of the level's other versions that were worked on after this one, the latest first.
    QStringList newerWork(const QString& id, const Level& level, const LevelOrigin& origin) const;
    /// Makes this version the one that was worked on last.
    void note(const QString& id, const Level& level, const LevelOrigin& origin);

    struct Version {
        QString id;
        QString name;
        QString title;
        QString mazesId;
        LevelOrigin origin;

        bool operator==(const Version&) const = default;
    };
    static Version versionOf(const QString& id, const Level& level, const LevelOrigin& origin);
    /// Makes these the ones that were worked on last.
    void add(const QList<Version>& versions);

private:
    /// False where the folder has none yet.
    bool loadList();

    Progress m_progress;
    QList<Version> m_versions; ///< The oldest comes first.
    bool m_mayReplace = true;
};

LevelVersions::Version versionFromJson(const QJsonValue& value);
QJsonObject versionToJson(const LevelVersions::Version& version);

/// The attempts and help of those versions go on counting for this one. Where the player lost no longer does.
void copyEffort(const Progress& progress, const QStringList& versions, const QString& id);

/// Gives the level the queues of the latest of those versions that has any work or, failing that, its best program.
/// Tells whether there was any.
bool copyPrograms(const Progress& progress, const QStringList& versions, const QString& id);

} // namespace mw
