#pragma once

#include "ui/model/bots/Trial.h"

namespace mw {

/// Several bots, each tried on the same mazes.
struct Comparison {
    struct Row {
        QString name;
        Level level;
        bool isSolvable = true; ///< One that is not counts against no bot.
        QList<Trial> trials;    ///< One for each bot.

        /// Nothing where the bot did not reach the goal.
        std::optional<double> scoreOf(int bot) const;
        /// "123.4", "failed: hung" or "unsolvable".
        QString resultOf(int bot) const;
        /// The bot's score less that of the first bot, such as "+3.5"; empty unless both have one.
        QString differenceOf(int bot) const;
        /// Whether it did better here than every other bot.
        bool isBest(int bot) const;
        /// For sorting: how many bots failed, and then the highest score.
        std::pair<int, double> badness() const;
    };

    QStringList bots;
    QList<Row> rows;
    QStringList notes;

    /// "solved 9 of 10, mean score 131.2, best on 4"
    QString summaryOf(int bot) const;
    /// The names of the few mazes on which it did worst, with its results there.
    QStringList worstMazesOf(int bot) const;
};

/// Fills in the rows, so many at once, and hands each to `done` in their order.
void runComparison(Comparison& comparison, const QList<BotSetup>& bots, const TrialLimits& limits, int jobs,
                   const Task& task, const std::function<void(const Comparison::Row&)>& done = {});

} // namespace mw
