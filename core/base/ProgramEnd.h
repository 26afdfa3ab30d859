#pragma once

namespace mw {

/// Each `main` returns its code through this, so that the process is sure to end.
int endProgramWith(int code);

} // namespace mw
