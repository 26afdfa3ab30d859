#pragma once

#include <cstdint>
#include <utility>

namespace mw {

/// SplitMix64. A seed must give the same maze on every platform and in every release, so nothing here may change,
/// and no standard distribution may stand in for it.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t mixed = m_state += stride;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// Goes on as if that many numbers had been drawn.
    void skip(std::uint64_t draws) { m_state += draws * stride; }

    /// From 0 to bound - 1. The bias is below bound / 2^32.
    int below(std::int64_t bound)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    bool chance(int percent) { return below(100) < percent; }

    template <class List>
    auto pick(const List& list)
    {
        return list[below(list.size())];
    }

    template <class List>
    void shuffle(List& list)
    {
        for (auto left = static_cast<std::int64_t>(list.size()); left > 1; --left)
            std::swap(list[left - 1], list[below(left)]);
    }

private:
    static constexpr std::uint64_t stride = 0x9E3779B97F4A7C15;

    std::uint64_t m_state;
};

} // namespace mw
