#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/contest/ContestRules.h"
#include "core/formats/Ends.h"
#include "core/formats/LevelFile.h"
#include "core/generate/Series.h"
#include "ui/drawing/sheets/Worksheet.h"

#include <QFileInfo>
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

Exit generateLevels(Invocation& call)
{
    call.arguments(0, 0);
    call.refuseOptions({"wall", "threshold", "crop", "grid", "level"}, Text::tr("no maze is read"));
    const Recipe recipe = recipeOf(call);
    const auto adjust = [ends = call.importOptions(), allowance = call.allowance()](Level& level) {
        overrideEnds(level.grid(), ends);
        allowance.addTo(level);
    };
    const QString path = call.text("o");
    const QFileInfo output(path);
    const int count = call.number("count", 1, limits::levelsInPack, 1);
    if (output.suffix().toLower() == "mwpack") {
        call.checkOutput(path, Content::Pack);
        Pack pack{.levels = generateSet(recipe, count, consoleTask())};
        std::ranges::for_each(pack.levels, adjust);
        writeFile(path, writePack(pack));
        call.report({path}, {{"levels", count}}, Text::tr("%n level(s)", nullptr, count));
        return Exit::Yes;
    }
    generateSeries(recipe, count, consoleTask(), [&](Level level, std::uint64_t seed) {
        adjust(level);
        level.name.clear();
        const QString file =
            count == 1 ? path
                       : QString("%1/%2-%3.%4")
                             .arg(output.path(), output.completeBaseName(), QString::number(seed), output.suffix());
        writeLevelAs(call, level, file);
        call.report(
            {file},
            {{"seed", QString::number(seed)}, {"width", level.grid().width()}, {"height", level.grid().height()}},
            level.title);
    });
    return Exit::Yes;
}

} // namespace

QList<QCommandLineOption> recipeOptions()
{
    return {{"algorithm", Text::tr("One of %1.").arg(algorithmNames.all().join(", ")), "NAME"},
            {"size", Text::tr("In rooms."), "WxH"},
            {"seed", Text::tr("The same seed gives the same maze (default: any)."), "N"},
            {"style", Text::tr("lines (default) or blocks."), "STYLE"},
            {"braid", Text::tr("The share of dead ends to open."), "PERCENT"},
            {"difficulty", Text::tr("Make a puzzle with items: easy, medium or hard."), "NAME"},
            {"tiles",
             Text::tr("Have the puzzle use these, parted by commas: %1, or all.").arg(mechanicNames.all().join(", ")),
             "NAMES"},
            {"mask", Text::tr("Fill the dark part of this picture."), "PICTURE"},
            {"contest", Text::tr("Make a maze under the rules of micromouse contests.")},
            {"trap", Text::tr("Make that one which leads a plain flood fill far astray.")},
            {"count", Text::tr("Make N mazes, with rising seeds."), "N"}};
}

Recipe recipeOf(Invocation& call)
{
    Recipe recipe;
    if (!call.has("contest"))
        call.refuseOptions({"trap"}, Text::tr("it goes with --contest"));
    else
        recipe.contest = call.has("trap") ? Contest::Trap : Contest::Legal;
    recipe.algorithm = call.choice("algorithm", algorithmNames, recipe.algorithm);
    recipe.style = call.choice("style", styleNames, recipe.style);
    recipe.braidPercent = call.number("braid", 0, 100, 0);
    if (call.has("tiles"))
        recipe.mechanics = mechanicsNamed(call.text("tiles"));
    if (call.has("difficulty") || call.has("tiles")) {
        recipe.puzzle = call.choice("difficulty", difficultyNames, Difficulty::Easy);
        recipe.rooms = roomsFor(*recipe.puzzle, recipe.mechanics);
    }
    if (call.has("size")) {
        const auto match = QRegularExpression(R"(^(\d{1,15})[xX×](\d{1,15})$)").match(call.text("size"));
        if (!match.hasMatch())
            throw Error(Text::tr("--size must be like 20x15, not %1").arg(quoted(call.text("size"))));
        checkGridSize(match.captured(1).toLongLong(), match.captured(2).toLongLong());
        recipe.rooms = {match.captured(1).toInt(), match.captured(2).toInt()};
    }
    if (call.has("contest")) {
        call.refuseOptions({"algorithm", "style", "braid", "difficulty", "tiles", "mask"},
                           Text::tr("the rules of the contest settle that"));
        if (recipe.rooms != contestSize)
            throw Error(Text::tr("a contest maze has 16x16 cells, not %1").arg(call.text("size")));
    }

    bool isNumber = true;
    recipe.seed =
        call.has("seed") ? call.text("seed").toULongLong(&isNumber) : QRandomGenerator::global()->bounded(1'000'000);
    if (!isNumber)
        throw Error(
            Text::tr("--seed must be a whole number from 0 to 2^64 - 1, not %1").arg(quoted(call.text("seed"))));
    if (call.has("mask")) {
        call.protectInputs({call.text("mask")});
        const QImage picture = readPicture(call.text("mask"));
        if (!call.has("size"))
            recipe.rooms = roomsInProportion(recipe, picture.size());
        recipe.mask = maskOf(picture, recipe.rooms);
    }
    return recipe;
}

Subcommand generateCommand()
{
    return {"generate",
            "-o FILE",
            Text::tr("Make a maze or a puzzle."),
            "--algorithm wilson --size 20x15 --seed 7 -o maze.mwlevel",
            levelOptions(recipeOptions() +
                         QList<QCommandLineOption>{
                             {{"o", "output"},
                              Text::tr("Its ending names the format. A batch is a .mwpack, or FILE-SEED files."),
                              "FILE"},
                             allowLossOption(),
                             forceOption()}),
            generateLevels};
}

} // namespace mw::cli
