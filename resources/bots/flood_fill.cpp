// Takes the shortest way to a goal that the walls seen so far allow, and plans again when one is in the way.

#include <array>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>

using Cell = std::pair<int, int>;
using Walls = std::set<std::pair<Cell, int>>;
using Distances = std::map<Cell, int>;

static std::string ask(const char* request)
{
    std::cout << request << '\n' << std::flush;
    std::string reply;
    std::getline(std::cin, reply);
    return reply;
}

static std::deque<Cell> cells(const char* request)
{
    std::istringstream numbers(ask(request));
    std::deque<Cell> found;
    for (Cell cell; numbers >> cell.first >> cell.second;)
        found.push_back(cell);
    return found;
}

static Cell beside(Cell cell, int side)
{
    return {cell.first + (side == 1) - (side == 3), cell.second + (side == 0) - (side == 2)};
}

static Distances flood(const Walls& walls, int width, int height)
{
    std::deque<Cell> queue = cells("goals");
    Distances distance;
    for (const Cell& goal : queue)
        distance[goal] = 0;
    for (; !queue.empty(); queue.pop_front()) {
        const Cell cell = queue.front();
        std::cout << "setText " << cell.first << ' ' << cell.second << ' ' << distance[cell] << '\n';
        for (int side = 0; side < 4; ++side) {
            const auto [x, y] = beside(cell, side);
            if (x >= 0 && x < width && y >= 0 && y < height && walls.count({cell, side}) == 0 &&
                distance.emplace(Cell(x, y), distance[cell] + 1).second)
                queue.emplace_back(x, y);
        }
    }
    return distance;
}

// Quarter turns to the right towards a nearer cell, or -1 where there is none.
static int turnDownhill(Cell here, int heading, const Walls& walls, const Distances& distance)
{
    for (const int turn : {0, 1, 3, 2}) {
        const int side = (heading + turn) % 4;
        const auto next = distance.find(beside(here, side));
        if (walls.count({here, side}) == 0 && next != distance.end() && distance.count(here) > 0 &&
            next->second < distance.at(here))
            return turn;
    }
    return -1;
}

int main()
{
    const std::string sides = "nesw";
    const std::array sensors{"wallFront", "wallRight", "wallBack", "wallLeft"};
    const int width = std::stoi(ask("mazeWidth"));
    const int height = std::stoi(ask("mazeHeight"));
    Cell here = cells("position").front();
    int heading = static_cast<int>(sides.find(ask("heading")));
    Walls walls;
    Distances distance;
    while (ask("getStat best-run-distance") == "-1") {
        std::cout << "setColor " << here.first << ' ' << here.second << " c\n";
        for (int turn = 0; turn < 4; ++turn) {
            const int side = (heading + turn) % 4;
            if (walls.count({here, side}) == 0 && ask(sensors[turn]) == "true") {
                walls.insert({{here, side}, {beside(here, side), (side + 2) % 4}});
                std::cout << "setWall " << here.first << ' ' << here.second << ' ' << sides[side] << '\n';
            }
        }
        if (turnDownhill(here, heading, walls, distance) < 0)
            distance = flood(walls, width, height);
        const int turn = turnDownhill(here, heading, walls, distance);
        if (turn < 0) {
            std::cerr << "No goal can be reached.\n";
            return 0;
        }
        for (int left = turn == 3 ? 1 : turn; left > 0; --left)
            ask(turn == 3 ? "turnLeft" : "turnRight");
        ask("moveForward");
        heading = (heading + turn) % 4;
        here = beside(here, heading);
    }
}
