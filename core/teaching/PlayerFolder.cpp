#include "core/teaching/PlayerFolder.h"

#include "core/base/Files.h"
#include "core/formats/Json.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"

#include <QDir>
#include <QLockFile>

namespace mw {

bool PlayerFolder::load(const QString& name, const Parse& parse) const
{
    const auto failure = failureOf([&] { loadToReplace(name, parse); });
    if (failure)
        m_report(*failure);
    return !failure;
}

void PlayerFolder::loadToReplace(const QString& name, const Parse& parse) const
{
    const QString path = pathOf(name);
    if (!QFile::exists(path))
        return;
    const QString folder = QDir::toNativeSeparators(m_path);
    const QByteArray bytes = within(Text::tr("Some progress in %1").arg(folder), [&] { return readFile(path); });
    try {
        parse(toUtf8(bytes));
    } catch (const NewerVersion&) {
        throw Error(Text::tr("Some progress in %1 was saved by a newer Mazewright, and is left as it is.").arg(folder));
    } catch (const Error& damage) {
        setAside(path, damage.message());
    }
}

void PlayerFolder::setAside(const QString& path, const QString& cause) const
{
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged" + QString::number(number);
    const QString kept = QDir::toNativeSeparators(QFile::rename(path, aside) ? aside : path);
    m_report(Text::tr("Some saved progress could not be read (%1). It is kept as %2.").arg(cause, kept));
}

void PlayerFolder::locked(const std::function<void()>& work) const
{
    makeFolder(m_path);
    QLockFile lock(pathOf("lock"));
    // A process that is killed while it takes the lock leaves one that names nobody, and only its age can free that.
    // Qt never removes a lock that a living process holds.
    lock.setStaleLockTime(1000);
    if (lock.tryLock(4000))
        return work();
    const QString cause = lock.error() == QLockFile::LockFailedError
                              ? Text::tr("another window is using it")
                              : Text::tr("the disk is full, or the folder is read-only");
    throw Error(Text::tr("%1 cannot be written: %2").arg(QDir::toNativeSeparators(m_path), cause));
}

Program parseStoredLines(const QByteArray& bytes)
{
    Program lines = parseLines(QString::fromUtf8(bytes)).lines;
    refuseFault(findStructureFault(lines));
    return lines;
}

} // namespace mw
