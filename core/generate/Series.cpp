#include "core/generate/Series.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Parallel.h"

#include <QSet>

namespace mw {

namespace {

/// Nothing for a recipe that fails: its Error is for the caller to meet, in its turn and on its own thread.
QList<std::optional<Level>> generateEach(const QList<Recipe>& recipes, const Task& task)
{
    return mapInParallel(recipes, [&](const Recipe& recipe) {
        std::optional<Level> level;
        failureOf([&] { level = generate(recipe, task); });
        return level;
    });
}

} // namespace

void generateSeries(Recipe recipe, int count, const Task& task,
                    const std::function<void(const Level&, std::uint64_t)>& take)
{
    constexpr int mostRepeats = 1000;
    QSet<QString> made;
    // Puzzles are small and slow to find, so the next few are made side by side.
    QList<std::optional<Level>> ahead;
    const auto generateAhead = [&] {
        QList<Recipe> recipes(std::min<qsizetype>(count - made.size(), 32), recipe);
        for (std::uint64_t seed = recipe.seed; Recipe & next : recipes)
            next.seed = seed++;
        return generateEach(recipes, {task.stopped});
    };
    for (int repeats = 0; made.size() < count; ++recipe.seed) {
        if ((recipe.puzzle || recipe.rating || recipe.contest == Contest::Trap) && count > 1 && ahead.isEmpty())
            ahead = generateAhead();
        auto level = ahead.isEmpty() ? std::nullopt : ahead.takeFirst();
        if (!level)
            level = generate(recipe, count == 1 ? task : Task{task.stopped});
        if (!level)
            return;
        const QString id = count == 1 ? QString() : contentId(*level);
        if (made.contains(id)) {
            if (++repeats > mostRepeats)
                throw Error(Text::tr("there are not %1 different mazes of this size").arg(count));
            continue;
        }
        made.insert(id);
        level->name = "seed-" + QString::number(recipe.seed);
        const QString kind = recipe.contest != Contest::None ? Text::tr("contest")
                             : recipe.puzzle                 ? difficultyNames(*recipe.puzzle)
                                                             : algorithmNames(recipe.algorithm);
        const QSize size = level->grid().size();
        const QSize rooms = recipe.style == WallStyle::Blocks ? (size - QSize(1, 1)) / 2 : size;
        level->title =
            Text::tr("Seed %1 (%2, %3)").arg(QString::number(recipe.seed), kind, describeSize(recipe.shape, rooms));
        take(*level, recipe.seed);
        task.progress(static_cast<int>(made.size() * 100 / count));
    }
}

QList<Level> generateSet(const Recipe& recipe, int count, const Task& task)
{
    checkRecipe(recipe);
    if (qint64{recipe.cells().width()} * recipe.cells().height() * count > limits::fileBytes / 2)
        throw Error(Text::tr("%n maze(s) of this size would pass the limit of %1 MiB for one file", nullptr, count)
                        .arg(limits::fileBytes >> 20));
    QList<Level> levels;
    generateSeries(recipe, count, task, [&](const Level& level, std::uint64_t) { levels.append(level); });
    return levels;
}

} // namespace mw
