#pragma once

#include <QString>

namespace mw {

/// Where this variable is set, it names the one folder that holds all settings, progress and recovery copies.
inline constexpr const char* homeVariable = "MAZEWRIGHT_HOME";

/// Call it before any QSettings is made.
void locateSettings();
QString dataFolder();
QString recoveryFolder();

} // namespace mw
