#pragma once

#include <QKeyEvent>

namespace mw {

/// Whether the key codes of events are those of a PC keyboard. An X server on a Mac numbers its keys in its own way.
bool hasKnownKeyCodes();

/// What a US keyboard has in the place of a key that types something; Key_unknown for any other key.
Qt::Key keyByPosition(const QKeyEvent& event);

} // namespace mw
