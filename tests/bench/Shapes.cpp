#include "core/base/Files.h"
#include "core/formats/LevelFile.h"
#include "tests/bench/Bench.h"

namespace mw::bench {

void shapesAndBooks()
{
    const double yardstick = timeYardstick();
    for (const auto& [shape, size, target] :
         {std::tuple("hex", "316x316", 1.4), {"circle", "180", 1.1}, {"triangle", "450x225", 0.8}})
        report(QString("Generate about 100,000 cells as `.svg`: ") + shape,
               timedShell(QString("cli generate --shape %1 --size %2 -o shape.svg").arg(shape, size)) / yardstick,
               "yardsticks", target);
    writeFile("large.mwlevel", writeLevel(freshMaze({.rooms = {4096, 4096}})));
    for (const QString ending : {"svg", "pdf"}) {
        report(QString("Write 4096×4096 thin walls as `.%1`").arg(ending),
               timedShell("cli convert large.mwlevel large." + ending, 3), "ms", 2000);
        report("Its peak memory", lastPeakMebibytes(), "MiB", 150);
    }
    report("A book of 100 mazes with answers", timedShell("cli book --count 100 -o book.pdf"), "ms", 1000);
    report("The same with mixed shapes and outlines",
           timedShell("cli book --count 100 --shape mixed --outline mixed -o book.pdf"), "ms", 1000);
    report("Generate a maze with a rating of 8", timedShell("cli generate --rating 8 -o rated.mwlevel"), "ms");
    for (const auto& [name, options] : {std::pair("hexagons", "--shape hex --size 316x316"),
                                        {"squares with crossings", "--weave 50 --size 316x316"}}) {
        timedShell(QString("cli generate -o shape.mwlevel ") + options, 1);
        report(QString("Prove par on 100,000 ") + name, timedShell("cli solve shape.mwlevel"), "ms");
        report("Check them", timedShell("cli check shape.mwlevel", 3), "ms");
    }
}

} // namespace mw::bench
