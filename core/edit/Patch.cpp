#include "core/edit/Patch.h"

#include <QtEndian>

#include <bit>
#include <cstring>

namespace mw {
namespace {

constexpr int wordCells = 64;
constexpr std::uint64_t eachByte = 0x0101010101010101;

/// A bit for each of the 64 bytes that is not zero. Adding 0x7F to a byte's low bits carries into its top one.
std::uint64_t nonZeroBytes(const std::array<Cell, wordCells>& bytes, Cell subtract)
{
    std::uint64_t bits = 0;
    for (int at = 0; at < wordCells; at += 8) {
        const std::uint64_t eight = qFromLittleEndian<quint64>(bytes.data() + at) ^ (eachByte * subtract);
        const std::uint64_t flags = ((((eight & eachByte * 0x7F) + eachByte * 0x7F) | eight) >> 7) & eachByte;
        bits |= (flags * 0x0102040810204080 >> 56) << at;
    }
    return bits;
}

} // namespace

Patch::Patch(const Grid& before, const Grid& after, QRect area, const Patch& earlier) : m_area(area & before.rect())
{
    m_flippedMarks = before.chalk().differenceFrom(after.chalk()).between(0, before.cellCount());
    m_flippedThirdWalls = before.thirdWalls().differenceFrom(after.thirdWalls()).between(0, before.cellCount());
    m_changedThinWalls = static_cast<int>(m_flippedThirdWalls.size());
    if (m_area.isEmpty() || before.cells() == after.cells())
        return;
    int word = 0;
    for (int y = m_area.top(); y <= m_area.bottom(); ++y) {
        for (word = std::max(word, before.indexOf({m_area.left(), y}) / wordCells);
             word <= before.indexOf({m_area.right(), y}) / wordCells; ++word) {
            const Cell* old = before.cells() + word * wordCells;
            const Cell* fresh = after.cells() + word * wordCells;
            const int length = std::min(wordCells, before.cellCount() - word * wordCells);
            std::array<Cell, wordCells> flips{};
            for (int i = 0; i < length; ++i)
                flips[i] = old[i] ^ fresh[i];
            for (std::uint64_t left = nonZeroBytes(flips, 0); left != 0;) {
                const Cell flip = flips[std::countr_zero(left)];
                const std::uint64_t changed = ~nonZeroBytes(flips, flip);
                add(flip, word, changed);
                left &= ~changed;
            }
        }
    }
    for (Layer& layer : m_layers) {
        const auto twin = std::ranges::find(earlier.m_layers, layer.words, &Layer::words);
        if (twin != earlier.m_layers.end())
            layer.words = twin->words;
        else
            layer.words.squeeze();
    }
}

void Patch::add(Cell flip, int word, std::uint64_t changed)
{
    const int count = std::popcount(changed);
    m_changedTiles += (flip & tileBits) != 0 ? count : 0;
    m_changedThinWalls += count * std::popcount(static_cast<unsigned>(flip & wallBits));

    const auto known = std::ranges::find(m_layers, flip, &Layer::flip);
    QList<Words>& words = known != m_layers.end() ? known->words : m_layers.emplace_back(Layer{flip}).words;
    if (!words.isEmpty() && words.back().changed == changed && words.back().first + words.back().count == word)
        ++words.back().count;
    else
        words.append({word, 1, changed});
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
