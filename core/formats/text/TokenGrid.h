#pragma once

#include "core/formats/Ends.h"
#include "core/formats/text/TextBody.h"

namespace mw {

/// The first token of a row and the first that differs from it, unless it has a third. Most rows of a large maze hold
/// only wall and floor, and two tokens can be told apart many at a time.
std::optional<std::array<char, 2>> onlyTwoTokensOf(std::string_view row);

/// A rectangle of tokens, before it is known what they mean. A short row ends in spaces.
struct TokenGrid {
    using Meaning = std::array<Cell, 256>;

    std::vector<TextLine> rows;
    int width = 0;
    /// False for tokens that mean nothing by custom, such as the numbers of a tileset.
    bool followsCustom = true;

    QSize size() const { return {width, static_cast<int>(rows.size())}; }
    unsigned char at(QPoint cell) const;
    Grid toGrid(const Meaning& meaning) const;
    /// Gives the source its Tracing, and keeps only what `--crop` asks for.
    void crop(Source& source);
};

/// Decides from the evidence which tokens are walls, which are floor, and which mark the ends: what the border is made
/// of, what is rare, what such a token usually means, and which reading holds together. Throws an Ambiguity where that
/// does not settle it, and gives nothing for tokens that are too many and various to be a maze.
std::optional<ReadMaze> weighTokens(Source& source, const TokenGrid& tokens);

/// For a table whose numbers hold a bit for each wall of a cell. Nothing where the neighbours would not agree.
std::optional<ReadMaze> readWallBits(Source& source, const TokenGrid& tokens);

} // namespace mw
