#pragma once

class QKeyEvent;
class QWidget;

namespace mw {

/// Marks a widget in which the arrows, Enter and Space are the window's keys rather than its own.
inline constexpr const char* sharesKeys = "sharesKeys";

/// Whether the focused widget needs the key, so that no shortcut may take it. Qt's own answer would let Enter run the
/// queue from a text field, and an empty field swallow Ctrl+Z.
bool belongsToWidget(const QWidget& widget, const QKeyEvent& event);

} // namespace mw
