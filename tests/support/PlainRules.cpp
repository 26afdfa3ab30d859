#include "tests/support/PlainRules.h"

#include "core/rules/Tiles.h"

#include <set>

namespace mw::test {

namespace {

struct PlainState {
    std::string cells;
    int x = 0;
    int y = 0;
    int facing = 0;
    int ammo = 0;

    auto fields() const { return std::tuple(x, y, facing, ammo, std::string_view(cells)); }
    bool operator<(const PlainState& other) const { return std::less<>()(fields(), other.fields()); }
};

class PlainGame {
public:
    enum End : std::uint8_t { None, Won, Fell };

    PlainGame(const Grid& walls, PlainState start) : state(std::move(start)), m_walls(walls) {}

    void obey(const QString& command)
    {
        static const QStringList moves{"moveUp", "moveRight", "moveDown", "moveLeft"};
        if (moves.contains(command))
            state.facing = static_cast<int>(moves.indexOf(command));
        if (command.startsWith("turn"))
            state.facing = (state.facing + (command == "turnRight" ? 1 : 3)) % 4;
        else if (command == "shoot")
            shoot();
        else if (command != "jump")
            move(here(), true);
        else if (seenFrom(here()) == 'O')
            move(ahead(here()), false);
    }

    PlainState state;
    End end = None;

private:
    static bool isOneOf(char tile, std::string_view tiles) { return tiles.find(tile) != std::string_view::npos; }
    bool hasAny(std::string_view tiles) const { return state.cells.find_first_of(tiles) != std::string::npos; }
    QPoint here() const { return {state.x, state.y}; }
    QPoint ahead(QPoint cell) const
    {
        return cell + std::array{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)}[state.facing];
    }
    char& at(QPoint cell) { return state.cells[m_walls.indexOf(cell)]; }

    char seenFrom(QPoint cell)
    {
        if (!m_walls.contains(ahead(cell)) || m_walls.thinWall(cell, static_cast<Direction>(state.facing)))
            return '#';
        const char tile = at(ahead(cell));
        return tile == '=' && (hasAny("_") || !hasAny("&")) ? '#' : tile;
    }

    void shoot()
    {
        if (state.ammo == 0)
            return;
        state.ammo -= state.ammo > 0 ? 1 : 0;
        QPoint cell = here();
        while (!isOneOf(seenFrom(cell), "#%RBP$&+"))
            cell = ahead(cell);
        if (seenFrom(cell) == '%')
            at(ahead(cell)) = '.';
    }

    void move(QPoint from, bool mayPush)
    {
        const char against = "v<^>"[state.facing];
        const char tile = seenFrom(from);
        const QPoint to = ahead(from);
        if (at(here()) == against || tile == against || isOneOf(tile, "#%RBP+"))
            return;
        if (isOneOf(tile, "$&")) {
            const std::size_t landing = std::string_view("._O").find(seenFrom(to));
            if (!mayPush || landing == std::string_view::npos)
                return;
            at(ahead(to)) = "$&."[landing];
            at(to) = tile == '&' ? '_' : '.';
        }
        state.x = to.x();
        state.y = to.y();
        arrive(tile);
    }

    void arrive(char tile)
    {
        if (isOneOf(tile, "*rbp"))
            at(here()) = '.';
        if (isOneOf(tile, "rbp"))
            std::ranges::replace(state.cells, static_cast<char>(tile - 'a' + 'A'), '.');
        if (tile == '!')
            std::ranges::transform(state.cells, state.cells.begin(), [](char cell) {
                return cell == '+' ? '-' : cell == '-' ? '+' : cell;
            });
        if (isOneOf(tile, "1234")) {
            const auto twin =
                static_cast<int>(state.cells.find(tile) + state.cells.rfind(tile)) - m_walls.indexOf(here());
            state.x = twin % m_walls.width();
            state.y = twin / m_walls.width();
        }
        if (tile == 'O')
            end = Fell;
        if (!hasAny("*") && (tile == 'G' || (tile == '*' && !hasAny("G"))))
            end = Won;
        if (tile == '~')
            move(here(), false);
    }

    const Grid& m_walls;
};

} // namespace

std::optional<int> parByPlainRules(const Level& level)
{
    const Grid& grid = level.grid();
    const QPoint start = *grid.find(Tile::Start);
    PlainState first{{}, start.x(), start.y(), static_cast<int>(level.facing()), level.ammo.value_or(-1)};
    forEachCell(grid.rect(), [&](QPoint cell) { first.cells += rowOf(grid.tile(cell)).character; });

    const QStringList commands = namesOf(level.commands, commandNames);
    std::set<PlainState> seen{first};
    QList<PlainState> frontier{first};
    for (int depth = 1; !frontier.isEmpty(); ++depth) {
        for (const PlainState& state : std::exchange(frontier, {})) {
            for (const QString& command : commands) {
                PlainGame game(grid, state);
                game.obey(command);
                if (game.end == PlainGame::Won)
                    return depth;
                if (game.end == PlainGame::None && seen.insert(game.state).second)
                    frontier.append(game.state);
            }
        }
    }
    return std::nullopt;
}

} // namespace mw::test
