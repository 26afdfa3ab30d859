#pragma once

#include <QString>

namespace mw::test {

/// This run's own folder. Any program that links the test support keeps its settings and progress there from before
/// `main` on, and so does each program that it starts.
const QString& sandboxFolder();

/// Deletes all settings and progress. It stops the run rather than touch any that lie outside the sandbox.
void forgetUserData();

} // namespace mw::test
