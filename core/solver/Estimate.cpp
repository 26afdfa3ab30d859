#include "core/solver/Estimate.h"

#include "core/base/Limits.h"

#include <bit>

namespace mw {
namespace {

constexpr int mostGemsInTour = 15;
constexpr int mostGemsInTree = 1000;
constexpr int keySets = allKeys + 1;

} // namespace

Estimate::Estimate(const Terrain& terrain, const Task& task)
    : m_terrain(terrain), m_task(task), m_facings(terrain.movesFreely ? 1 : 4)
{
    constexpr qint64 budget = limits::searchBytes / 2;
    const qint64 cellBytes = qint64{terrain.grid.cellCount()} * static_cast<qint64>(sizeof(int));
    if (cellBytes * m_facings > budget / 2)
        m_facings = 1;
    const qint64 tables = budget / (cellBytes * m_facings);
    const int gems = terrain.target ? 0 : terrain.world.bot().gemsLeft;
    const int keys = std::popcount(terrain.usefulKeys);
    if (gems < tables && gems <= mostGemsInTree && !terrain.target)
        m_gems = terrain.grid.positions(Tile::Gem);
    m_tours = m_gems.size() <= mostGemsInTour;
    m_keysAreStops = m_tours && ((m_gems.size() + keys + 1) << keys) <= tables;

    for (const QPoint gem : std::as_const(m_gems))
        m_places.append({gem});
    for (int colour = 0; colour < colourCount; ++colour)
        m_places.append(m_keysAreStops && (terrain.usefulKeys >> colour & 1) != 0
                            ? terrain.grid.positions(keyTiles[colour])
                            : QList<QPoint>());
    m_places.append(terrain.target ? QList{*terrain.target} : terrain.grid.positions(Tile::Goal));

    const auto places = static_cast<std::size_t>(m_places.size());
    m_distances.resize(places * keySets);
    m_between.assign(places * places * keySets, -1);
    if (m_tours)
        m_tourLengths.assign(places << (places - 1), -1);
}

/// Searches backwards from the targets. With none, as in a maze that its last gem wins, every distance is 0.
[[gnu::flatten]] std::vector<int> Estimate::flood(const QList<QPoint>& targets, Keys keys) const
{
    const Grid& grid = m_terrain.grid;
    const CommandSet commands = m_terrain.commands;
    const std::size_t poses = static_cast<std::size_t>(grid.cellCount()) * m_facings;
    std::vector<int> distances(poses, targets.isEmpty() ? 0 : unreachable);
    std::vector<std::pair<QPoint, Direction>> frontier;
    std::vector<std::pair<QPoint, Direction>> next;
    int distance = 0;
    const auto reach = [&](QPoint cell, Direction facing) {
        if (int& known = distances[poseOf(cell, facing)]; known == unreachable) {
            known = distance;
            next.emplace_back(cell, facing);
        }
    };
    const auto reachAll = [&](QPoint cell) {
        for (int facing = 0; facing < m_facings; ++facing)
            reach(cell, static_cast<Direction>(facing));
    };
    const auto comeFrom = [&](QPoint cell, Direction facing) {
        const int stride = m_terrain.stride(cell, opposite(facing), keys);
        const QPoint before = cell - offset(facing) * stride;
        const bool moves = commands.has(moveToward(facing));
        if (stride == 1 && moves)
            reachAll(before);
        else if (stride == 2 || (stride == 1 && commands.has(Command::Forward)))
            reach(before, facing);
        if (m_facings == 1)
            return;
        if (moves && rowOf(tileBeside(grid, cell, facing)).traits.has(Trait::StopsBot))
            reachAll(cell);
        if (commands.has(Command::TurnLeft))
            reach(cell, turned(facing, 1));
        if (commands.has(Command::TurnRight))
            reach(cell, turned(facing, -1));
    };

    for (const QPoint target : targets) {
        if (m_terrain.canStand(grid.tile(target), keys))
            reachAll(target);
    }
    for (int visits = 0; !next.empty();) {
        frontier.swap(next);
        next.clear();
        ++distance;
        for (const auto& [cell, facing] : frontier) {
            if ((++visits & 0xFFFF) == 0 && m_task.stopped())
                return std::vector<int>(poses, 0); // Still a lower bound.
            if (m_facings == 4) {
                comeFrom(cell, facing);
            } else {
                for (const Direction way : directions)
                    comeFrom(cell, way);
            }
        }
    }
    return distances;
}

const std::vector<int>& Estimate::distancesTo(int place, Keys keys)
{
    std::vector<int>& distances = m_distances[place * keySets + tableKeys(keys)];
    if (distances.empty()) {
        distances = flood(m_places[place], tableKeys(keys) | m_terrain.world.bot().keys);
        m_bytes += static_cast<qint64>(distances.size() * sizeof(int));
    }
    return distances;
}

int Estimate::between(int from, int to, Keys keys)
{
    int& least = m_between[(from * m_places.size() + to) * keySets + tableKeys(keys)];
    if (least < 0) {
        least = unreachable;
        const std::vector<int>& distances = distancesTo(to, keys);
        for (const QPoint cell : m_places.at(from)) {
            for (const Direction facing : directions)
                least = std::min(least, distances[poseOf(cell, facing)]);
        }
    }
    return least;
}

/// A bit for each gem that must, and each key that may, still be fetched.
unsigned Estimate::stopsLeft(unsigned gemsLeft, Keys keys) const
{
    return gemsLeft | (m_keysAreStops ? static_cast<unsigned>(m_terrain.usefulKeys & ~keys) << m_gems.size() : 0);
}

// Held and Karp's recurrence.
int Estimate::tourFrom(int place, unsigned stops)
{
    int& length = m_tourLengths[stops * m_places.size() + place];
    if (length >= 0)
        return length;
    const auto keys = static_cast<Keys>(~(stops >> m_gems.size()) & allKeys);
    const bool gemsDone = (stops & ((1U << m_gems.size()) - 1)) == 0;
    length = gemsDone ? between(place, endPlace(), keys) : unreachable;
    for (unsigned left = stops; left != 0; left &= left - 1) {
        const int next = std::countr_zero(left);
        if (const int leg = between(place, next, keys); leg < length)
            length = std::min(length, leg + tourFrom(next, stops & ~(1U << next)));
    }
    return length;
}

// Prim's method, and the shortest way from any gem to the end.
int Estimate::spanningTree(const std::vector<int>& gemsLeft)
{
    std::vector<std::pair<int, int>> outside;
    int toEnd = unreachable;
    for (const int gem : gemsLeft) {
        outside.emplace_back(outside.empty() ? 0 : unreachable, gem);
        toEnd = std::min(toEnd, between(gem, endPlace(), allKeys));
    }
    int length = toEnd;
    while (!outside.empty() && length < unreachable) {
        std::iter_swap(std::ranges::min_element(outside), outside.end() - 1);
        const auto [link, joined] = outside.back();
        outside.pop_back();
        length += link;
        for (auto& [distance, gem] : outside)
            distance = std::min({distance, between(joined, gem, allKeys), between(gem, joined, allKeys)});
    }
    return std::min(length, unreachable);
}

std::vector<Estimate::Leg> Estimate::legs(const std::vector<int>& gemsLeft, Keys keys)
{
    std::vector<Leg> legs;
    const auto add = [&](int place, int rest) {
        if (rest < unreachable)
            legs.push_back({distancesTo(place, keys).data(), rest});
    };
    if (gemsLeft.empty())
        add(endPlace(), 0);
    if (m_tours) {
        unsigned gemBits = 0;
        for (const int gem : gemsLeft)
            gemBits |= 1U << gem;
        const unsigned stops = stopsLeft(gemBits, keys);
        for (unsigned left = stops; left != 0; left &= left - 1)
            add(std::countr_zero(left), tourFrom(std::countr_zero(left), stops & ~(1U << std::countr_zero(left))));
    } else if (!gemsLeft.empty()) {
        const int tree = spanningTree(gemsLeft);
        for (const int gem : gemsLeft)
            add(gem, tree);
    }
    return legs;
}

} // namespace mw
