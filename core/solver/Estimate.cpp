#include "core/solver/Estimate.h"

#include <bit>

namespace mw {
namespace {

constexpr int mostGemsInTour = 15;
constexpr int mostGemsInTree = 1000;
constexpr int keySets = allKeys + 1;

} // namespace

Estimate::Estimate(const Terrain& terrain, const Poses& poses, DistanceFinder findDistances, qint64 budget)
    : m_terrain(terrain), m_poses(poses), m_findDistances(std::move(findDistances))
{
    const qint64 tables = budget / (poses.count() * static_cast<qint64>(sizeof(int)));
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

const std::vector<int>& Estimate::distancesTo(int place, Keys keys)
{
    std::vector<int>& distances = m_distances[place * keySets + tableKeys(keys)];
    if (distances.empty()) {
        distances = m_findDistances(m_places[place], tableKeys(keys) | m_terrain.world.bot().keys);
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
        for (const QPoint cell : m_places.at(from))
            least = std::min(least, m_poses.least(distances, cell));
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

const Legs& Estimate::legsFor(const Layout& layout)
{
    const auto isLeft = [&](int gem) {
        return layout.cells.tileAt(m_terrain.grid.indexOf(m_gems.at(gem)), Tile::Gem) == Tile::Gem;
    };
    std::string key(m_gems.size() / 8 + 1, '\0');
    for (int gem = 0; gem < m_gems.size(); ++gem)
        key[gem / 8] = static_cast<char>(key[gem / 8] | (isLeft(gem) ? 1 << gem % 8 : 0));
    const auto [entry, isNew] = m_legs.try_emplace(key + static_cast<char>(layout.bot.keys));
    if (isNew) {
        std::vector<int> gemsLeft;
        for (int gem = 0; gem < m_gems.size(); ++gem) {
            if (isLeft(gem))
                gemsLeft.push_back(gem);
        }
        entry->second = legs(gemsLeft, layout.bot.keys);
        constexpr qint64 overhead = 100;
        m_bytes += overhead + static_cast<qint64>(entry->second.capacity() * sizeof(Leg) + key.size());
    }
    return entry->second;
}

Legs Estimate::legs(const std::vector<int>& gemsLeft, Keys keys)
{
    Legs legs;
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
