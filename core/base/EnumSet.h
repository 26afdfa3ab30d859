#pragma once

#include <initializer_list>

namespace mw {

/// A set of the values of a small enum.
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
    constexpr void set(Enum value, bool present = true)
    {
        m_bits = present ? m_bits | bit(value) : m_bits & ~bit(value);
    }
    constexpr bool operator==(const EnumSet&) const = default;

private:
    static constexpr unsigned bit(Enum value) { return 1U << static_cast<unsigned>(value); }

    unsigned m_bits = 0;
};

} // namespace mw
