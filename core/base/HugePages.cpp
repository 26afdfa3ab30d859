#include "core/base/HugePages.h"

#include <QtGlobal>

#include <memory>

// PLATFORM: only Linux takes such advice from a program without privileges.
#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace mw {

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef Q_OS_LINUX
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (std::align(hugePage, hugePage, memory, bytes) != nullptr)
        ::madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace mw
