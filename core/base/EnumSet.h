#pragma once

#include <cstdint>
#include <initializer_list>

namespace mw {

/// A set of the values of an enum that has at most 64.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values)
    {
        for (const Enum value : values)
            set(value);
    }

    constexpr bool has(Enum value) const { return (m_bits & bit(value)) != 0; }
    constexpr bool hasAll(EnumSet other) const { return (m_bits & other.m_bits) == other.m_bits; }
    constexpr bool hasAny(EnumSet other) const { return (m_bits & other.m_bits) != 0; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    /// A bit for each member, to look the set up in a table by.
    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr void set(Enum value, bool present = true)
    {
        m_bits = present ? m_bits | bit(value) : m_bits & ~bit(value);
    }
    constexpr EnumSet operator|(EnumSet other) const
    {
        other.m_bits |= m_bits;
        return other;
    }
    /// Those of this set that the other lacks.
    constexpr EnumSet operator-(EnumSet other) const
    {
        other.m_bits = m_bits & ~other.m_bits;
        return other;
    }
    constexpr bool operator==(const EnumSet&) const = default;

private:
    static constexpr std::uint64_t bit(Enum value) { return std::uint64_t{1} << static_cast<unsigned>(value); }

    std::uint64_t m_bits = 0;
};

} // namespace mw
