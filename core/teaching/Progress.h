#pragma once

#include "core/formats/Recording.h"
#include "core/solver/Solver.h"
#include "core/teaching/Effort.h"
#include "core/teaching/PlayerFolder.h"

#include <QSet>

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

Achievement achievementFromJson(const QJsonObject& object);
QJsonObject achievementToJson(const Achievement& win);

/// A player's wins and efforts, filed by each level's contentId, and macros.
class Progress : public PlayerFolder {
public:
    using PlayerFolder::PlayerFolder;

    /// Does not read the win, which may be long, so a damaged one counts until `best` has set it aside.
    bool hasWin(const QString& id) const;
    std::optional<Achievement> best(const QString& id) const;
    std::optional<Recording> bestReplay(const QString& id) const;
    /// Keeps the win if it is the best so far, and tells whether it was.
    bool offer(const QString& id, const Achievement& win, const std::optional<Recording>& replay) const;
    /// Gives a win that was kept before par was known the stars that it earns, and tells whether those were more.
    bool rejudge(const QString& id, const Level& level, const Solution& par) const;

    Effort effort(const QString& id) const;
    void changeEffort(const QString& id, const std::function<void(Effort&)>& change) const;
    /// Any help in it counts only while the level is not won.
    void addEffort(const QString& id, Effort more) const;
    /// The ids of all levels that have a win, a queue or an effort here.
    QSet<QString> idsWorkedOn() const;

    Program macros() const;
    /// Changes the macros as they are on disk now.
    void changeMacros(const std::function<void(Program&)>& change) const;
};

} // namespace mw
