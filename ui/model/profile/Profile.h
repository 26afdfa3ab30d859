#pragma once

#include "core/base/Memory.h"
#include "core/language/Program.h"
#include "core/teaching/Progress.h"
#include "core/teaching/WorkFile.h"

#include <QMutex>
#include <QObject>
#include <QPointer>
#include <QSet>
#include <QThreadPool>

namespace mw {

/// Who is playing, and the way to their stored work.
class Profile : public QObject {
    Q_OBJECT

public:
    Profile();

    const QString& player() const { return m_player; }
    /// False while the player goes by the name that everybody has at first.
    bool hasOwnName() const;
    /// The player's name, with that first one in the user's language.
    QString shownName() const { return hasOwnName() ? m_player : Text::tr("Player"); }
    static QStringList players();
    void setPlayer(const QString& name);
    /// Plays on as the student whose work it is, with that work added to what they have here.
    void takeIn(const StudentWork& work);
    /// All work goes with the player. Throws where another player has the name.
    void rename(const QString& name);

    Progress progress();
    /// Has all work that is still only in memory stored, or at least on its way to the worker.
    void gatherWork() { emit workWanted(); }

    /// Does `work(progress)` on a worker, after all that was asked for earlier, and before the program ends. Then calls
    /// `done(result)` on this thread, if the owner is still there. An Error becomes `trouble`.
    template <class Work, class Done>
    void withProgress(QObject* owner, Work work, Done done)
    {
        m_worker.start([=, this, stored = progress(), alive = QPointer(owner)] {
            const auto deliver = [&] {
                QMetaObject::invokeMethod(this, [=, result = work(stored)] {
                    if (alive)
                        done(result);
                });
            };
            if (const auto failure = failureOf([&] { withinMemory(deliver); }))
                report(*failure);
        });
    }
    /// Likewise, for work that tells whether it changed what is stored.
    void changeProgress(const std::function<bool(const Progress&)>& change);
    /// Adds to what is stored for the level with that id.
    void noteEffort(const QString& id, const Effort& effort);

    /// Any thread may call it.
    void report(const QString& message) { emit trouble(message); }

    /// As they were last read, so that asking for them touches no file.
    const Program& macros() const { return m_macros; }
    void changeMacros(const std::function<void(Program&)>& change);
    /// Another window may have changed them.
    void reloadMacros();

signals:
    void workWanted();
    void playerChanged();
    void renamed();
    void progressChanged();
    void macrosChanged();
    void helpTaken(const QString& id);
    void trouble(const QString& message);

private:
    void reportOnce(const QString& message);
    void remember(const QString& player);

    QString m_player;
    Program m_macros;
    QMutex m_reportedGuard;
    QSet<QString> m_reported;
    QThreadPool m_worker;
};

} // namespace mw
