#pragma once

#include "core/language/Program.h"

namespace mw {

enum class Remark : std::uint8_t { None, NeverRuns, NeverCalled };

/// For each row, whether it can be seen from the program alone that it will never run. Each row of a `def` that is
/// never called has NeverCalled.
std::vector<Remark> findRemarks(const Program& program);

} // namespace mw
