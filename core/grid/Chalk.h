#pragma once

#include <QBitArray>
#include <QList>

namespace mw {

/// The cells that have a chalk mark, by their index. It takes no memory until one has, and copies share what it takes.
class Chalk {
public:
    bool has(int index) const { return index < m_bits.size() && m_bits.testBit(index); }
    void set(int index, bool present);
    int count() const { return m_count; }
    /// In rising order, from `first` up to but not including `end`.
    QList<int> between(int first, int end) const;
    /// The cells that have a mark in just one of the two.
    Chalk differenceFrom(const Chalk& other) const;

    bool operator==(const Chalk& other) const { return m_count == other.m_count && differenceFrom(other).count() == 0; }

private:
    QBitArray m_bits;
    int m_count = 0;
};

} // namespace mw
