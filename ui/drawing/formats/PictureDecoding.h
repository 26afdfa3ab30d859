#pragma once

#include <QImage>

#include <optional>

namespace mw {

/// These give nothing where the content is of another kind, and throw where it is broken or past a limit.
/// What the libraries have to say about a file never reaches the user's terminal.
std::optional<QImage> decodePicture(const QByteArray& bytes);
/// Drawn large enough for a maze to be read from it.
std::optional<QImage> renderSvg(const QByteArray& bytes);

/// The name of the first element; empty where the content is no XML.
QString xmlRootOf(const QByteArray& bytes);

} // namespace mw
