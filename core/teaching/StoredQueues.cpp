#include "core/teaching/StoredQueues.h"

#include "core/base/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QUuid>

namespace mw {

namespace {

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

QString programPath(const PlayerFolder& folder, const QString& stem)
{
    return folder.pathOf(stem + ".bot");
}

QString assistedMarkPath(const PlayerFolder& folder, const QString& stem)
{
    return folder.pathOf(stem + ".assisted");
}

QFileInfoList filesNewestFirst(const PlayerFolder& folder, const QString& id)
{
    return QDir(folder.path()).entryInfoList({id + "*.bot"}, QDir::Files, QDir::Time);
}

QList<StoredQueue> readQueues(const PlayerFolder& folder, const QFileInfoList& files)
{
    QList<StoredQueue> queues;
    for (const QFileInfo& file : files) {
        const QString stem = file.completeBaseName();
        folder.load(file.fileName(), [&](const QByteArray& bytes) {
            queues.append(
                {stem, digestOf(bytes), parseStoredLines(bytes), QFile::exists(assistedMarkPath(folder, stem))});
        });
    }
    return queues;
}

} // namespace

QList<StoredQueue> storedQueues(const PlayerFolder& folder, const QString& id)
{
    return readQueues(folder, filesNewestFirst(folder, id));
}

std::optional<QList<StoredQueue>> storedQueuesIfShort(const PlayerFolder& folder, const QString& id)
{
    constexpr qint64 mostBytes = 1 << 18;
    const QFileInfoList files = filesNewestFirst(folder, id);
    qint64 bytes = 0;
    for (const QFileInfo& file : files)
        bytes += file.size();
    return bytes <= mostBytes ? std::optional(readQueues(folder, files)) : std::nullopt;
}

void storeQueue(const PlayerFolder& folder, const QString& id, StoredQueue& queue)
{
    if (queue.lines.isEmpty() && queue.stem.isEmpty())
        return;
    const QByteArray text = printProgram(queue.lines).toUtf8();
    checkFileSize(text.size(), limits::programBytes);
    const QByteArray digest = digestOf(text);
    folder.locked([&] {
        QString stem = queue.stem.isEmpty() ? id : queue.stem;
        if (QFile::exists(programPath(folder, stem))) {
            const QByteArray onDisk = digestOf(toUtf8(readFile(programPath(folder, stem))));
            if (onDisk != queue.digest && onDisk != digest)
                stem = id + '-' + QUuid::createUuid().toString(QUuid::Id128);
        }
        if (queue.lines.isEmpty())
            QFile::remove(programPath(folder, stem));
        else
            writeFile(programPath(folder, stem), text);
        queue.stem = queue.lines.isEmpty() ? QString() : stem;
        queue.digest = digest;
        if (queue.assisted && !queue.lines.isEmpty())
            writeFile(assistedMarkPath(folder, stem), QByteArray());
        else
            QFile::remove(assistedMarkPath(folder, stem));
    });
}

bool isStored(const PlayerFolder& folder, const StoredQueue& queue)
{
    return QFile::exists(programPath(folder, queue.stem));
}

} // namespace mw
