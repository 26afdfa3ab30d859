#pragma once

#include "core/base/Error.h"

#include <QPointF>
#include <QRect>
#include <QStringList>

#include <optional>

namespace mw {

/// The user's answers to what a file leaves open.
struct ImportOptions {
    static constexpr const char* darkWalls = "dark";
    static constexpr const char* lightWalls = "light";

    std::optional<QPoint> from;
    std::optional<QPoint> to;
    /// The characters of a table that are walls, or its longer values parted by commas. For a picture, it is one of
    /// the two words above.
    QString walls;
    std::optional<int> threshold; ///< The grey value that parts dark from light.
    std::optional<QRect> crop;    ///< In the pixels of a picture, or the cells of a table.
    std::optional<QSize> cells;   ///< How many the maze in a picture has.
    bool wantsTokens = false;     ///< For a Tracing.

    bool operator==(const ImportOptions&) const = default;
};

/// The file could mean several things, and one of the ImportOptions must say which.
class Ambiguity : public Error {
public:
    /// `remedy` names the options of the command line that settle it.
    Ambiguity(const QString& doubt, const QString& remedy, QList<ImportOptions> likelyAnswers)
        : Error(doubt + "; " + remedy), question(doubt), answers(std::move(likelyAnswers))
    {
    }

    QString question;
    QList<ImportOptions> answers; ///< The likeliest comes first. Each holds the options that were given, too.
};

/// Where a maze that was read lies in its source, so that one can be shown over the other.
struct Tracing {
    QPointF origin; ///< The top left corner of the first cell.
    QPointF across{1, 0};
    QPointF down{0, 1};
    bool hasLightWalls = false;
    QList<QStringList> tokens; ///< The rows of a table, where they were asked for and are few enough to show.
};

} // namespace mw
