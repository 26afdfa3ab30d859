#include "app/cli/Subcommands.h"
#include "core/base/Limits.h"
#include "core/check/Rating.h"
#include "core/contest/ContestRules.h"
#include "ui/drawing/Stencils.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace mw::cli {
namespace {

Mechanics mechanicsNamed(const QString& names)
{
    Mechanics mechanics;
    for (const QString& part : names.split(',')) {
        const QString name = part.trimmed();
        const bool isAll = name.compare(u"all", Qt::CaseInsensitive) == 0;
        if (!isAll && !mechanicNames.find(name))
            throw Error(Text::tr("--tiles takes %1 or all, not %2").arg(mechanicNames.all().join(", "), quoted(name)));
        for (const Mechanic mechanic : mechanicNames.values()) {
            if (isAll || mechanic == mechanicNames.find(name))
                mechanics.set(mechanic);
        }
    }
    return mechanics;
}

quint64 seedOf(const Invocation& call)
{
    bool isNumber = true;
    const std::uint64_t seed =
        call.has("seed") ? call.text("seed").toULongLong(&isNumber) : QRandomGenerator::global()->bounded(1'000'000);
    if (!isNumber)
        throw Error(
            Text::tr("--seed must be a whole number from 0 to 2^64 - 1, not %1").arg(quoted(call.text("seed"))));
    return seed;
}

/// Gives the recipe its stencil, and the size that suits that.
void addStencil(Invocation& call, Recipe& recipe)
{
    if (call.has("mask")) {
        call.refuseOptions({"outline", "text"}, Text::tr("--mask gives the outline"));
        call.protectInputs({call.text("mask")});
        const QImage picture = readPicture(call.text("mask"));
        recipe.stencil = pictureStencil(picture);
        if (recipe.shape == ShapeKind::Square) {
            recipe.rooms = roomsInProportion(recipe, picture.size());
            return;
        }
    } else if (call.has("text")) {
        call.refuseOptions({"outline"}, Text::tr("--text gives the outline"));
        recipe.stencil = textStencil(call.text("text"));
    } else if (call.has("outline")) {
        recipe.stencil = builtInOutline(call.text("outline"));
    }
    if (recipe.stencil)
        recipe.rooms = roomsCovering(recipe.shape, recipe.stencil->extent);
}

} // namespace

QList<QCommandLineOption> recipeOptions()
{
    return {{"algorithm", Text::tr("One of %1.").arg(algorithmNames.all().join(", ")), "NAME"},
            {"shape", Text::tr("Of the cells: %1.").arg(shapeNames.all().join(", ")), "NAME"},
            {"size", Text::tr("In rooms. For a circle, the number of rings."), "WxH"},
            {"seed", Text::tr("The same seed gives the same maze (default: any)."), "N"},
            {"style", Text::tr("lines (default) or blocks."), "STYLE"},
            {"braid", Text::tr("The share of dead ends to open."), "PERCENT"},
            {"weave", Text::tr("How often passages cross over and under each other."), "PERCENT"},
            {"ends", Text::tr("corners (default), sides, edge (far apart, on the outline) or farthest."), "NAME"},
            {"rating", Text::tr("Aim for this difficulty, from 1 to 10."), "N"},
            {"difficulty", Text::tr("Make a puzzle with items: easy, medium or hard."), "NAME"},
            {"tiles",
             Text::tr("Have the puzzle use these, parted by commas: %1, or all.").arg(mechanicNames.all().join(", ")),
             "NAMES"},
            {"outline", Text::tr("Fill one of these: %1.").arg(outlineNames().join(", ")), "NAME"},
            {"text", Text::tr("Fill the letters of these words."), "WORDS"},
            {"mask", Text::tr("Fill the dark part of this picture."), "PICTURE"},
            {"contest", Text::tr("Make a maze under the rules of micromouse contests.")},
            {"trap", Text::tr("Make a contest maze that leads a plain flood fill far astray.")},
            {"count", Text::tr("Make N mazes, with rising seeds."), "N"}};
}

QSize roomsOf(const Invocation& call, const QString& option, ShapeKind shape)
{
    const QString text = call.text(option);
    if (shape == ShapeKind::Circle) {
        if (text.contains('x', Qt::CaseInsensitive))
            throw Error(
                Text::tr("for a circle, --%1 is the number of rings, such as 12, not %2").arg(option, quoted(text)));
        const int rings = call.number(option, 2, limits::rings, 0);
        return {rings, rings};
    }
    const auto match = QRegularExpression(R"(^(\d{1,15})[xX×](\d{1,15})$)").match(text);
    if (!match.hasMatch())
        throw Error(Text::tr("--%1 must be like 20x15, not %2").arg(option, quoted(text)));
    checkGridSize(match.captured(1).toLongLong(), match.captured(2).toLongLong());
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

Recipe recipeOf(Invocation& call, RecipeChoices choices)
{
    Recipe recipe{.shape = choices.shape ? *choices.shape : call.choice("shape", shapeNames, ShapeKind::Square)};
    if (!call.has("contest"))
        call.refuseOptions({"trap"}, Text::tr("it goes with --contest"));
    else
        recipe.contest = call.has("trap") ? Contest::Trap : Contest::Legal;
    recipe.algorithm = call.choice("algorithm", algorithmNames, recipe.algorithm);
    recipe.style = call.choice("style", styleNames, recipe.style);
    recipe.braidPercent = call.number("braid", 0, 100, 0);
    recipe.weavePercent = call.number("weave", 0, 100, 0);
    recipe.ends = call.choice("ends", endPlaceNames, recipe.ends);
    recipe.seed = seedOf(call);
    if (call.has("rating"))
        recipe.rating = call.fraction("rating", lowestRating, highestRating);
    recipe.sizeFollowsRating = !call.has("size");
    if (call.has("tiles"))
        recipe.mechanics = mechanicsNamed(call.text("tiles"));
    if (call.has("difficulty") || call.has("tiles")) {
        recipe.puzzle = call.choice("difficulty", difficultyNames, Difficulty::Easy);
        recipe.rooms = roomsFor(*recipe.puzzle, recipe.mechanics);
    }
    if (recipe.shape != ShapeKind::Square)
        recipe.rooms = roomsCovering(recipe.shape, recipe.rooms);
    if (call.has("contest"))
        call.refuseOptions({"algorithm", "style", "braid", "difficulty", "tiles", "mask", "shape", "outline", "text",
                            "weave", "ends", "rating"},
                           Text::tr("the rules of the contest settle that"));
    if (choices.takesOutline)
        addStencil(call, recipe);
    if (call.has("size"))
        recipe.rooms = roomsOf(call, "size", recipe.shape);
    if (call.has("contest") && recipe.rooms != contestSize)
        throw Error(Text::tr("a contest maze has 16x16 cells, not %1").arg(call.text("size")));
    return recipe;
}

} // namespace mw::cli
