#pragma once

#include "core/base/Task.h"
#include "core/replay/Recording.h"
#include "ui/files/Pictures.h"

namespace mw {

/// Any file's content, pictures included.
Imported importContent(QByteArray bytes, const ImportOptions& options = {});
/// Errors name the file.
Imported importFile(const QString& path, const ImportOptions& options = {});

Recording readRecordingFile(const QString& path);
QImage readPicture(const QString& path);

/// The endings, without their dot, that an Export writes.
QStringList exportEndings();

/// A level on its way to a file, so that the user can be asked about losses before anything is written.
class Export {
public:
    /// The path's ending names the format.
    Export(Level level, QString path, PictureOptions options = {}, bool findsLosses = true);
    const QStringList& losses() const { return m_losses; }
    void write(const Task& task = {}) const;

private:
    Level m_level;
    QString m_path;
    QString m_ending;
    PictureOptions m_options;
    QByteArray m_bytes;
    QStringList m_losses;
};

/// The cells of a best route. Throws where none is found.
QList<QPoint> routeToDraw(const Level& level, const Task& task);

/// The built-in levels.
const Pack& campaign();
/// Loads the plural forms and translations of the program's text. Both programs call it first.
void installTranslations();

} // namespace mw
