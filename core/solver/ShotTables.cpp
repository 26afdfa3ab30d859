#include "core/solver/ShotTables.h"

#include <bit>

namespace mw {

// Held and Karp's recurrence.
float SmallTour::length(const Distances& distances, int stops)
{
    m_rests.resize(std::size_t{1} << (stops - 2));
    m_rests[0] = distances[stops - 1];
    for (unsigned left = 1; left < m_rests.size(); ++left) {
        Row least;
        least.fill(endless);
        for (unsigned choices = left; choices != 0; choices &= choices - 1) {
            const int next = std::countr_zero(choices) + 1;
            const float rest = m_rests[left & ~(1U << (next - 1))][next];
#pragma GCC unroll 12
            for (int from = 0; from < mostStops; ++from) {
                const float total = distances[next][from] + rest;
                least[from] = total < least[from] ? total : least[from];
            }
        }
        m_rests[left] = least;
    }
    return m_rests.back()[0];
}

ShotTables::ShotTables(const Terrain& terrain)
{
    const Grid& grid = terrain.grid;
    const Keys keys = terrain.usefulKeys | terrain.world.bot().keys;
    forEachCell(grid.rect(), [&](QPoint cell) {
        Neighbours& neighbours = m_neighbours.emplace_back();
        const Tile tile = grid.tile(cell);
        neighbours.back() = isPortal(tile) ? grid.indexOf(terrain.world.board().portals().twinOf(tile, cell)) : -1;
        std::ranges::transform(directions, neighbours.begin(), [&](Direction way) {
            const int stride = terrain.stride(cell, way, keys);
            return stride == 0 ? -1 : grid.indexOf(cell + offset(way) * stride);
        });
        m_passages.push_back(tile == Tile::Breakable ? Passage::Shootable : Passage::Open);
    });
    m_stops.push_back({grid.indexOf(terrain.world.bot().position)});
    for (const QPoint gem : grid.positions(Tile::Gem, SmallTour::mostStops - 2))
        m_stops.push_back({grid.indexOf(gem)});
    std::vector<int>& goals = m_stops.emplace_back();
    for (const QPoint goal : grid.positions(Tile::Goal))
        goals.push_back(grid.indexOf(goal));
}

void ShotTables::measure(int shots)
{
    m_layers = shots + 1;
    m_tables.assign(m_stops.size() * m_layers * m_passages.size(), SmallTour::endless);
    for (int stop = 0; stop < stops(); ++stop)
        measureFrom(stop);
}

// Breadth first. A cell is entered again only with fewer shots spent than before.
void ShotTables::measureFrom(int stop)
{
    const std::size_t cells = m_passages.size();
    float* const tables = m_tables.data() + stop * m_layers * cells;
    if (m_stops[stop].empty()) {
        std::fill_n(tables, m_layers * cells, 0.0F);
        return;
    }
    m_fewestShots.assign(cells, static_cast<int>(m_layers));
    m_queue.clear();
    const auto enter = [&](int cell, int shots, float distance) {
        if (shots >= m_fewestShots[cell])
            return;
        for (int layer = shots; layer < m_fewestShots[cell]; ++layer)
            tables[layer * cells + cell] = distance;
        m_fewestShots[cell] = shots;
        m_queue.emplace_back(cell, shots);
    };
    for (const int cell : m_stops[stop])
        enter(cell, 0, 0);
    std::size_t done = 0;
    while (done < m_queue.size()) {
        const auto [cell, shots] = m_queue[done++];
        const float distance = tables[shots * cells + cell] + 1;
        for (const int next : m_neighbours[cell]) {
            if (next >= 0 && m_passages[next] != Passage::Closed)
                enter(next, m_passages[next] == Passage::Open ? shots : shots + 1, distance);
        }
    }
}

SmallTour::Distances ShotTables::legs(int shots) const
{
    SmallTour::Distances legs{};
    for (int from = 1; from < stops(); ++from) {
        for (int to = 0; to < from; ++to) {
            legs[from][to] = distance(from, m_stops[to].front(), shots);
            legs[to][from] = legs[from][to];
        }
    }
    return legs;
}

} // namespace mw
