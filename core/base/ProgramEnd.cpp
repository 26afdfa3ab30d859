#include "core/base/ProgramEnd.h"

#include <QtGlobal>

#include <cstdio>
#include <optional>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace mw {
namespace {

std::optional<int> finalCode;

#ifdef Q_OS_WIN
// PLATFORM: Windows kills the other threads before it unloads the libraries. A worker that was just ending may still
// hold a lock of MinGW's runtime, whose unloading would then wait for ever. So the process ends before that.
struct LastToEnd {
    ~LastToEnd()
    {
        std::fflush(nullptr);
        if (finalCode)
            TerminateProcess(GetCurrentProcess(), static_cast<UINT>(*finalCode));
    }
};
[[gnu::init_priority(101)]] LastToEnd lastToEnd;
#endif

} // namespace

int endProgramWith(int code)
{
    finalCode = code;
    return code;
}

} // namespace mw
