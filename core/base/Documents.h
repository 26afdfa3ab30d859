#pragma once

#include <QString>

namespace mw {

/// Files that people hand in where plain text is wanted. These give words such as "a Word file", or nothing.
QString documentKindByContent(const QByteArray& bytes);
QString documentKindByName(const QString& fileName);

} // namespace mw
