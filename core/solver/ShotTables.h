#pragma once

#include "core/solver/Terrain.h"

namespace mw {

/// The shortest tour from the first stop, through all the others, to the last.
class SmallTour {
public:
    static constexpr int mostStops = 12;
    static constexpr float endless = std::numeric_limits<float>::infinity();
    /// Floats hold these numbers exactly, and plain x86-64 takes the least of four at once.
    using Row = std::array<float, mostStops>;
    using Distances = std::array<Row, mostStops>;

    /// The distances must be the same both ways.
    float length(const Distances& distances, int stops);

private:
    std::vector<Row> m_rests; ///< For each set of stops left, and each stop to go on from.
};

/// Distances in Terrain's view from the start, the gems and the goals, for each number of further walls to be shot.
class ShotTables {
public:
    enum class Passage : std::uint8_t { Open, Shootable, Closed };

    explicit ShotTables(const Terrain& terrain);

    Passage passage(int cell) const { return m_passages[cell]; }
    void setPassage(int cell, Passage passage) { m_passages[cell] = passage; }
    /// One for each side, and a portal's twin. -1 where there is none.
    using Neighbours = std::array<int, 5>;
    const Neighbours& neighbours(int cell) const { return m_neighbours[cell]; }

    /// Makes the tables for up to that many shots, as the passages are now.
    void measure(int shots);
    /// The start, some or all of the gems, and the end.
    int stops() const { return static_cast<int>(m_stops.size()); }
    float distance(int stop, int cell, int shots) const
    {
        return m_tables[(stop * m_layers + shots) * m_passages.size() + cell];
    }
    /// Where each leg may have that many shots to itself.
    SmallTour::Distances legs(int shots) const;

private:
    void measureFrom(int stop);

    std::vector<Neighbours> m_neighbours;
    std::vector<Passage> m_passages;
    std::vector<std::vector<int>> m_stops; ///< The end has no cells where the last gem wins.
    std::size_t m_layers = 0;
    std::vector<float> m_tables;
    std::vector<std::pair<int, int>> m_queue;
    std::vector<int> m_fewestShots;
};

} // namespace mw
