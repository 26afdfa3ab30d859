#pragma once

#include "ui/drawing/formats/Formats.h"

namespace mw {

/// A level on its way to a file, so that the user can be asked about losses before anything is written.
class Export {
public:
    /// Without a format, the path's ending names one.
    Export(Level level, QString path, PictureOptions options = {}, const Format* format = nullptr);

    const QStringList& losses() const { return m_losses; }
    /// A picture or a Tiled map is not made to take the level's place, and so needs none.
    bool needsConsent() const { return !m_losses.isEmpty() && m_format->holds == Format::Holds::SomeCells; }
    /// The second file that it writes, if any.
    QString fileBeside() const;
    /// Whether something that no export wrote stands in that second file's place.
    bool replacesAnotherFile() const;
    void write(const Task& task = {}) const;

private:
    QStringList findLosses(const Level& level, bool holdsCells) const;

    ExportRequest m_request;
    const Format* m_format = nullptr;
    QByteArray m_bytes;
    std::optional<Grid> m_streamed; ///< In place of the bytes.
    QStringList m_losses;
};

} // namespace mw
