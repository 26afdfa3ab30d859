#include "ui/model/profile/Profile.h"

#include "core/base/Files.h"
#include "core/teaching/WorkTransfer.h"
#include "ui/model/settings/UserFolders.h"

#include <QDir>
#include <QFileInfo>
#include <QMutexLocker>
#include <QSettings>

namespace mw {

namespace {

constexpr const char* firstName = "Player";

QString folderOf(const QString& player)
{
    return dataFolder() + "/players/" + player;
}

/// The known player whom the name means, whatever its case; empty for none.
QString playerNamed(const QString& name)
{
    const QStringList known = Profile::players();
    const auto same = std::ranges::find_if(
        known, [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
    return same == known.end() ? QString() : *same;
}

} // namespace

Profile::Profile() : m_player(safeFileName(QSettings().value("player", firstName).toString()))
{
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
}

bool Profile::hasOwnName() const
{
    return m_player.compare(firstName, Qt::CaseInsensitive) != 0;
}

QStringList Profile::players()
{
    return QDir(folderOf({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

void Profile::remember(const QString& player)
{
    m_player = player;
    QDir().mkpath(folderOf(player));
    QSettings().setValue("player", player);
}

void Profile::setPlayer(const QString& name)
{
    gatherWork();
    const QString known = playerNamed(safeFileName(name));
    remember(known.isEmpty() ? safeFileName(name) : known);
    reloadMacros();
    emit playerChanged();
    emit progressChanged();
}

void Profile::takeIn(const StudentWork& work)
{
    gatherWork();
    m_worker.waitForDone();
    const auto report = [this](const QString& message) { reportOnce(message); };
    // Somebody else here may have the same name.
    QString player;
    for (int number = 1; player.isEmpty() || !isOwnWork({folderOf(player), report}, work); ++number) {
        const QString wanted =
            number == 1 ? work.student : QString("%1 (%2)").arg(work.student.left(50), QString::number(number));
        player = playerNamed(wanted).isEmpty() ? wanted : playerNamed(wanted);
    }
    mw::takeIn({folderOf(player), report}, work);
    setPlayer(player);
}

void Profile::rename(const QString& name)
{
    const QString wanted = safeFileName(name);
    if (wanted == m_player)
        return;
    const QString holder = playerNamed(wanted);
    // A name that was chosen once, and never played under, is free.
    if (!holder.isEmpty() && holder != m_player && !QDir().rmdir(folderOf(holder)))
        throw Error(tr("There is already a player called %1 here. Choose another name.").arg(holder));
    gatherWork();
    m_worker.waitForDone();
    if (QFileInfo::exists(folderOf(m_player)) && !QDir().rename(folderOf(m_player), folderOf(wanted)))
        throw Error(tr("The folder %1 cannot be renamed.").arg(QDir::toNativeSeparators(folderOf(m_player))));
    remember(wanted);
    emit renamed();
}

Progress Profile::progress()
{
    return {folderOf(m_player), [this](const QString& message) { reportOnce(message); }};
}

void Profile::reportOnce(const QString& message)
{
    const QMutexLocker locker(&m_reportedGuard);
    if (!m_reported.contains(message))
        report(message);
    m_reported.insert(message);
}

void Profile::changeProgress(const std::function<bool(const Progress&)>& change)
{
    withProgress(this, change, [this](bool wasChanged) {
        if (wasChanged)
            emit progressChanged();
    });
}

void Profile::noteEffort(const QString& id, const Effort& effort)
{
    // A full disk is reported for the queue, and need not be for each run as well.
    changeProgress([=](const Progress& progress) {
        failureOf([&] { progress.addEffort(id, effort); });
        return false;
    });
    if (effort.hasHelp())
        emit helpTaken(id);
}

void Profile::changeMacros(const std::function<void(Program&)>& change)
{
    progress().changeMacros(change);
    reloadMacros();
}

void Profile::reloadMacros()
{
    const Program stored = progress().macros();
    if (stored == m_macros)
        return;
    m_macros = stored;
    emit macrosChanged();
}

} // namespace mw
