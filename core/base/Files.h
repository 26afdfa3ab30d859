#pragma once

#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <QByteArray>
#include <QString>

#include <QDir>
#include <filesystem>
#include <functional>

class QIODevice;

namespace mw {

/// These throw an Error that names the cause. The caller names the file, with `within`.
QByteArray readFile(const QString& path, qint64 limit = limits::fileBytes);
QByteArray readAll(QIODevice& device, qint64 limit);

/// A path as the system has it. A QString cannot hold a name that is not UTF-8.
using NativePath = std::filesystem::path::string_type;
QByteArray readNativeFile(const NativePath& path, qint64 limit);

/// `parse(bytes)`, with the file's name in front of any Error.
template <class Parse>
auto parseFile(const QString& path, const Parse& parse)
{
    return within(QDir::toNativeSeparators(path), [&] { return parse(readFile(path)); });
}

/// Replaces the file whole or not at all, so `write` need not check its writes. An Error names the file.
/// Every file is written through here.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);
/// Throws for a file that would be too large to open again.
void checkFileSize(qint64 bytes, qint64 limit = limits::fileBytes);
void makeFolder(const QString& path);
/// Whether both paths lead to one file that exists.
bool isSameFile(const QString& one, const QString& other);

/// Text as UTF-8, whichever byte order mark it came with.
QByteArray toUtf8(QByteArray bytes);

/// Whether it is short, and has no character that some system forbids in a file's name.
bool isPlainName(const QString& name);
/// A plain name that this system can give to a file.
QString safeFileName(const QString& name);

} // namespace mw
