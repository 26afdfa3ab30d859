#pragma once

#include <QProcess>

#include <chrono>

namespace mw {

/// A bot's process and its pipes. Nothing here blocks or buffers: a bot that floods is held up by its own pipe.
/// PLATFORM: BotProcess.cpp is written for POSIX, and is all that external bots need of the system.
class BotProcess {
public:
    enum Channel : std::uint8_t { Output, Errors };

    /// Throws an Error where it cannot start. No shell reads the arguments.
    BotProcess(const QStringList& command, const QString& folder);
    /// Kills it with all that it started.
    ~BotProcess();
    Q_DISABLE_COPY_MOVE(BotProcess)

    int descriptor(Channel channel) const { return m_readers[channel].number; }
    /// Waits until there is something to read, and tells on which channels.
    std::array<bool, 2> wait(std::chrono::milliseconds time) const;
    /// Appends what is there, and tells how much that was; -1 once the channel has closed.
    qsizetype read(Channel channel, QByteArray& buffer);
    /// False where the pipe is full.
    bool write(const QByteArray& bytes) const;
    /// Nothing while it runs; -1 after a crash.
    std::optional<int> exitCode(std::chrono::milliseconds patience);

    /// Has Ctrl+C and the like kill every bot before they end this process.
    static void killAllOnSignals();

private:
    struct Descriptor {
        int number = -1;
        Descriptor() = default;
        ~Descriptor() { close(); }
        Q_DISABLE_COPY_MOVE(Descriptor)
        void close();
    };

    QProcess m_process;
    Descriptor m_writer;
    std::array<Descriptor, 2> m_readers;
    int m_group = 0;
};

} // namespace mw
