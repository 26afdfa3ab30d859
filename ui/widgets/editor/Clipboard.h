#pragma once

#include "core/level/Level.h"

class QMimeData;

namespace mw {

/// A clip (see Reshape.h) goes on the clipboard whole for other windows, and as rows of characters for other programs.
void copyClip(const Maze& clip);
/// Takes a clip, rows of tile characters, or any maze as text or picture. Throws where there is none.
Maze pastedClip();
/// The text or picture of a drop or of the clipboard, as a file's bytes.
QByteArray bytesOf(const QMimeData& data);
QByteArray clipboardContent();

} // namespace mw
