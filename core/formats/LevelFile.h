#pragma once

#include "core/level/Level.h"

/// `.mwlevel` and `.mwpack` files. Readers check the whole file, and report unknown keys in `notes`.
namespace mw {

inline constexpr const char* levelFormat = "mazewright-level";
inline constexpr const char* packFormat = "mazewright-pack";

Level readLevel(const QJsonObject& object, QStringList& notes);
Pack readPack(const QJsonObject& object, QStringList& notes);

int newestLevelVersion();
/// The lowest that can hold the level, so that earlier releases open all that they can play.
int fileVersionOf(const Level& level);

void appendLevel(QByteArray& out, const Level& level, int depth);
QByteArray writeLevel(const Level& level);
QByteArray writePack(const Pack& pack);

} // namespace mw
