#pragma once

#include <QPainterPath>

namespace mw {

/// The number as lines to be stroked, 28 high and centred on 0,0. With these, a picture needs no font.
QPainterPath strokedNumber(int number);

} // namespace mw
