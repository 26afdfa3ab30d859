#include "core/teaching/Effort.h"

#include "core/base/Limits.h"
#include "core/base/ListText.h"
#include "core/formats/Json.h"

namespace mw {

namespace {

constexpr int mostStumbles = 50;

int cappedSum(int one, int other)
{
    return one + std::min(other, std::numeric_limits<int>::max() - one);
}

QString wordsOfStumble(const Stumble& stumble)
{
    const QString place = positionText(stumble.cell);
    switch (stumble.kind) {
    case Failure::Kind::Fell: return Text::tr("fell into the pit at %1").arg(place);
    case Failure::Kind::Bumped: return Text::tr("bumped at %1").arg(place);
    case Failure::Kind::Endless: return Text::tr("the program never ends");
    case Failure::Kind::Error: return Text::tr("the program has an error");
    case Failure::Kind::Idle: return Text::tr("the program gives no command");
    case Failure::Kind::MissedGems: return Text::tr("came to the goal without every gem");
    case Failure::Kind::NoAmmo: return Text::tr("had no shots left at %1").arg(place);
    case Failure::Kind::StoppedShort: return Text::tr("stopped at %1 without winning").arg(place);
    case Failure::Kind::WrongGuess: return Text::tr("guessed %1").arg(place);
    }
    return {};
}

} // namespace

QString Stumble::text(const Level& level) const
{
    const QString words = wordsOfStumble(*this);
    return level.playedMazes() > 1 ? Text::tr("maze %1: %2").arg(QString::number(maze + 1), words) : words;
}

Stumble stumbleOf(Failure::Kind kind, int maze, QPoint cell)
{
    return {kind, maze, kind == Failure::Kind::Endless || kind == Failure::Kind::Error ? QPoint() : cell};
}

QString Effort::helpText() const
{
    QStringList parts;
    if (hints > 0)
        parts.append(Text::tr("%n hint(s)", nullptr, hints));
    if (routes > 0)
        parts.append(Text::tr("%n clicked route(s)", nullptr, routes));
    if (sawAnswer)
        parts.append(Text::tr("saw an answer"));
    return listText(parts);
}

void Effort::add(const Effort& more)
{
    Effort sum = more;
    sum.attempts = cappedSum(attempts, more.attempts);
    sum.hints = cappedSum(hints, more.hints);
    sum.routes = cappedSum(routes, more.routes);
    merge(sum);
}

void Effort::merge(const Effort& other)
{
    if (other.attempts >= attempts && !other.lastLoser.isEmpty())
        lastLoser = other.lastLoser;
    attempts = std::max(attempts, other.attempts);
    hints = std::max(hints, other.hints);
    routes = std::max(routes, other.routes);
    sawAnswer = sawAnswer || other.sawAnswer;
    for (const Stumble& stumble : other.stumbles) {
        if (stumbles.size() < mostStumbles && !stumbles.contains(stumble))
            stumbles.append(stumble);
    }
}

Effort effortFromJson(const QJsonObject& object)
{
    JsonReader reader(object);
    Effort effort{.attempts = reader.takeNumber("attempts", 0).value_or(0),
                  .hints = reader.takeNumber("hints", 0).value_or(0),
                  .routes = reader.takeNumber("routes", 0).value_or(0),
                  .sawAnswer = reader.takeFlag("sawAnswer"),
                  .lastLoser = reader.takeText("lastLoser")};
    for (const auto& entry : reader.takeArray("stumbles").value_or(QJsonArray())) {
        JsonReader stumble(JsonReader::objectOf(entry));
        const int maze = std::min(stumble.takeNumber("maze", 0).value_or(0), limits::mazesInLevel);
        effort.merge({.stumbles = {{JsonReader::nameOf(stumble.take("kind"), failureKindNames), maze,
                                    stumble.takeCell("cell")}}});
    }
    return effort;
}

QJsonObject effortToJson(const Effort& effort)
{
    QJsonArray stumbles;
    for (const Stumble& stumble : effort.stumbles)
        stumbles.append(QJsonObject{{"kind", failureKindNames(stumble.kind)},
                                    {"maze", stumble.maze},
                                    {"cell", QJsonArray{stumble.cell.x(), stumble.cell.y()}}});
    return {{"attempts", effort.attempts},   {"hints", effort.hints}, {"routes", effort.routes},
            {"sawAnswer", effort.sawAnswer}, {"stumbles", stumbles},  {"lastLoser", effort.lastLoser}};
}

} // namespace mw
