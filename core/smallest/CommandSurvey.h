#pragma once

#include "core/level/Level.h"
#include "core/rules/Board.h"
#include "core/rules/BotState.h"
#include "core/smallest/NeededCommands.h"

#include <vector>

namespace mw {

/// Which sets of commands could still win a maze, wherever the bot is. Each door is there or not as suits the bot, and
/// so is each breakable wall for a set that has `shoot`. A set that it rules out cannot win; one that it keeps may not
/// win either.
class CommandSurvey {
public:
    struct Prospects {
        CommandSets toWin = CommandSets().set();
        /// To come within one step of a win.
        CommandSets toLastStep = CommandSets().set();

        bool operator==(const Prospects&) const = default;
    };

    /// It rules out nothing.
    CommandSurvey() = default;
    /// Nor does this, for a maze that is large or has tiles whose rules it does not know.
    CommandSurvey(const Level& level, int maze);

    Prospects prospectsOf(const Board& board, const BotState& bot) const;

private:
    /// For each pose, the sets that can bring the bot from there to some prize.
    using Approaches = std::vector<CommandSets>;
    struct Gem {
        QPoint cell;
        Approaches approaches;
        /// The sets with which one run could take both this gem and each one that is before it in the list.
        std::vector<CommandSets> withEarlier;
        CommandSets onToGoal;
    };

    CommandSets fromAnyFacing(const Approaches& approaches, QPoint cell) const;

    int m_width = 0;
    std::vector<Gem> m_gems;
    Approaches m_goals; ///< Empty where the last gem wins.
};

} // namespace mw
