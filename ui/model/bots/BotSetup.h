#pragma once

#include <QList>
#include <QString>

namespace mw {

/// How to start one of the user's bots. It lives in the user's settings, and in no level, pack or replay.
struct BotSetup {
    QString name;
    QString command;
    QString build; ///< Run before each start; may be empty.
    QString folder;

    /// Going by the file's ending.
    static BotSetup suggestedFor(const QString& file);
    /// Copies a shipped example to where the user may change it, unless it is there already.
    static BotSetup example(const QString& fileName, const QString& folder);
    /// The name by which Python is started on this machine.
    static QString python();
    static QList<BotSetup> remembered();
    static void remember(const QList<BotSetup>& bots);
    bool operator==(const BotSetup&) const = default;
};

} // namespace mw
