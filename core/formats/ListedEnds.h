#pragma once

#include "core/formats/ImportOptions.h"
#include "core/grid/Grid.h"

namespace mw {

struct Ends {
    QPoint start;
    QPoint goal;

    bool operator==(const Ends&) const = default;
};

/// The ends whose positions the text beside a maze gives, by name or as bare pairs of numbers. Files differ in whether
/// the row comes first and whether they count from 1, so there may be several readings, the likeliest first.
/// Nothing where the text gives no ends, and an empty list where it names some that fit no reading.
std::optional<QList<Ends>> findListedEnds(const QString& text, const Grid& grid);

} // namespace mw
