#include "core/generate/BookPlan.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/base/Random.h"
#include "core/check/Rating.h"

#include <QtMath>

#include <atomic>

namespace mw {
namespace {

constexpr int outlinePeriod = 5;

struct Candidate {
    Level level;
    double rating = 0;
};

struct BookPlace {
    QList<Candidate> candidates;
    std::optional<QString> failure;
    double meanRating = 0;
};

qreal areaOf(QSizeF size)
{
    return size.width() * size.height();
}

/// Rooms of that shape in those proportions, and about so many.
QSize roomsWithCount(ShapeKind shape, QSizeF proportions, qreal count)
{
    constexpr int many = 100;
    const bool isCircle = shape == ShapeKind::Circle;
    const qreal areaForCell = isCircle ? 4 / M_PI : areaOf(Shape(shape, many).extent({many, many})) / many / many;
    const QSizeF box = isCircle ? QSizeF(1, 1) : proportions;
    return roomsCovering(shape, box * std::sqrt(count * areaForCell / areaOf(box)));
}

QSizeF roomsAt(const BookPlan& plan, int index)
{
    const qreal share = plan.count > 1 ? 1.0 * index / (plan.count - 1) : 0;
    return QSizeF(plan.recipe.rooms) * (1 - share) + QSizeF(plan.lastRooms) * share;
}

Recipe recipeAt(const BookPlan& plan, int index)
{
    const QSizeF rooms = roomsAt(plan, index);
    Recipe recipe = plan.recipe;
    recipe.shape = plan.shapes[index % plan.shapes.size()];
    recipe.rooms = plan.shapes.size() == 1 ? rooms.toSize() : roomsWithCount(recipe.shape, rooms, areaOf(rooms));
    if (plan.shapes.size() > 1 && recipe.shape != ShapeKind::Square)
        recipe.weavePercent = 0;
    if (plan.mixesOutlines && index % outlinePeriod == outlinePeriod - 1) {
        // The circle is left out, since it is a shape too. Rings and triangles are too coarse for the others.
        const QStringList names = outlineNames().sliced(1);
        recipe.stencil = builtInOutline(names[index / outlinePeriod % names.size()]);
        recipe.shape = recipe.shape == ShapeKind::Square ? ShapeKind::Square : ShapeKind::Hex;
        constexpr qreal usualCover = 0.75;
        const QSizeF extent = recipe.stencil->extent;
        const qreal count =
            plan.shapes == QList{ShapeKind::Circle} ? M_PI * rooms.height() * rooms.height() : areaOf(rooms);
        recipe.rooms = roomsWithCount(recipe.shape, extent, std::max(count / usualCover, areaOf(extent) * 0.4));
    }
    return recipe;
}

BookPlace candidatesFor(Recipe recipe, std::uint64_t seed, const Task& task)
{
    // Large mazes vary less, and take longer.
    const bool hasChoice = !recipe.puzzle && !recipe.rating && recipe.contest == Contest::None;
    const int count = hasChoice ? std::clamp(qRound(12'000 / areaOf(recipe.cells())), 1, 12) : 1;
    Random random(seed);
    BookPlace place;
    place.failure = failureOf([&] {
        while (place.candidates.size() < count && !task.stopped()) {
            recipe.seed = random.next();
            if (const std::optional<Level> level = generate(recipe, {task.stopped})) {
                place.candidates.append({*level, hasChoice ? rateMaze(level->grid()).value_or(highestRating) : 0});
                place.meanRating += place.candidates.back().rating / count;
            }
        }
    });
    return place;
}

/// A rating for each place, on the line that fits the candidates best: a rating grows with the logarithm of the size.
QList<double> ratingsDue(const BookPlan& plan, const QList<BookPlace>& places)
{
    QList<QPointF> points;
    QPointF mean;
    for (int index = 0; index < plan.count; ++index)
        mean += points.emplaceBack(std::log(areaOf(roomsAt(plan, index))), places[index].meanRating) / plan.count;
    double together = 0;
    double spread = 0;
    for (const QPointF point : std::as_const(points)) {
        together += (point - mean).x() * (point - mean).y();
        spread += (point - mean).x() * (point - mean).x();
    }
    const double slope = spread > 1e-9 ? together / spread : 0;
    QList<double> ratings;
    for (const QPointF point : std::as_const(points))
        ratings.append(mean.y() + slope * (point - mean).x());
    return ratings;
}

} // namespace

std::pair<QSize, QSize> usualBookRooms(const QList<ShapeKind>& shapes, QSizeF area)
{
    // Squares are then never less than about 5 mm wide.
    const qreal most = std::clamp(areaOf(area) / 200, 500.0, 1600.0);
    const ShapeKind shape = shapes.size() == 1 ? shapes.front() : ShapeKind::Square;
    return {roomsWithCount(shape, area, 110), roomsWithCount(shape, area, most)};
}

QList<Level> generateBook(const BookPlan& plan, const Task& task)
{
    QList<std::pair<Recipe, std::uint64_t>> orders;
    Random random(plan.recipe.seed);
    qreal cells = 0;
    for (int index = 0; index < plan.count; ++index) {
        const Recipe& recipe = orders.emplaceBack(recipeAt(plan, index), random.next()).first;
        checkRecipe(recipe);
        cells += areaOf(recipe.cells());
    }
    if (cells > limits::cellsInBook)
        throw Error(Text::tr("the mazes of a book have at most %1 cells together").arg(limits::cellsInBook));

    std::atomic<int> done = 0;
    const QList<BookPlace> places = mapInParallel(orders, [&](const std::pair<Recipe, std::uint64_t>& order) {
        task.progress(done++ * 100 / plan.count);
        return candidatesFor(order.first, order.second, task);
    });
    const QList<double> ratings = ratingsDue(plan, places);
    QList<Level> levels;
    for (const BookPlace& place : places) {
        const int number = static_cast<int>(levels.size()) + 1;
        if (task.stopped())
            return {};
        if (place.failure)
            throw Error(Text::tr("maze %1: %2").arg(QString::number(number), *place.failure));
        const double due = ratings[levels.size()];
        Level& level = levels.emplaceBack(std::ranges::min(place.candidates, {}, [due](const Candidate& one) {
                                              return std::abs(one.rating - due);
                                          }).level);
        level.name = QString("maze-%1").arg(number);
        level.title = Text::tr("Maze %1").arg(number);
    }
    return levels;
}

} // namespace mw
