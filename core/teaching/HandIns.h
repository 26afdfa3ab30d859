#pragma once

#include "core/base/Files.h"
#include "core/teaching/WorkFile.h"

#include <QHash>
#include <QMultiHash>

namespace mw {

struct HandedFile {
    QString name; ///< From the student's folder on.
    NativePath path;
};

/// What one student handed in.
struct HandIn {
    QString student;
    QMultiHash<QString, HandedFile> programs;   ///< By the `looseName` of the level that each is named for.
    QMultiHash<QString, HandedFile> otherFiles; ///< Likewise.
    QString failure;                            ///< Why the folder, or a part of it, cannot be read.
    std::optional<StudentWork> work;            ///< In place of a folder, what their single file holds.
};

struct ClassFolder {
    QList<HandIn> handIns;
    QStringList notes;
};

/// A name without what systems and people change in it: case, the form of accents, and the gaps between words.
QString looseName(const QString& name);

/// Finds each student's file or folder, also inside the folders that unpacking a download puts around them. Each path
/// is a folder of those, or one student's file.
ClassFolder readClassFolder(const QStringList& paths);

/// "ann/notes.docx, a Word file,": for the start of a sentence.
QString describeFile(const QString& name);

/// Whether marking that folder would read the file as a student's.
bool isHandedIn(const QString& file, const QString& folder);

} // namespace mw
