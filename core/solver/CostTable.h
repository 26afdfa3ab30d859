#pragma once

#include "core/solver/Poses.h"

#include <deque>

namespace mw {

/// The least cost at which a search has met each state. States that differ only by a nearby cell share a cache line,
/// because a search spends most of its time waiting for this table.
class CostTable {
public:
    /// `rest` tells apart the states in one cell. The cost of a state that is new is `unreachable`.
    int& at(QPoint cell, std::uint64_t rest)
    {
        constexpr int blockBits = 11; // Of the number of a block along one side.
        const std::uint64_t key = (rest << blockBits | cell.y() / side) << blockBits | cell.x() / side;
        if (key != m_last.key)
            m_last = find(key);
        return m_last.block->costs[cell.y() % side * side + cell.x() % side];
    }

    qint64 bytes() const
    {
        const std::size_t total = m_blocks.size() * sizeof(Block) + m_slots.size() * sizeof(Slot);
        return static_cast<qint64>(total);
    }

private:
    static constexpr int side = 4;

    struct Block {
        std::array<int, std::size_t{side} * side> costs;
    };
    struct Slot {
        std::uint64_t key = std::numeric_limits<std::uint64_t>::max();
        Block* block = nullptr;
    };

    Slot find(std::uint64_t key);
    Slot& slotFor(std::uint64_t key);

    std::deque<Block> m_blocks;
    std::vector<Slot> m_slots = std::vector<Slot>(256);
    Slot m_last;
};

} // namespace mw
