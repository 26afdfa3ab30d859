#pragma once

#include "core/play/Failure.h"

namespace mw {

/// One way of losing, at one place.
struct Stumble {
    Failure::Kind kind = Failure::Kind::StoppedShort;
    int maze = 0;
    QPoint cell;

    /// "fell into the pit at 3,2"
    QString text(const Level& level) const;

    bool operator==(const Stumble&) const = default;
};

/// An endless run or an error has no one place.
Stumble stumbleOf(Failure::Kind kind, int maze, QPoint cell);

/// What a player has put into a level, and the help that they took before they first won it.
struct Effort {
    int attempts = 0;
    int hints = 0;
    int routes = 0; ///< Found by a click in the maze.
    bool sawAnswer = false;
    QList<Stumble> stumbles; ///< Each once.
    QString lastLoser;       ///< The program that lost last. A plain list is gone from the queue by then.

    bool hasHelp() const { return hints > 0 || routes > 0 || sawAnswer; }
    /// "2 hints, saw an answer"
    QString helpText() const;

    void add(const Effort& more);
    /// Takes in another copy of the same record, which may be older or newer.
    void merge(const Effort& other);

    bool operator==(const Effort&) const = default;
};

Effort effortFromJson(const QJsonObject& object);
QJsonObject effortToJson(const Effort& effort);

} // namespace mw
