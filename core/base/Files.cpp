#include "core/base/Files.h"
#include "core/base/HugePages.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>
#include <cerrno>
#include <fstream>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace mw {

namespace {

/// QSaveFile commits after a short write, and Qt's writers of pictures, PDF and XML do not all tell of one.
class CheckedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Throws unless every byte has reached the disk.
    void commitWhole()
    {
        if (m_failure)
            throw Error(*m_failure);
#ifdef Q_OS_UNIX
        // PLATFORM: a network folder tells only now that it is full, and Qt passes over that.
        if (::fsync(handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
            throw Error(qt_error_string());
#endif
        if (!commit())
            throw Error(errorString());
    }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        // A short write names no cause, but the attempt to write the rest does.
        for (qint64 done = 0; done < size && !m_failure;) {
            const qint64 written = QSaveFile::writeData(data + done, std::min(size - done, piece));
            if (written <= 0)
                m_failure = errorString();
            done += written;
            noteWritten(written);
        }
        // The failure is for commitWhole to tell of. libpng would print a complaint of its own.
        return size;
    }

private:
    static constexpr qint64 piece = 1 << 20;

    /// Has the disk begin on each piece while the next is written, so that less is left to wait for at the end.
    void noteWritten(qint64 bytes)
    {
        m_unsent += bytes;
        if (m_unsent < piece)
            return;
        m_unsent = 0;
#ifdef Q_OS_LINUX
        // PLATFORM: it is only a request. A failure is still told by fsync.
        ::sync_file_range(handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
    }

    std::optional<QString> m_failure;
    qint64 m_unsent = 0;
};

Error tooLarge(qint64 limit)
{
    return Error(Text::tr("the file is larger than the limit of %1 MiB").arg(limit >> 20));
}

QString plainName(const QString& name)
{
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|]|^\.|\.$)");
    const QString plain = name.left(60).trimmed().replace(unsafe, "_");
    return plain.isEmpty() ? "_" : plain;
}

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
    CheckedSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw Error(file.errorString());
    write(file);
    file.commitWhole();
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
        QByteArray more(piece, Qt::Uninitialized);
        preferHugePages(more.data(), piece);
        more.resize(std::max<qint64>(device.read(more.data(), piece), 0));
        if (more.isEmpty()) {
            if (const auto* file = qobject_cast<QFileDevice*>(&device); file && file->error() != QFileDevice::NoError)
                throw Error(Text::tr("cannot be read: %1").arg(device.errorString()));
            return bytes;
        }
        if (bytes.isEmpty())
            bytes = std::move(more);
        else
            bytes += more;
    }
    throw tooLarge(limit);
}

QByteArray readNativeFile(const NativePath& path, qint64 limit)
{
    std::ifstream file(path.c_str(), std::ios::binary | std::ios::ate);
    const qint64 size = file.tellg();
    if (size > limit)
        throw tooLarge(limit);
    QByteArray bytes(std::max<qint64>(size, 0), Qt::Uninitialized);
    if (!file.seekg(0) || !file.read(bytes.data(), size))
        throw Error(Text::tr("cannot be read: %1").arg(qt_error_string()));
    return bytes;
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

bool isPlainName(const QString& name)
{
    return name == plainName(name);
}

QString safeFileName(const QString& name)
{
    QString safe = plainName(name);
#ifdef Q_OS_WIN
    // PLATFORM: these name devices, whatever ending follows them.
    static const QRegularExpression device(R"(^(con|prn|aux|nul|(com|lpt)\d)(?= *(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    safe.replace(device, R"(\1_)");
#endif
    return safe;
}

} // namespace mw
