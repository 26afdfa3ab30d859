#pragma once

#include <QStringList>

namespace mw {

/// UTF-8 with a byte order mark, which is what makes Excel read accents. No cell can become a formula.
QByteArray writeCsv(const QList<QStringList>& rows);

} // namespace mw
