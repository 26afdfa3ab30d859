#pragma once

#include "core/formats/Source.h"

#include <bitset>
#include <deque>

namespace mw {

using ByteSet = std::bitset<256>;

ByteSet byteSetOf(std::string_view characters);

/// The lines of a text file that are a block maze, apart from the titles, blank lines and margins around them.
class TextBody {
public:
    struct Row : TextLine {
        ByteSet used;
    };

    /// `alphabet` is every character that a maze may hold, and `solid` those that are walls.
    TextBody(const Source& source, ByteSet alphabet, const ByteSet& solid);

    const std::vector<Row>& rows() const { return m_rows; }
    const ByteSet& used() const { return m_used; }
    /// The characters that recur from line to line, and so are surely part of the drawing.
    const ByteSet& recurring() const { return m_recurring; }
    qint64 width() const;
    /// Whether a space stood between every two cells, and was taken out.
    bool wasSpaced() const { return m_wasSpaced; }

private:
    void splitSpreadsheetCells();
    void dropTitles(const ByteSet& alphabet);
    void dropDecoration(const ByteSet& solid);
    void closeUpSpacedCells(const ByteSet& solid);
    void dropBlankRows(const ByteSet& solid);
    void dropIndent(const ByteSet& solid);

    std::vector<Row> m_rows;
    std::deque<std::string> m_rewritten;
    ByteSet m_used;
    ByteSet m_recurring;
    bool m_wasSpaced = false;
};

} // namespace mw
