#pragma once

#include "core/protocol/Protocol.h"
#include "ui/model/bots/BotProcess.h"

#include <QElapsedTimer>

namespace mw {

enum class BotEnd : std::uint8_t {
    Exited,
    Goal,
    Fell,
    CommandLimit,
    TimeLimit,
    Stopped,
    CannotStart,
    Crashed,
    Hung,
    NotReading,
    Flood,
    LongLine
};
inline constexpr Names<BotEnd, 12> botEndNames{{"exited", "goal", "fell", "max-commands", "time-limit", "stopped",
                                                "cannot-start", "crashed", "hung", "not-reading", "flood",
                                                "long-line"}};

/// The talk with a running bot, line by line, and the reason when it goes wrong. The window and the CLI both use it.
class BotLink {
public:
    using Handler = std::function<Protocol::Answer(std::string_view line)>;
    struct Verdict {
        BotEnd end = BotEnd::Stopped;
        QString message;
    };

    BotLink(const QStringList& command, const QString& folder, Handler handler);

    /// Reads what has come, waiting that long for it. Call it once `serve` has run dry.
    void receive(std::chrono::milliseconds patience);
    /// Answers the next request that has come, if there is one.
    std::optional<Protocol::Kind> serve();

    const std::optional<Verdict>& verdict() const { return m_verdict; }
    std::chrono::milliseconds silence() const { return std::chrono::milliseconds(m_sinceRequest.elapsed()); }
    /// Why a bot that has been silent may be so.
    QString explainSilence() const;
    /// Its standard error and chatter since the last call; only the end of it, where there was much.
    QByteArray takeLog() { return std::exchange(m_log, {}); }
    void wakeWhenReadable(const std::function<void()>& wake) { m_process.wakeWhenReadable(wake); }

private:
    void readErrors();
    void log(QByteArrayView text);
    void noteExit(std::chrono::milliseconds patience);

    BotProcess m_process;
    Handler m_handler;
    QByteArray m_input;
    qsizetype m_served = 0;
    QByteArray m_log;
    QByteArray m_errorTail;
    QByteArray m_unknown; ///< The last line, if it was no request.
    qint64 m_chatter = 0;
    bool m_heard = false;
    QElapsedTimer m_sinceRequest;
    std::optional<Verdict> m_verdict;
};

} // namespace mw
