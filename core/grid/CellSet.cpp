#include "core/grid/CellSet.h"
#include <bit>

namespace mw {

void CellSet::set(int index, bool present)
{
    if (has(index) == present)
        return;
    if (index >= m_bits.size())
        m_bits.resize(index + 1);
    m_bits.setBit(index, present);
    m_count += present ? 1 : -1;
    if (m_count == 0)
        m_bits.clear();
}

QList<int> CellSet::between(int first, int end) const
{
    QList<int> found;
    end = std::min(end, static_cast<int>(m_bits.size()));
    for (int byte = first / 8; byte * 8 < end; ++byte) {
        for (unsigned bits = static_cast<std::uint8_t>(m_bits.bits()[byte]); bits != 0; bits &= bits - 1) {
            if (const int index = byte * 8 + std::countr_zero(bits); index >= first && index < end)
                found.append(index);
        }
    }
    return found;
}

CellSet CellSet::differenceFrom(const CellSet& other) const
{
    CellSet difference;
    difference.m_bits = m_bits ^ other.m_bits;
    difference.m_count = static_cast<int>(difference.m_bits.count(true));
    return difference;
}

} // namespace mw
