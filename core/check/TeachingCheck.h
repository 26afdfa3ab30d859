#pragma once

#include "core/check/Check.h"

namespace mw {

/// Whether the starter code suits the kind of task, and the medal can be earned. The level must not be a draft.
QList<Finding> checkTeaching(const Level& level, const Task& task);

} // namespace mw
