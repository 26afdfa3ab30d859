#include "core/base/Files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace mw {

namespace {

void replaceFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    const QFileInfo info(path);
    if (!info.absoluteDir().exists())
        throw Error(Text::tr("the folder %1 does not exist").arg(QDir::toNativeSeparators(info.absolutePath())));
    // An administrator could replace a read-only file, but whoever marked it so did not mean that.
    if (info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        throw Error(Text::tr("the file is read-only"));
    if (info.exists() && !info.isFile())
        throw Error(Text::tr("it is not an ordinary file"));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Qt 6.4's commit does not notice that its own last flush failed.
        if (file.flush() && file.commit())
            return;
    }
    throw Error(file.errorString());
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit)
{
    if (QFileInfo(path).isDir())
        throw Error(Text::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("cannot be read: %1").arg(file.errorString()));
    return readAll(file, limit);
}

QByteArray readAll(QIODevice& device, qint64 limit)
{
    QByteArray bytes;
    // A pipe has no size, so it is read in pieces until it ends or passes the limit.
    for (qint64 piece = std::max<qint64>(device.size(), 1 << 16); piece <= limit && bytes.size() <= limit;
         piece = 1 << 16) {
        const QByteArray more = device.read(piece);
        if (more.isEmpty()) {
            if (const auto* file = qobject_cast<QFileDevice*>(&device); file && file->error() != QFileDevice::NoError)
                throw Error(Text::tr("cannot be read: %1").arg(device.errorString()));
            return bytes;
        }
        bytes += more;
    }
    throw Error(Text::tr("the file is larger than the limit of %1 MiB").arg(limit >> 20));
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    within(Text::tr("%1: cannot be written").arg(QDir::toNativeSeparators(path)), [&] { replaceFile(path, write); });
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&](QIODevice& file) {
        checkFileSize(bytes.size());
        file.write(bytes);
    });
}

void checkFileSize(qint64 bytes, qint64 limit)
{
    if (bytes > limit)
        throw Error(Text::tr("the file would be larger than the limit of %1 MiB").arg(limit >> 20));
}

bool isSameFile(const QString& one, const QString& other)
{
    return QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other);
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Error(Text::tr("the folder %1 cannot be made").arg(QDir::toNativeSeparators(path)));
}

QByteArray toUtf8(QByteArray bytes)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes))
        return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
    return bytes;
}

QString safeFileName(const QString& name)
{
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|]|^\.|\.$)");
    const QString safe = name.left(60).trimmed().replace(unsafe, "_");
    return safe.isEmpty() ? "_" : safe;
}

} // namespace mw
