#pragma once

#include "core/base/Error.h"

#include <QStringList>

namespace mw {

/// "one, two, three", with the comma of the user's language.
inline QString listText(const QStringList& items)
{
    return items.join(Text::tr(", ", "between the items of a list"));
}

} // namespace mw
