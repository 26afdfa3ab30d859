#include "ui/model/bots/BotProcess.h"

#include "core/base/Error.h"

#include <QDir>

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

void BotProcess::Descriptor::close()
{
    if (number >= 0)
        ::close(number);
    number = -1;
}

BotProcess::BotProcess(const QStringList& command, const QString& folder)
{
    if (command.isEmpty())
        throw Error(Text::tr("there is no command to run"));
    if (!folder.isEmpty() && !QDir(folder).exists())
        throw Error(Text::tr("the folder %1 does not exist").arg(folder));
    std::array<Descriptor, 3> childEnds;
    for (int stream = 0; stream < 3; ++stream) {
        std::array<int, 2> ends{};
        if (::pipe2(ends.data(), O_CLOEXEC) != 0)
            throw Error(Text::tr("cannot start %1: %2").arg(command.front(), qt_error_string()));
        childEnds[stream].number = ends[stream == 0 ? 0 : 1];
        Descriptor& own = stream == 0 ? m_writer : m_readers[stream - 1];
        own.number = ends[stream == 0 ? 1 : 0];
        ::fcntl(own.number, F_SETFL, O_NONBLOCK);
    }
    std::signal(SIGPIPE, SIG_IGN);
    m_process.setWorkingDirectory(folder);
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.setChildProcessModifier(
        [streams = std::array{childEnds[0].number, childEnds[1].number, childEnds[2].number}] {
            ::setpgid(0, 0);
#ifdef Q_OS_LINUX
            ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
            for (int stream = 0; stream < 3; ++stream)
                ::dup2(streams[stream], stream);
        });
    m_process.start(command.front().contains('/') ? QDir(folder).absoluteFilePath(command.front()) : command.front(),
                    command.mid(1));
    if (!m_process.waitForStarted()) {
        const QString path = QDir(folder).absoluteFilePath(command.front());
        throw Error(
            QFile::exists(path)
                ? Text::tr("cannot start %1: give its path, and its interpreter if it is a script").arg(command.front())
                : Text::tr("cannot start %1: there is no such program").arg(command.front()));
    }
    m_group = static_cast<int>(m_process.processId());
    replaceGroup(0, m_group);
}

BotProcess::~BotProcess()
{
    ::kill(-m_group, SIGKILL);
    m_process.kill();
    m_process.waitForFinished();
    replaceGroup(m_group, 0);
}

std::array<bool, 2> BotProcess::wait(std::chrono::milliseconds time) const
{
    std::array<pollfd, 2> polled{{{descriptor(Output), POLLIN, 0}, {descriptor(Errors), POLLIN, 0}}};
    ::poll(polled.data(), polled.size(), static_cast<int>(time.count()));
    return {polled[0].revents != 0, polled[1].revents != 0};
}

qsizetype BotProcess::read(Channel channel, QByteArray& buffer)
{
    std::array<char, 1 << 16> bytes;
    const ssize_t count = descriptor(channel) < 0 ? 0 : ::read(descriptor(channel), bytes.data(), bytes.size());
    if (count == 0) {
        m_readers[channel].close();
        return -1;
    }
    buffer.append(bytes.data(), std::max<qsizetype>(count, 0));
    return std::max<qsizetype>(count, 0);
}

bool BotProcess::write(const QByteArray& bytes) const
{
    // A bot that has ended no longer reads, and that is no fault of its own.
    const ssize_t count = ::write(m_writer.number, bytes.constData(), bytes.size());
    return count == bytes.size() || (count < 0 && errno == EPIPE);
}

std::optional<int> BotProcess::exitCode(std::chrono::milliseconds patience)
{
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(static_cast<int>(patience.count())))
        return std::nullopt;
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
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
