#pragma once

#include <QBitArray>
#include <QHashFunctions>
#include <QList>

namespace mw {

/// Cells by their index. It takes no memory until it has one, and copies share what it takes.
class CellSet {
public:
    bool has(int index) const { return index < m_bits.size() && m_bits.testBit(index); }
    void set(int index, bool present);
    int count() const { return m_count; }
    /// In rising order, from `first` up to but not including `end`.
    QList<int> between(int first, int end) const;
    /// The cells that are in just one of the two.
    CellSet differenceFrom(const CellSet& other) const;

    /// Of every bit, which Qt's hash of a QBitArray is not. Equal sets may differ in it.
    std::size_t hash(std::size_t seed) const { return qHashBits(m_bits.bits(), (m_bits.size() + 7) / 8, seed); }

    bool operator==(const CellSet& other) const
    {
        return m_count == other.m_count && differenceFrom(other).count() == 0;
    }

private:
    QBitArray m_bits;
    int m_count = 0;
};

} // namespace mw
