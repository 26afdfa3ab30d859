#pragma once

#include "core/protocol/Mouse.h"
#include "core/protocol/Statistics.h"

#include <QHash>

#include <span>
#include <string_view>

namespace mw {

/// What a bot has drawn on one cell.
struct BotMark {
    QString text;
    char colour = 0;
    std::uint8_t walls = 0; ///< A bit for each Direction.
};
inline constexpr std::string_view markColours = "kbacgorwyBCAGRY";

/// The mms protocol, as a value: requests go in a line at a time, and replies come out.
class Protocol {
public:
    enum class Kind : std::uint8_t { Unknown, Drawing, Question, Action };
    struct Answer {
        Kind kind = Kind::Unknown;
        QByteArray reply; ///< With its line end; empty where none is due.
    };

    /// Without `keepsMarks`, drawing is accepted and forgotten.
    explicit Protocol(const Level& level, bool keepsMarks = true);

    Answer handle(std::string_view line);
    void pressReset() { m_resetPressed = true; }

    const Mouse& mouse() const { return m_mouse; }
    const Statistics& statistics() const { return m_statistics; }
    /// By cell index.
    const QHash<int, BotMark>& marks() const { return m_marks; }
    int actions() const { return m_actions; }

private:
    using Words = std::span<const std::string_view>;

    Answer sense(Words words) const;
    Answer tell(std::string_view name) const;
    Answer act(Words words);
    bool move(qint64 halfSteps);
    bool obey(Command command);
    void arrive();
    bool draw(Words words, std::string_view line);
    BotMark* markAt(QPoint cell);
    QByteArray coordinates(QPoint cell) const;

    Mouse m_mouse;
    CommandSet m_commands;
    Statistics m_statistics;
    QHash<int, BotMark> m_marks;
    bool m_keepsMarks;
    bool m_resetPressed = false;
    int m_actions = 0;
};

} // namespace mw
