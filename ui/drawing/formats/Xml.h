#pragma once

#include <QRegularExpression>

namespace mw {

/// Without the characters that XML cannot hold, even escaped.
inline QString fitForXml(QString text)
{
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{FFFE}\x{FFFF}])");
    return text.remove(forbidden);
}

} // namespace mw
