#pragma once

#include "core/formats/Table.h"

#include <bitset>
#include <deque>

namespace mw {

using ByteSet = std::bitset<256>;

ByteSet byteSetOf(std::string_view characters);

/// The rows of a table that are a maze, apart from the titles, blank lines and margins around them.
class TextBody {
public:
    struct Row : TextLine {
        ByteSet used;
    };

    /// `alphabet` is every character that a maze may hold, and `solid` those that are walls.
    TextBody(const Table& table, ByteSet alphabet, ByteSet solid);

    const std::vector<Row>& rows() const { return m_rows; }
    const ByteSet& used() const { return m_used; }

    qint64 width() const;
    /// Whether most of its tokens are digits. Then no row may be short, and no cell empty.
    bool isNumeric() const { return m_isNumeric; }
    /// Whether a space stood between every two cells, and was taken out.
    bool wasSpaced() const { return m_wasSpaced; }

private:
    ByteSet recurring() const;
    void dropTitlesOfNumbers(bool hasFields);
    void dropTitles(const ByteSet& alphabet, bool hasFields);
    void keepEmptyColumns(int fieldCount, const ByteSet& solid);
    void dropDecoration(const ByteSet& solid);
    void closeUpSpacedCells();
    void dropBlankRows(const ByteSet& solid);
    void dropIndent(const ByteSet& solid);

    std::vector<Row> m_rows;
    std::deque<std::string> m_rewritten;
    ByteSet m_used;
    qint64 m_leastWidth = 0;
    bool m_isNumeric = false;
    bool m_wasSpaced = false;
};

} // namespace mw
