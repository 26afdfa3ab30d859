#include "core/grid/CellSet.h"

namespace mw {

void CellSet::set(int index, bool present)
{
    if (has(index) == present)
        return;
    if (index >= m_bits.size())
        m_bits.resize(index + 1);
    m_bits.setBit(index, present);
    m_count += present ? 1 : -1;
}

QList<int> CellSet::between(int first, int end) const
{
    QList<int> found;
    end = std::min(end, static_cast<int>(m_bits.size()));
    for (int index = first; index < end; ++index) {
        const bool isInBlankByte = m_bits.bits()[index / 8] == 0;
        if (isInBlankByte)
            index |= 7;
        else if (m_bits.testBit(index))
            found.append(index);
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
