#pragma once

#include "ui/model/document/Document.h"

namespace mw {

/// Edits of a pack's list of levels. Each is one step of the document's history, and a refusal throws an Error.

/// Bare floor with a start and a goal. It has no border, which would be in the way after a resize.
Level blankLevel();
/// A new pack of these levels.
Pack packOf(const QList<Level>& levels);

/// After the level that is shown, each under a name that is free, and in that chapter unless it has its own.
void insertLevels(Document& document, const QList<Level>& levels, const QString& step);
bool canRemoveLevel(const Document& document);
void removeLevel(Document& document);
bool canMoveLevel(const Document& document, int places);
void moveLevel(Document& document, int places);
void retitlePack(Document& document, const QString& title, const QString& author);
/// The chapter of the level that is shown or, with `splits`, the part of it from that level on.
void nameChapter(Document& document, const QString& title, bool splits);
/// From now on, no level's name follows its title.
void fixNames(Document& document);

/// Changes the level that is shown. Its name follows a new title, until the user gives it a name of their own.
void changeLevelProperties(Document& document, Properties properties, const QString& step);

} // namespace mw
