#pragma once

#include <QProcess>

#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace mw {

/// A bot's process and its pipes. Nothing here blocks or buffers: a bot that floods is held up by its own pipe.
/// PLATFORM: BotProcessPosix.cpp and BotProcessWindows.cpp are all that external bots need of the system.
class BotProcess {
public:
    enum Channel : std::uint8_t { Output, Errors };

    /// Throws an Error where it cannot start. No shell reads the arguments.
    BotProcess(const QStringList& command, const QString& folder);
    /// Kills it with all that it started.
    ~BotProcess();
    Q_DISABLE_COPY_MOVE(BotProcess)

    /// Waits until there is something to read, and tells on which channels.
    std::array<bool, 2> wait(std::chrono::milliseconds time) const;
    /// Has the event loop call `wake` while there is something to read. An empty function ends that.
    void wakeWhenReadable(const std::function<void()>& wake);
    /// Appends what is there, and tells how much that was; -1 once the channel has closed.
    qsizetype read(Channel channel, QByteArray& buffer);
    /// False where the pipe is full.
    bool write(const QByteArray& bytes);
    /// Nothing while it runs; -1 after a crash.
    std::optional<int> exitCode(std::chrono::milliseconds patience);

    /// Has Ctrl+C and the like kill every bot before they end this process.
    static void killAllOnSignals();

private:
    /// The pipes, and what holds the bot together with its children. Its end kills them all.
    struct System;
    struct SystemDeleter {
        void operator()(System* system) const;
    };

    /// False where the program does not start.
    bool startWithPipes();

    QProcess m_process;
    std::unique_ptr<System, SystemDeleter> m_system;
};

} // namespace mw
