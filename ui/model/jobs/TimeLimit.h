#pragma once

#include "core/base/Limits.h"
#include "core/base/Task.h"

#include <QDeadlineTimer>

namespace mw {

/// The task, which also stops once that much time has passed.
inline Task limitedTo(std::chrono::milliseconds time, const Task& task = {})
{
    return {[deadline = QDeadlineTimer(time), stopped = task.stopped] { return deadline.hasExpired() || stopped(); },
            task.progress};
}

} // namespace mw
