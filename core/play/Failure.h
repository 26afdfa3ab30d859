#pragma once

#include "core/language/Program.h"
#include "core/language/Run.h"
#include "core/rules/BotState.h"

namespace mw {

/// Why a run did not win, in a child's words, and where to look.
struct Failure {
    enum class Kind : std::uint8_t { Fell, Bumped, Endless, Error, Idle, MissedGems, NoAmmo, StoppedShort, WrongGuess };

    Kind kind = Kind::StoppedShort;
    QString message;
    int row = -1;               ///< Of the program; -1 where no line has run.
    BotState bot;               ///< Where it happened.
    bool isAgainstWall = false; ///< The trouble is on the side that the bot faces.
    QList<QPoint> cells;        ///< The round that the bot goes, or the gems that it missed.
};

inline constexpr Names<Failure::Kind, 9> failureKindNames{
    {"fell", "bumped", "endless", "error", "idle", "missed-gems", "no-ammo", "stopped-short", "wrong-guess"}};

/// For a run at its end.
Failure explainWrongGuess(const Run& run);

/// The run must not be a win. It is left at some other position.
Failure explainFailure(Run& run, const Program& program);

} // namespace mw
