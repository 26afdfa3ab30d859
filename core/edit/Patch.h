#pragma once

#include "core/grid/Grid.h"

namespace mw {

/// The difference between two grids of one size. Applying it twice changes nothing, so it is its own undo.
/// It takes at most two bits a cell for each kind of change, and next to nothing for a solid area.
class Patch {
public:
    Patch() = default;
    /// The grids must be equal outside `area`. Where it covers the same cells as `earlier`, the two share their memory,
    /// so filling one intricate region again and again costs it once.
    Patch(const Grid& before, const Grid& after, QRect area, const Patch& earlier);

    void applyTo(Grid& grid) const;

    bool isEmpty() const { return m_layers.empty() && m_flippedMarks.isEmpty() && m_flippedThirdWalls.isEmpty(); }
    /// Holds every changed cell.
    QRect area() const { return m_area; }
    int changedTiles() const { return m_changedTiles; }
    int changedThinWalls() const { return m_changedThinWalls; }
    int changedMarks() const { return static_cast<int>(m_flippedMarks.size()); }

private:
    /// `count` words of 64 cells from `first` on, each with the same cells changed.
    struct Words {
        int first;
        int count;
        std::uint64_t changed;

        bool operator==(const Words&) const = default;
    };

    struct Layer {
        Cell flip;
        QList<Words> words;
    };

    static void append(QList<Words>& words, const Words& added, int lastWord);
    void addLayer(Layer layer, const Patch& earlier);

    std::vector<Layer> m_layers;
    QList<int> m_flippedMarks;
    QList<int> m_flippedThirdWalls;
    QRect m_area;
    int m_changedTiles = 0;
    int m_changedThinWalls = 0;
};

} // namespace mw
