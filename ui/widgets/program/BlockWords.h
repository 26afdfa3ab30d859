#pragma once

#include "core/language/Program.h"
#include "ui/model/program/Offers.h"
#include "ui/widgets/program/LineStyle.h"

namespace mw {

/// What a block is made of, from left to right, before it has a size.
struct BlockElement {
    Piece::Look look = Piece::Word;
    QString text;
    std::optional<Part> part;
    std::vector<BlockElement> inner; ///< Of a Slot.
};

std::vector<BlockElement> elementsOf(const Line& line);

/// "repeat 3 times"
QString plainWords(const std::vector<BlockElement>& elements);

/// How something is shown in a palette.
struct OfferLabel {
    QString icon;
    QString words;
    QColor colour;
};

OfferLabel labelOf(const Offer& offer);
QColor blockColour(const Line& line);
QColor slotColour(bool holdsTruth);

} // namespace mw
