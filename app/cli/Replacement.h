#pragma once

#include "core/language/Program.h"
#include "core/level/Level.h"

#include <QString>

namespace mw::cli {

/// What a file holds, as far as the rule on replacing it cares.
enum class Content : std::uint8_t { Level, Pack, Replay, Work, Program, Python, Table, OtherFormat };

/// Throws where the path holds something of another kind than what is about to be written there.
void refuseOtherKind(const QString& path, Content writing);

/// Throws where the path holds a level or pack with other mazes or another title than these.
void refuseOtherLevels(const QString& path, const Pack& writing);

} // namespace mw::cli
