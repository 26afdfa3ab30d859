#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/formats/Ends.h"
#include "core/formats/LevelFile.h"
#include "core/generate/Series.h"

#include <QFileInfo>

namespace mw::cli {
namespace {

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
    const PictureOptions options = pictureOptionsOf(call, output.suffix().toLower());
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
        writeLevelAs(call, level, file, options);
        call.report(
            {file},
            {{"seed", QString::number(seed)}, {"width", level.grid().width()}, {"height", level.grid().height()}},
            level.title);
    });
    return Exit::Yes;
}

} // namespace

Subcommand generateCommand()
{
    return {"generate",
            "-o FILE",
            Text::tr("Make a maze or a puzzle."),
            "--algorithm wilson --size 20x15 --seed 7 -o maze.mwlevel",
            levelOptions(recipeOptions() + pictureOptions() +
                         QList<QCommandLineOption>{
                             {{"o", "output"},
                              Text::tr("Its ending names the format. A batch is a .mwpack, or FILE-SEED files."),
                              "FILE"},
                             allowLossOption(),
                             forceOption()}),
            generateLevels};
}

} // namespace mw::cli
