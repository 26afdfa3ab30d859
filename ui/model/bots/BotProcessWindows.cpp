#include "core/base/Error.h"
#include "ui/model/bots/BotProcess.h"

#include <QUuid>
#include <QWinEventNotifier>

#include <qt_windows.h>

namespace mw::windows {

constexpr DWORD pipeBytes = 1 << 16;

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

Handle checked(HANDLE handle)
{
    if (handle == nullptr || handle == INVALID_HANDLE_VALUE)
        throw Error(Text::tr("a bot cannot be started: %1").arg(qt_error_string()));
    return Handle(handle);
}

/// Our end of a pipe, with the one transfer that may be under way. Only a named pipe can be used without blocking.
class Pipe {
public:
    Pipe() = default;
    ~Pipe()
    {
        // The system must be done with the buffer before it goes.
        if (DWORD count = 0; m_isBusy && CancelIoEx(m_end.get(), &m_transfer) != 0)
            GetOverlappedResult(m_end.get(), &m_transfer, &count, TRUE);
    }
    Q_DISABLE_COPY_MOVE(Pipe)

    /// Gives the bot's end.
    Handle open(bool botReads)
    {
        const std::wstring name =
            (R"(\\.\pipe\mazewright-)" + QUuid::createUuid().toString(QUuid::Id128)).toStdWString();
        m_end =
            checked(CreateNamedPipeW(name.c_str(),
                                     (botReads ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED |
                                         FILE_FLAG_FIRST_PIPE_INSTANCE,
                                     PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, pipeBytes, pipeBytes, 0, nullptr));
        m_event = checked(CreateEventW(nullptr, TRUE, FALSE, nullptr));
        m_transfer.hEvent = m_event.get();
        SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
        return checked(CreateFileW(
            name.c_str(), botReads ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0,
            &inheritable, OPEN_EXISTING, 0, nullptr));
    }

    /// It is set while `read` has something to tell: bytes, or that the pipe has closed.
    HANDLE event() const { return m_event.get(); }

    void beginReading()
    {
        m_buffer.resize(pipeBytes);
        m_isBusy = ReadFile(m_end.get(), m_buffer.data(), pipeBytes, nullptr, &m_transfer) != 0 ||
                   GetLastError() == ERROR_IO_PENDING;
        if (!m_isBusy)
            SetEvent(event());
    }

    qsizetype read(QByteArray& buffer)
    {
        if (DWORD count = 0; m_isBusy && GetOverlappedResult(m_end.get(), &m_transfer, &count, FALSE) != 0) {
            buffer.append(m_buffer.constData(), count);
            beginReading();
            return count;
        }
        if (m_isBusy && GetLastError() == ERROR_IO_INCOMPLETE)
            return 0;
        m_isBusy = false;
        ResetEvent(event());
        return -1;
    }

    /// A write is left pending only where the pipe is full. A bot that has ended is not to blame for one that fails.
    bool write(const QByteArray& bytes)
    {
        if (m_isBusy && !HasOverlappedIoCompleted(&m_transfer))
            return false;
        m_buffer = bytes;
        m_isBusy = WriteFile(m_end.get(), m_buffer.constData(), static_cast<DWORD>(m_buffer.size()), nullptr,
                             &m_transfer) == 0 &&
                   GetLastError() == ERROR_IO_PENDING;
        return true;
    }

private:
    Handle m_end;
    Handle m_event;
    OVERLAPPED m_transfer{};
    QByteArray m_buffer;
    bool m_isBusy = false;
};

/// Its processes end when it is closed, and so also when this program is killed. A crash in one opens no dialog.
Handle makeJob()
{
    Handle job = checked(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

} // namespace mw::windows

namespace mw {

using windows::Handle;
using windows::Pipe;

struct BotProcess::System {
    Pipe writer;
    std::array<Pipe, 2> readers;
    std::array<std::unique_ptr<QWinEventNotifier>, 2> notifiers;
    std::function<void()> wake;
    Handle job = windows::makeJob();
};

void BotProcess::SystemDeleter::operator()(System* system) const
{
    delete system;
}

bool BotProcess::startWithPipes()
{
    m_system.reset(new System);
    const Handle input = m_system->writer.open(true);
    const Handle output = m_system->readers[Output].open(false);
    const Handle errors = m_system->readers[Errors].open(false);

    // Python would write to a pipe in the local code page.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONIOENCODING", "utf-8");
    m_process.setProcessEnvironment(environment);

    // It starts suspended, so that it is in the job before it can start a child.
    const PROCESS_INFORMATION* started = nullptr;
    m_process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        arguments->startupInfo->hStdInput = input.get();
        arguments->startupInfo->hStdOutput = output.get();
        arguments->startupInfo->hStdError = errors.get();
        started = arguments->processInformation;
    });
    m_process.start();
    m_process.setCreateProcessArgumentsModifier({});
    if (!m_process.waitForStarted())
        return false;
    AssignProcessToJobObject(m_system->job.get(), started->hProcess);
    ResumeThread(started->hThread);
    for (Pipe& reader : m_system->readers)
        reader.beginReading();
    return true;
}

std::array<bool, 2> BotProcess::wait(std::chrono::milliseconds time) const
{
    const std::array events{m_system->readers[Output].event(), m_system->readers[Errors].event()};
    WaitForMultipleObjects(events.size(), events.data(), FALSE, static_cast<DWORD>(time.count()));
    return {WaitForSingleObject(events[Output], 0) == WAIT_OBJECT_0,
            WaitForSingleObject(events[Errors], 0) == WAIT_OBJECT_0};
}

void BotProcess::wakeWhenReadable(const std::function<void()>& wake)
{
    m_system->wake = wake;
    for (const Channel channel : {Output, Errors}) {
        std::unique_ptr<QWinEventNotifier>& notifier = m_system->notifiers[channel];
        if (!notifier) {
            notifier = std::make_unique<QWinEventNotifier>(m_system->readers[channel].event());
            QObject::connect(notifier.get(), &QWinEventNotifier::activated,
                             [this] { std::function(m_system->wake)(); });
        }
        notifier->setEnabled(wake != nullptr);
    }
}

qsizetype BotProcess::read(Channel channel, QByteArray& buffer)
{
    return m_system->readers[channel].read(buffer);
}

bool BotProcess::write(const QByteArray& bytes)
{
    return m_system->writer.write(bytes);
}

// Each bot's job sees to that.
void BotProcess::killAllOnSignals() {}

} // namespace mw
