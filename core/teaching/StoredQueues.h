#pragma once

#include "core/teaching/PlayerFolder.h"

namespace mw {

/// An unfinished queue in a player's folder. A level has several where two windows worked on it at once.
struct StoredQueue {
    QString stem;      ///< The file's name without `.bot`; empty for a queue that has not been stored.
    QByteArray digest; ///< Of that file, as this window last saw it.
    Program lines;
    bool assisted = false;
};

/// The newest comes first.
QList<StoredQueue> storedQueues(const PlayerFolder& folder, const QString& id);

/// The same, or nothing where they are too long to read while somebody waits.
std::optional<QList<StoredQueue>> storedQueuesIfShort(const PlayerFolder& folder, const QString& id);

/// Stores the queue under its stem, or removes that file where the queue is empty. A file that somebody else has
/// written since is left alone, and the queue gets another stem.
void storeQueue(const PlayerFolder& folder, const QString& id, StoredQueue& queue);

/// Whether the queue's file is still there.
bool isStored(const PlayerFolder& folder, const StoredQueue& queue);

} // namespace mw
