#include "core/edit/Patch.h"
#include "core/base/HugePages.h"

#include <QtEndian>

#include <bit>
#include <cstring>
#include <numeric>

namespace mw {
namespace {

constexpr int wordCells = 64;
constexpr std::uint64_t eachByte = 0x0101010101010101;

/// Up to 64 cells, as one word for each of their bits.
class BitPlanes {
public:
    explicit BitPlanes(const std::array<Cell, wordCells>& cells)
    {
        std::array<std::uint64_t, wordCells / 8> eights{};
        qFromLittleEndian<quint64>(cells.data(), eights.size(), eights.data());
        std::uint64_t any = std::accumulate(eights.begin(), eights.end(), std::uint64_t{0}, std::bit_or());
        for (const int shift : {32, 16, 8})
            any |= any >> shift;
        m_usedBits = any & 0xFF;
        for (unsigned bits = m_usedBits; bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            std::uint64_t plane = 0;
            // The product gathers the lowest bit of each byte in the top one.
            for (std::size_t at = 0; at < eights.size(); ++at)
                plane |= ((eights[at] >> bit & eachByte) * 0x0102040810204080 >> 56) << 8 * at;
            m_planes[bit] = plane;
            m_nonZero |= plane;
        }
    }

    /// These give a bit for each such cell.
    std::uint64_t nonZero() const { return m_nonZero; }
    std::uint64_t equalTo(Cell value) const
    {
        std::uint64_t equal = m_nonZero;
        for (unsigned bits = m_usedBits; bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            equal &= m_planes[bit] ^ ((value >> bit & 1) - std::uint64_t{1});
        }
        return equal;
    }

private:
    std::array<std::uint64_t, 8> m_planes{};
    std::uint64_t m_nonZero = 0;
    unsigned m_usedBits = 0;
};

} // namespace

Patch::Patch(const Grid& before, const Grid& after, QRect area, const Patch& earlier) : m_area(area & before.rect())
{
    m_flippedMarks = before.chalk().differenceFrom(after.chalk()).between(0, before.cellCount());
    m_flippedThirdWalls = before.thirdWalls().differenceFrom(after.thirdWalls()).between(0, before.cellCount());
    m_changedThinWalls = static_cast<int>(m_flippedThirdWalls.size());
    if (m_area.isEmpty() || before.cells() == after.cells())
        return;
    const int lastWord = before.indexOf(m_area.bottomRight()) / wordCells;
    std::array<QList<Words>, 1 << 8 * sizeof(Cell)> wordsByFlip;
    int word = 0;
    for (int y = m_area.top(); y <= m_area.bottom(); ++y) {
        for (word = std::max(word, before.indexOf({m_area.left(), y}) / wordCells);
             word <= before.indexOf({m_area.right(), y}) / wordCells; ++word) {
            const Cell* old = before.cells() + word * wordCells;
            const Cell* fresh = after.cells() + word * wordCells;
            const int length = std::min(wordCells, before.cellCount() - word * wordCells);
            if (std::memcmp(old, fresh, length) == 0)
                continue;
            std::array<Cell, wordCells> flips{};
            for (int i = 0; i < length; ++i)
                flips[i] = old[i] ^ fresh[i];
            const BitPlanes planes(flips);
            for (std::uint64_t left = planes.nonZero(); left != 0;) {
                const Cell flip = flips[std::countr_zero(left)];
                const std::uint64_t changed = planes.equalTo(flip);
                append(wordsByFlip[flip], {word, 1, changed}, lastWord);
                left &= ~changed;
            }
        }
    }
    for (std::size_t flip = 0; flip < wordsByFlip.size(); ++flip) {
        if (!wordsByFlip[flip].isEmpty())
            addLayer({static_cast<Cell>(flip), std::move(wordsByFlip[flip])}, earlier);
    }
}

void Patch::addLayer(Layer layer, const Patch& earlier)
{
    int count = 0;
    for (const Words& words : std::as_const(layer.words))
        count += words.count * std::popcount(words.changed);
    m_changedTiles += (layer.flip & tileBits) != 0 ? count : 0;
    m_changedThinWalls += count * std::popcount(static_cast<unsigned>(layer.flip & wallBits));
    const auto twin = std::ranges::find(earlier.m_layers, layer.words, &Layer::words);
    if (twin != earlier.m_layers.end())
        layer.words = twin->words;
    else if (layer.words.size() < layer.words.capacity() / 2)
        layer.words.squeeze();
    m_layers.push_back(std::move(layer));
}

void Patch::append(QList<Words>& words, const Words& added, int lastWord)
{
    const Words last = words.isEmpty() ? Words{} : words.constLast();
    if (last.changed == added.changed && last.first + last.count == added.first) {
        ++words.back().count;
        return;
    }
    // An intricate change gets all the room that it could need at once, since growing would take most of the time.
    constexpr int intricate = 1 << 12;
    if (words.size() == intricate) {
        QList<Words> roomy;
        reserveInHugePages(roomy, intricate + lastWord - added.first + 1);
        words = std::move(roomy += words);
    }
    words.append(added);
}

void Patch::applyTo(Grid& grid) const
{
    for (const int index : m_flippedMarks)
        grid.setMarked(grid.positionOf(index), !grid.chalk().has(index));
    for (const int index : m_flippedThirdWalls)
        grid.setThinWall({grid.positionOf(index), WallSlot::Third}, !grid.thirdWalls().has(index));
    Cell* cells = grid.mutableCells();
    for (const Layer& layer : m_layers) {
        for (const Words& words : layer.words) {
            std::array<Cell, wordCells> flips{};
            for (int at = 0; at < wordCells; at += 8) {
                const std::uint64_t spread = ((words.changed >> at) & 0xFF) * eachByte & 0x8040201008040201;
                qToLittleEndian<quint64>((((spread + eachByte * 0x7F) >> 7) & eachByte) * layer.flip,
                                         flips.data() + at);
            }
            for (int word = words.first; word < words.first + words.count; ++word) {
                const int length = std::min(wordCells, grid.cellCount() - word * wordCells);
                for (int i = 0; i < length; ++i)
                    cells[word * wordCells + i] ^= flips[i];
            }
        }
    }
}

} // namespace mw
