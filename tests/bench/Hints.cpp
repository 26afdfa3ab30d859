#include "core/repair/RepairSearch.h"
#include "tests/bench/Bench.h"
#include "tests/support/Slips.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QRandomGenerator>

namespace mw::bench {
namespace {

constexpr int programsTimed = 100;

/// Two slips can be one edit from a win. Such a program is not timed as one that is two away.
void timeRepairs(const QString& levels, const std::function<Level()>& makeLevel, int slips, Random& random)
{
    std::vector<double> times;
    int unrepaired = 0;
    while (times.size() < programsTimed) {
        const std::optional<test::Exercise> exercise = test::withSlips(makeLevel(), slips, random);
        if (!exercise)
            continue;
        std::optional<Repair> repair;
        const double time = timed(
            [&] { repair = findRepair(exercise->level, exercise->program, limitedTo(std::chrono::seconds(3))); }, 1);
        if (repair && repair->edits < slips)
            continue;
        const bool isFound = repair && repair->edits == slips;
        unrepaired += isFound ? 0 : 1;
        times.push_back(isFound ? time : 3000);
    }
    std::ranges::sort(times);
    report(QString("Repair of %1, %2, nine in ten").arg(slips == 1 ? "one edit" : "two edits", levels),
           times[programsTimed * 9 / 10 - 1], "ms", slips == 1 ? 100 : 2000,
           QString("median: %1 ms; %2 of %3 not found in 3 s")
               .arg(figure(times[programsTimed / 2]))
               .arg(unrepaired)
               .arg(programsTimed));
}

} // namespace

void hints()
{
    Random random(QRandomGenerator::global()->generate());
    QList<Level> course = campaign().levels;
    course.removeIf([](const Level& level) { return level.isPrediction() || level.solution.isEmpty(); });
    for (const int slips : {1, 2}) {
        timeRepairs(
            "new mazes", [&] { return test::solvedMaze(random); }, slips, random);
        timeRepairs(
            "the course", [&] { return random.pick(course); }, slips, random);
    }
}

} // namespace mw::bench
