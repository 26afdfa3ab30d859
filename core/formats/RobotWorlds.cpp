// The worlds of Karel and of Reeborg. Both count from (1, 1) at the bottom left.
#include "core/formats/CommonFormats.h"

#include "core/base/Files.h"
#include "core/formats/Json.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace mw {
namespace {

class RobotWorld {
public:
    RobotWorld(qint64 width, qint64 height) : m_maze(LineMaze(checkedSize(width, height))) {}

    void addWall(int x, int y, const QString& side) { m_maze.grid.setThinWall(cellAt(x, y), sideNamed(side), true); }

    /// The robot's own cell holds nothing else.
    void place(int x, int y, Tile tile)
    {
        if (m_maze.grid.tile(cellAt(x, y)) != Tile::Start)
            m_maze.grid.setTile(cellAt(x, y), tile);
    }

    void placeRobot(int x, int y, Direction facing)
    {
        m_maze.grid.replace(Tile::Start, Tile::Floor);
        place(x, y, Tile::Start);
        m_maze.facing = facing;
    }

    const ReadMaze& maze() const { return m_maze; }

    static Direction sideNamed(const QString& name)
    {
        const qsizetype index = QStringList{"north", "east", "south", "west"}.indexOf(name.toLower());
        if (index < 0)
            throw Error(Text::tr("expected north, east, south or west, not %1").arg(quoted(name)));
        return static_cast<Direction>(index);
    }

private:
    static QSize checkedSize(qint64 width, qint64 height)
    {
        checkGridSize(width, height);
        return {static_cast<int>(width), static_cast<int>(height)};
    }

    QPoint cellAt(int x, int y) const
    {
        if (x < 1 || y < 1 || x > m_maze.grid.width() || y > m_maze.grid.height())
            throw Error(Text::tr("the place (%1, %2) lies outside the world").arg(x).arg(y));
        return {x - 1, m_maze.grid.height() - y};
    }

    ReadMaze m_maze;
};

struct KarelLine {
    int number = 0;
    QString keyword;
    int x = 0;
    int y = 0;
    QString value;
};

QList<KarelLine> karelLinesIn(const Source& source)
{
    static const QRegularExpression pattern(R"(^\s*([a-z]+)\s*:\s*\(\s*(\d{1,6})\s*[,;]?\s*(\d{1,6})\s*\)[\s;,]*(\w*))",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr int longestPreamble = 20;
    QList<KarelLine> lines;
    source.forEachLine([&](const TextLine& line) {
        // Some of these files mix their line ends.
        for (const QString& part : source.decoded(line.text.substr(0, lines.isEmpty() ? 2000 : 1 << 20)).split('\r')) {
            if (const auto match = pattern.match(part); match.hasMatch())
                lines.append({line.number, match.captured(1).toLower(), match.captured(2).toInt(),
                              match.captured(3).toInt(), match.captured(4)});
        }
        return !lines.isEmpty() || line.number < longestPreamble;
    });
    return lines;
}

/// Calls `visit(x, y, value)` for each member of an object whose keys are "x,y".
template <class Visit>
void forEachPlace(const QJsonValue& places, const Visit& visit)
{
    const QJsonObject object = places.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        visit(member.key().section(',', 0, 0).toInt(), member.key().section(',', 1).toInt(), member.value());
}

/// Reeborg writes some numbers as text.
int wholeNumberOf(const QJsonValue& value, int otherwise = 0)
{
    return value.isString() ? value.toString().toInt() : value.toInt(otherwise);
}

void noteWhatReeborgHasBesides(Source& source, const QJsonObject& world)
{
    const auto has = [](const QJsonValue& value) {
        return !value.toString().isEmpty() || !value.toArray().isEmpty() || !value.toObject().isEmpty();
    };
    if (has(world["onload"]) || has(world["pre"]) || has(world["post"]))
        source.note(Text::tr("The world has code, which was left out and not run. It may add walls or things."));
    if (has(world["tiles"]) || has(world["obstacles"]) || has(world["solid_objects"]) ||
        has(world["goal"]["objects"]) || has(world["goal"]["walls"]))
        source.note(Text::tr("Its ground, its obstacles, and what is to be built or put down were left out."));
    if (has(world["objects"]))
        source.note(Text::tr("Its objects were read as gems."));
    if (world["robots"].toArray().size() > 1 || world["robots"][0]["possible_initial_positions"].toArray().size() > 1 ||
        world["goal"]["possible_final_positions"].toArray().size() > 1)
        source.note(Text::tr("Of several starts or goals, one was taken."));
}

} // namespace

std::optional<ReadMaze> readKarelWorld(Source& source)
{
    const QList<KarelLine> lines = karelLinesIn(source);
    const auto size = std::ranges::find(lines, "dimension", &KarelLine::keyword);
    if (size == lines.end())
        return std::nullopt;

    RobotWorld world(size->x, size->y);
    bool hasBeepers = false;
    for (const KarelLine& line : lines) {
        within(Text::tr("line %1").arg(line.number), [&] {
            if (line.keyword == "wall") {
                world.addWall(line.x, line.y, line.value);
            } else if (line.keyword == "karel") {
                world.placeRobot(line.x, line.y,
                                 line.value.isEmpty() ? Direction::Right : RobotWorld::sideNamed(line.value));
            } else if (line.keyword == "beeper" && line.value != "0") {
                world.place(line.x, line.y, Tile::Gem);
                hasBeepers = true;
            }
        });
    }
    if (hasBeepers)
        source.note(Text::tr("Each pile of beepers was read as one gem."));
    return world.maze();
}

std::optional<ReadMaze> readReeborgWorld(Source& source)
{
    if (!looksLikeJsonObject(source.bytes()) || source.bytes().contains("\"mazewright-"))
        return std::nullopt;
    const QJsonObject file = QJsonDocument::fromJson(toUtf8(source.bytes())).object();
    if (file.contains("format") || (!file["robots"].isArray() && !(file["walls"].isObject() && file.contains("cols"))))
        return std::nullopt;

    RobotWorld world(wholeNumberOf(file["cols"], 14), wholeNumberOf(file["rows"], 12)); // Reeborg's own default.
    forEachPlace(file["walls"], [&](int x, int y, const QJsonValue& sides) {
        // A world that was made smaller keeps the walls that lay outside it.
        for (const auto& side : sides.toArray())
            failureOf([&] { world.addWall(x, y, side.toString()); });
    });
    forEachPlace(file["objects"], [&](int x, int y, const QJsonValue& things) {
        const QJsonObject counts = things.toObject();
        if (std::ranges::any_of(counts, [](const QJsonValue& count) { return count != 0 && count != "0"; }))
            world.place(x, y, Tile::Gem);
    });
    if (const QJsonValue goal = file["goal"]["position"]; goal.isObject())
        world.place(wholeNumberOf(goal["x"]), wholeNumberOf(goal["y"]), Tile::Goal);
    if (const QJsonValue robot = file["robots"][0]; robot.isObject()) {
        const int quartersLeft = wholeNumberOf(robot["orientation"], wholeNumberOf(robot["_orientation"]));
        world.placeRobot(wholeNumberOf(robot["x"], 1), wholeNumberOf(robot["y"], 1),
                         turned(Direction::Right, -(quartersLeft & 3)));
    }
    noteWhatReeborgHasBesides(source, file);
    return world.maze();
}

} // namespace mw
