#include "core/protocol/Protocol.h"

#include "core/base/Limits.h"

#include <charconv>

#include <QRegularExpression>

namespace mw {
namespace {

using Eighths = std::pair<std::string_view, int>;
constexpr std::array<Eighths, 8> sensors{{{"wallFront", 0},
                                          {"wallRight", 2},
                                          {"wallLeft", 6},
                                          {"wallBack", 4},
                                          {"wallFrontLeft", 7},
                                          {"wallFrontRight", 1},
                                          {"wallBackLeft", 5},
                                          {"wallBackRight", 3}}};
constexpr std::array<Eighths, 6> turnRequests{{{"turnLeft", -2},
                                               {"turnRight", 2},
                                               {"turnLeft90", -2},
                                               {"turnRight90", 2},
                                               {"turnLeft45", -1},
                                               {"turnRight45", 1}}};
constexpr std::array<const char*, 8> headingNames{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
constexpr int longestMarkText = 10;

std::optional<int> lookUp(std::span<const Eighths> table, std::string_view name)
{
    const auto found = std::ranges::find(table, name, &Eighths::first);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

template <class Enum, std::size_t Count>
std::optional<Enum> exactName(const Names<Enum, Count>& names, std::string_view word)
{
    const auto found = std::find(names.spellings.begin(), names.spellings.end(), word);
    return found == names.spellings.end() ? std::nullopt
                                          : std::optional(static_cast<Enum>(found - names.spellings.begin()));
}

std::optional<int> wholeNumber(std::string_view word)
{
    if (word.starts_with('+') && !word.starts_with("+-"))
        word.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

Protocol::Answer textAnswer(const QByteArray& text)
{
    return {Protocol::Kind::Question, text + '\n'};
}
Protocol::Answer truth(bool value)
{
    return {Protocol::Kind::Question, value ? QByteArrayLiteral("true\n") : QByteArrayLiteral("false\n")};
}
Protocol::Answer acted(bool done)
{
    return {Protocol::Kind::Action, done ? QByteArrayLiteral("ack\n") : QByteArrayLiteral("crash\n")};
}

} // namespace

Protocol::Protocol(const Level& level, bool keepsMarks)
    : m_mouse(level), m_commands(level.commands), m_trail{m_mouse.place()}, m_keepsMarks(keepsMarks)
{
}

Protocol::Answer Protocol::handle(std::string_view line)
{
    if (line.find('\r') != std::string_view::npos) {
        std::string bare(line);
        std::erase(bare, '\r');
        return handle(bare);
    }
    std::array<std::string_view, 5> parts;
    std::size_t count = 0;
    for (auto at = line.find_first_not_of(' '); at != std::string_view::npos && count < parts.size(); ++count) {
        parts[count] = line.substr(at, line.find(' ', at) - at);
        at = line.find_first_not_of(' ', at + parts[count].size());
    }
    const Words words(parts.data(), count);
    if (words.empty())
        return {};

    Answer answer = answerWords(words, line);
    if (!m_keepsMarks || answer.reply.isEmpty())
        return answer;
    constexpr qsizetype longestTrail = 4000;
    m_lastExchange = {QByteArrayView(line).toByteArray(), answer.reply};
    if (m_trail.back() != m_mouse.place())
        m_trail.append(m_mouse.place());
    m_trail.remove(0, words[0] == "ackReset"          ? m_trail.size() - 1
                      : m_trail.size() > longestTrail ? longestTrail / 4
                                                      : 0);
    return answer;
}

QString Protocol::complaintAbout(std::string_view line, const Answer& answer)
{
    constexpr std::size_t longestRequest = 60;
    if (answer.isOutside)
        return Text::tr("that cell is outside the maze");
    if (answer.kind != Kind::Unknown || line.size() > longestRequest)
        return {};

    static const QStringList names = [] {
        QStringList all = QString("mazeWidth mazeHeight moveForward moveForwardHalf setWall clearWall setColor "
                                  "clearColor clearAllColor setText clearText clearAllText wasReset ackReset getStat")
                              .split(' ');
        for (const std::span<const Eighths> table :
             {std::span<const Eighths>(sensors), std::span<const Eighths>(turnRequests)}) {
            for (const auto& [name, eighths] : table)
                all.append(QString::fromLatin1(QByteArrayView(name)));
        }
        return all;
    }();
    const QString word = QString::fromUtf8(QByteArrayView(line)).trimmed().section(QRegularExpression("[ (]"), 0, 0);
    if (names.contains(word))
        return Text::tr("what follows %1 is not what that request takes").arg(quoted(word));
    const QString meant = word.size() >= 6 ? nearestName(word, names) : QString();
    return meant.isEmpty() ? QString() : Text::tr("there is no such request; is %1 meant?").arg(quoted(meant));
}

Protocol::Answer Protocol::answerWords(Words words, std::string_view line)
{
    if (words[0].starts_with("set") || words[0].starts_with("clear"))
        return draw(words, line);
    if (words.size() > 2)
        return {};
    if (Answer answer = sense(words); answer.kind != Kind::Unknown)
        return answer;
    Answer answer = act(words);
    m_actions += answer.kind == Kind::Action ? 1 : 0;
    return answer;
}

bool Protocol::noteWallAt(QPoint place)
{
    const bool isUpright = place.x() % 2 == 0;
    if (!m_keepsMarks || isUpright == (place.y() % 2 == 0))
        return false;
    bool isNews = !std::exchange(m_hasFoundWalls, true);
    const Direction side = isUpright ? Direction::Left : Direction::Up;
    const QPoint after(place.x() / 2, place.y() / 2);
    for (const auto& [cell, way] : {std::pair(after, side), {after + offset(side), opposite(side)}}) {
        if (BotMark* mark = markAt(cell)) {
            isNews = isNews || (mark->sensed >> static_cast<int>(way) & 1) == 0;
            mark->sensed |= 1U << static_cast<int>(way);
        }
    }
    return isNews;
}

Protocol::Answer Protocol::sense(Words words)
{
    if (const auto eighths = lookUp(sensors, words[0])) {
        const std::optional<QPoint> wall =
            m_mouse.obstacle(*eighths, words.size() == 2 ? std::max(wholeNumber(words[1]).value_or(1), 1) : 1);
        Answer answer = truth(wall.has_value());
        answer.isNews = wall && noteWallAt(*wall);
        return answer;
    }
    if (words.size() == 1) {
        Answer answer = tell(words[0]);
        m_asksItsWay =
            m_asksItsWay || (answer.kind == Kind::Question && !words[0].starts_with("maze") && words[0] != "wasReset");
        return answer;
    }
    const auto statistic = words[0] == "getStat" ? exactName(statisticNames, words[1]) : std::nullopt;
    return statistic ? textAnswer(m_statistics.text(*statistic).toLatin1()) : Answer{};
}

Protocol::Answer Protocol::tell(std::string_view name) const
{
    const World& world = m_mouse.world();
    if (name == "mazeWidth" || name == "mazeHeight")
        return textAnswer(QByteArray::number(name == "mazeWidth" ? world.grid().width() : world.grid().height()));
    if (name == "wasReset")
        return truth(m_resetPressed);
    if (name == "hasWon")
        return truth(m_mouse.isInGoal());
    if (name == "position")
        return textAnswer(coordinates(world.bot().position));
    if (name == "heading")
        return textAnswer(headingNames[m_mouse.heading()]);
    if (name == "goals") {
        // What the bot should head for: the gems while any are left, since no goal counts before that.
        constexpr int mostGoals = 1000;
        QByteArrayList places;
        for (const QPoint cell : world.grid().positions(world.bot().gemsLeft > 0 ? Tile::Gem : Tile::Goal, mostGoals))
            places.append(coordinates(cell));
        return textAnswer(places.join(' '));
    }
    const auto condition = exactName(conditionNames, name);
    return condition ? truth(world.test(*condition)) : Answer{};
}

Protocol::Answer Protocol::act(Words words)
{
    if (words[0] == "moveForward" || words[0] == "moveForwardHalf") {
        const qint64 count = words.size() == 2 ? wholeNumber(words[1]).value_or(0) : 1;
        return acted(count > 0 && move(words[0] == "moveForward" ? count * 2 : count));
    }
    if (words.size() > 1)
        return {};
    if (const auto eighths = lookUp(turnRequests, words[0])) {
        m_mouse.turn(*eighths);
        m_statistics.addTurn();
        return acted(true);
    }
    if (words[0] == "ackReset") {
        m_resetPressed = false;
        m_mouse.returnToStart();
        m_statistics.reset();
        return acted(true);
    }
    const auto command = exactName(commandNames, words[0]);
    m_asksItsWay = m_asksItsWay || command.has_value();
    return command ? acted(obey(*command)) : Answer{};
}

bool Protocol::move(qint64 halfSteps)
{
    const bool fromStart = m_mouse.isInStart();
    const qint64 done = m_mouse.advance(halfSteps);
    if (done > 0) {
        m_statistics.addMove(halfSteps, fromStart);
        arrive();
    }
    return done == halfSteps && !m_mouse.hasFallen();
}

bool Protocol::obey(Command command)
{
    if (!m_mouse.isSquare() || m_mouse.hasFallen() ||
        (rowOf(command).kind == CommandRow::Kind::Action && !m_commands.has(command)))
        return false;
    const bool fromStart = m_mouse.isInStart();
    const int heading = m_mouse.heading();
    const StepResult result = m_mouse.execute(command);
    if (m_mouse.heading() != heading)
        m_statistics.addTurn();
    if (result.hasMoved()) {
        m_statistics.addMove(result.effect == Effect::Jumped ? 4 : 2, fromStart);
        arrive();
    }
    return result.effect != Effect::Bumped && !m_mouse.hasFallen();
}

void Protocol::arrive()
{
    if (m_mouse.isInGoal())
        m_statistics.reachGoal();
    else if (m_mouse.isInStart())
        m_statistics.returnToStart();
}

QByteArray Protocol::coordinates(QPoint cell) const
{
    return QByteArray::number(cell.x()) + ' ' + QByteArray::number(m_mouse.world().grid().height() - 1 - cell.y());
}

BotMark* Protocol::markAt(QPoint cell)
{
    const Grid& grid = m_mouse.world().grid();
    return m_keepsMarks && grid.contains(cell) ? &m_marks[grid.indexOf(cell)] : nullptr;
}

Protocol::Answer Protocol::draw(Words words, std::string_view line)
{
    const std::string_view name = words[0];
    if (words.size() == 1 && (name == "clearAllColor" || name == "clearAllText")) {
        for (BotMark& mark : m_marks) {
            if (name == "clearAllText")
                mark.text.clear();
            else
                mark.colour = 0;
        }
        return {Kind::Drawing};
    }

    const auto x = words.size() >= 3 ? wholeNumber(words[1]) : std::nullopt;
    const auto y = words.size() >= 3 ? wholeNumber(words[2]) : std::nullopt;
    if (!x || !y)
        return {};
    const int height = m_mouse.world().grid().height();
    const QPoint cell(std::clamp(*x, -2, limits::side + 1), height - 1 - std::clamp(*y, -2, height + 1));
    Answer drawn{.kind = Kind::Drawing, .isOutside = !m_mouse.world().grid().contains(cell)};
    const char letter = words.size() == 4 && words[3].size() == 1 ? words[3].front() : ' ';

    if (name == "setText" || (name == "clearText" && words.size() == 3)) {
        const std::size_t start = words[2].data() + words[2].size() + 1 - line.data();
        if (BotMark* mark = markAt(cell))
            mark->text =
                QString::fromUtf8(QByteArrayView(line.substr(std::min(start, line.size()), longestMarkText * 4)))
                    .left(longestMarkText);
        return drawn;
    }
    if ((name == "setColor" && markColours.find(letter) != std::string_view::npos) ||
        (name == "clearColor" && words.size() == 3)) {
        if (BotMark* mark = markAt(cell))
            mark->colour = name == "setColor" ? letter : '\0';
        return drawn;
    }
    const auto side = std::string_view("nesw").find(letter);
    if ((name != "setWall" && name != "clearWall") || side == std::string_view::npos)
        return {};
    const auto setSide = [&](QPoint at, Direction way) {
        const unsigned bit = 1U << static_cast<int>(way);
        if (BotMark* mark = markAt(at))
            mark->walls = static_cast<std::uint8_t>(name == "setWall" ? mark->walls | bit : mark->walls & ~bit);
    };
    if (const auto way = static_cast<Direction>(side); m_mouse.world().grid().contains(cell)) {
        setSide(cell, way);
        setSide(cell + offset(way), opposite(way));
    }
    return drawn;
}

} // namespace mw
