#include "ui/model/bots/BotProcess.h"

#include "core/base/Error.h"

#include <QSocketNotifier>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace mw {
namespace {

/// For the signal handler, which may take no lock.
std::array<std::atomic<int>, 256> liveGroups{};

void replaceGroup(int old, int group)
{
    for (std::atomic<int>& slot : liveGroups) {
        if (int expected = old; slot.compare_exchange_strong(expected, group))
            return;
    }
}

void killBotsAndEnd(int signalNumber)
{
    for (const std::atomic<int>& slot : liveGroups) {
        if (const int group = slot; group > 0)
            ::kill(-group, SIGKILL);
    }
    std::signal(signalNumber, SIG_DFL);
    std::raise(signalNumber);
}

} // namespace

struct Descriptor {
    int number = -1;

    Descriptor() = default;
    ~Descriptor() { close(); }
    Q_DISABLE_COPY_MOVE(Descriptor)

    void close()
    {
        if (number >= 0)
            ::close(number);
        number = -1;
    }
};

struct BotProcess::System {
    Descriptor writer;
    std::array<Descriptor, 2> readers;
    std::array<std::unique_ptr<QSocketNotifier>, 2> notifiers;
    std::function<void()> wake;
    int group = 0;
};

void BotProcess::SystemDeleter::operator()(System* system) const
{
    if (system->group > 0) {
        ::kill(-system->group, SIGKILL);
        replaceGroup(system->group, 0);
    }
    delete system;
}

bool BotProcess::startWithPipes()
{
    m_system.reset(new System);
    std::array<Descriptor, 3> childEnds;
    for (int stream = 0; stream < 3; ++stream) {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) != 0)
            throw Error(Text::tr("cannot start %1: %2").arg(m_process.program(), qt_error_string()));
        for (const int end : ends)
            ::fcntl(end, F_SETFD, FD_CLOEXEC);
        childEnds[stream].number = ends[stream == 0 ? 0 : 1];
        Descriptor& own = stream == 0 ? m_system->writer : m_system->readers[stream - 1];
        own.number = ends[stream == 0 ? 1 : 0];
        ::fcntl(own.number, F_SETFL, O_NONBLOCK);
    }
    std::signal(SIGPIPE, SIG_IGN);
    m_process.setChildProcessModifier(
        [streams = std::array{childEnds[0].number, childEnds[1].number, childEnds[2].number}] {
            ::setpgid(0, 0);
#ifdef Q_OS_LINUX
            ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
            for (int stream = 0; stream < 3; ++stream)
                ::dup2(streams[stream], stream);
        });
    m_process.start();
    if (!m_process.waitForStarted())
        return false;
    m_system->group = static_cast<int>(m_process.processId());
    replaceGroup(0, m_system->group);
    return true;
}

std::array<bool, 2> BotProcess::wait(std::chrono::milliseconds time) const
{
    std::array<pollfd, 2> polled{
        {{m_system->readers[Output].number, POLLIN, 0}, {m_system->readers[Errors].number, POLLIN, 0}}};
    ::poll(polled.data(), polled.size(), static_cast<int>(time.count()));
    return {polled[0].revents != 0, polled[1].revents != 0};
}

void BotProcess::wakeWhenReadable(const std::function<void()>& wake)
{
    m_system->wake = wake;
    for (const Channel channel : {Output, Errors}) {
        std::unique_ptr<QSocketNotifier>& notifier = m_system->notifiers[channel];
        if (const int descriptor = m_system->readers[channel].number; !notifier && descriptor >= 0) {
            notifier = std::make_unique<QSocketNotifier>(descriptor, QSocketNotifier::Read);
            QObject::connect(notifier.get(), &QSocketNotifier::activated, [this] { std::function(m_system->wake)(); });
        }
        if (notifier)
            notifier->setEnabled(wake != nullptr);
    }
}

qsizetype BotProcess::read(Channel channel, QByteArray& buffer)
{
    Descriptor& reader = m_system->readers[channel];
    std::array<char, 1 << 16> bytes;
    const ssize_t count = reader.number < 0 ? 0 : ::read(reader.number, bytes.data(), bytes.size());
    if (count == 0) {
        m_system->notifiers[channel].reset();
        reader.close();
        return -1;
    }
    buffer.append(bytes.data(), std::max<qsizetype>(count, 0));
    return std::max<qsizetype>(count, 0);
}

bool BotProcess::write(const QByteArray& bytes)
{
    // A bot that has ended no longer reads, and that is no fault of its own.
    const ssize_t count = ::write(m_system->writer.number, bytes.constData(), bytes.size());
    return count == bytes.size() || (count < 0 && errno == EPIPE);
}

void BotProcess::killAllOnSignals()
{
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that was ignored when this process began, as under nohup, stays so.
        if (std::signal(signalNumber, SIG_IGN) != SIG_IGN)
            std::signal(signalNumber, killBotsAndEnd);
    }
}

} // namespace mw
