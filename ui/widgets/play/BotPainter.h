#pragma once

#include "core/protocol/Protocol.h"
#include "ui/drawing/Look.h"

class QPainter;

namespace mw {

/// An external bot, with its trail, the walls that it believes in, and the colours and text that it has set.
/// The walls that it has not found are dimmed.
void paintExternalBot(QPainter& painter, const Protocol& state, QRect visible, const Look& look);

} // namespace mw
