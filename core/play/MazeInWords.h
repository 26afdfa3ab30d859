#pragma once

#include "core/rules/Links.h"

#include <QStringList>

namespace mw {

/// "floor (thin wall up, left)"
QString cellInWords(const Grid& grid, QPoint cell, const BotState& bot = {});

/// The maze as sentences for a screen reader: where the bot is, and then each row from the top.
/// Of a large maze, only the part around the bot is told.
QStringList mazeInWords(const Grid& grid, const BotState& bot);

} // namespace mw
