#pragma once

#include "ui/model/document/Document.h"

namespace mw {

/// Edits of a pack's list of levels. Each is one step of the document's history, and a refusal throws an Error.

/// Bare floor with a start and a goal. It has no border, which would be in the way after a resize.
Level blankLevel();
/// A new pack that holds only this level.
Pack packOf(Level level);

/// After the level that is shown, each under a name that is free.
void insertLevels(Document& document, const QList<Level>& levels, const QString& step);
bool canRemoveLevel(const Document& document);
void removeLevel(Document& document);
bool canMoveLevel(const Document& document, int places);
void moveLevel(Document& document, int places);
void retitlePack(Document& document, const QString& title, const QString& author);
/// Throws unless the level that is shown may have this name.
void checkLevelName(const Document& document, const QString& name);

} // namespace mw
