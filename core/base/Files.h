#pragma once

#include "core/base/Limits.h"

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace mw {

/// These throw an Error that names the cause. The caller names the file, with `within`.
QByteArray readFile(const QString& path, qint64 limit = limits::fileBytes);
QByteArray readAll(QIODevice& device, qint64 limit);

/// Replaces the file whole or not at all.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);
void makeFolder(const QString& path);

/// Text as UTF-8, whichever byte order mark it came with.
QByteArray toUtf8(QByteArray bytes);

/// A name that is safe as one file's name on any system.
QString safeFileName(const QString& name);

} // namespace mw
