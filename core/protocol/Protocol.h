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
    std::uint8_t walls = 0;  ///< A bit for each Direction.
    std::uint8_t sensed = 0; ///< Likewise, the walls that its sensors have met.
};
inline constexpr std::string_view markColours = "kbacgorwyBCAGORVY";

/// The mms protocol, as a value: requests go in a line at a time, and replies come out.
class Protocol {
public:
    enum class Kind : std::uint8_t { Unknown, Drawing, Question, Action };
    struct Answer {
        Kind kind = Kind::Unknown;
        QByteArray reply;       ///< With its line end; empty where none is due.
        bool isNews = false;    ///< The question has found a wall for the first time.
        bool isOutside = false; ///< The drawing names a cell that the maze does not have.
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
    /// The last places that it has come by, in half cells. These three are kept only with the marks.
    const QList<QPoint>& trail() const { return m_trail; }
    /// The last question or action, with its reply.
    const std::pair<QByteArray, QByteArray>& lastExchange() const { return m_lastExchange; }
    bool hasFoundWalls() const { return m_hasFoundWalls; }
    /// Whether it has used a request that mms lacks, and so was not written to assume where it starts.
    bool asksItsWay() const { return m_asksItsWay; }

    /// Why the request will not do what its bot meant; empty for one that will, and for mere chatter.
    static QString complaintAbout(std::string_view line, const Answer& answer);

private:
    using Words = std::span<const std::string_view>;

    Answer answerWords(Words words, std::string_view line);
    Answer sense(Words words);
    bool noteWallAt(QPoint place);
    Answer tell(std::string_view name) const;
    Answer act(Words words);
    bool move(qint64 halfSteps);
    bool obey(Command command);
    void arrive();
    Answer draw(Words words, std::string_view line);
    BotMark* markAt(QPoint cell);
    QByteArray coordinates(QPoint cell) const;

    Mouse m_mouse;
    CommandSet m_commands;
    Statistics m_statistics;
    QHash<int, BotMark> m_marks;
    QList<QPoint> m_trail;
    std::pair<QByteArray, QByteArray> m_lastExchange;
    bool m_keepsMarks;
    bool m_hasFoundWalls = false;
    bool m_asksItsWay = false;
    bool m_resetPressed = false;
    int m_actions = 0;
};

} // namespace mw
