#pragma once

#include "tests/support/Platform.h"

#ifndef Q_OS_WIN
#include <csignal>
#include <sys/resource.h>

#endif

namespace mw::test {

#ifdef Q_OS_WIN

/// Windows has no such limit, so a test that uses this begins with SKIP_WITHOUT_POSIX.
class FullDisk {
public:
    explicit FullDisk(qint64) { qFatal("A full disk cannot be simulated on Windows."); }
};

#else

/// While it lives, no file of this process or of its children can grow past that many bytes.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

#endif

} // namespace mw::test
