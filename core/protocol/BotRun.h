#pragma once

#include "core/formats/Recording.h"
#include "core/protocol/Protocol.h"

namespace mw {

/// All that an external bot did and drew, and a position in it that can be moved both ways. Positions count actions.
class BotRun {
public:
    explicit BotRun(const Level& level);
    /// The recording must be of an external bot.
    explicit BotRun(const Recording& recording);

    /// Adds a request at the end. The position follows if it was there.
    Protocol::Answer add(std::string_view line);
    void pressReset() { m_latest.pressReset(); }
    bool isFull() const;

    int length() const { return m_latest.actions(); }
    int position() const { return shown().actions(); }
    bool atEnd() const { return !m_earlier; }
    /// Goes to just before the action after that one, so that what the bot drew on arriving is shown.
    void seek(int target);
    const Protocol& shown() const { return m_earlier ? *m_earlier : m_latest; }
    const Protocol& latest() const { return m_latest; }

    Ending ending() const;
    Recording recording() const;

private:
    struct Keyframe {
        Protocol protocol;
        qsizetype offset;
    };

    Level m_level;
    Protocol m_latest;
    std::optional<Protocol> m_earlier;
    qsizetype m_earlierOffset = 0;
    QByteArray m_requests; ///< A line for each action and drawing, and each question that found a wall.
    std::vector<qsizetype> m_actionOffsets;
    std::vector<Keyframe> m_keyframes;
};

} // namespace mw
