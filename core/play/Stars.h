#pragma once

#include "core/level/Level.h"

namespace mw {

/// Whether its wins are measured against par.
inline bool goesByPar(const Properties& level)
{
    return !level.maxBlocks && !level.isPrediction();
}

/// The stars for a win. With no route to compare it with, it has the one star that any win earns.
inline int starsFor(const Properties& level, int commands, int blocks, std::optional<int> par)
{
    if (level.isPrediction())
        return 3;
    if (level.maxBlocks)
        return blocks <= *level.maxBlocks ? 3 : 1;
    if (!par)
        return 1;
    if (commands <= *par)
        return 3;
    return qint64{commands} * 2 <= qint64{*par} * 3 ? 2 : 1;
}

inline QString starText(int stars)
{
    return QString(stars, u'★') + QString(3 - stars, u'☆');
}

} // namespace mw
