#include "ui/drawing/sheets/Worksheet.h"

#include "core/base/Files.h"
#include "core/base/Parallel.h"
#include "core/language/Parser.h"
#include "core/language/Run.h"
#include "core/language/Trail.h"
#include "core/play/Game.h"
#include "core/smallest/Smallest.h"
#include "core/solver/Solver.h"
#include "ui/drawing/sheets/SheetPage.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/jobs/TimeLimit.h"

#include <QPainter>
#include <QPdfWriter>
#include <Qt>

namespace mw {
namespace {

/// With `moveRight 3` for three of a kind, where the level allows it.
Program shortened(const QList<Command>& route, const Level& level)
{
    Program program;
    for (const Command command : route) {
        if (!program.isEmpty() && program.back().command == command && level.controls.has(Control::Repeat))
            program.back().count = std::max(program.back().count, 1) + 1;
        else
            program.append(Line::of(command));
    }
    return program;
}

Worksheet::Exercise exerciseOf(const Level& level, const Task& task)
{
    Worksheet::Exercise exercise{level};
    Program program;
    if (level.isPrediction()) {
        program = starterOf(level);
        exercise.routes.append(traceProgram(Game(level).world(), Machine(program), 20'000).way);
    } else if (level.maxBlocks && draftReason(level).isEmpty()) {
        failureOf([&] { program = parseProgram(level.solution, level); });
        if (runProgram(level, program, task).outcome != Outcome::Won || countBlocks(program) > *level.maxBlocks)
            program = findSmallestProgram(level, limitedTo(limits::searchTime, task), level.maxBlocks)
                          .program.value_or(Program());
        if (countBlocks(program) > *level.maxBlocks)
            program.clear();
        for (int maze = 0; maze < level.playedMazes(); ++maze)
            exercise.routes.append(traceProgram(World(level, maze), Machine(program), 20'000).way);
    } else {
        const Solution solution = solve(level, limitedTo(limits::searchTime, task));
        program = shortened(solution.commands, level);
        exercise.routes.append(traceCommands(World(level), solution.commands).way);
    }
    exercise.starter = printProgram(starterOf(level)).split('\n', Qt::SkipEmptyParts);
    exercise.lines = static_cast<int>(std::max(program.size(), exercise.starter.size()));
    const QString none = level.maxBlocks ? Text::tr("No solution within the block limit was found.")
                                         : Text::tr("No solution was found.");
    exercise.answer = program.isEmpty() ? QStringList{none} : printProgram(program).split('\n', Qt::SkipEmptyParts);
    return exercise;
}

} // namespace

Worksheet::Worksheet(const QList<Level>& levels, SheetOptions options, const Task& task) : m_options(std::move(options))
{
    std::atomic<int> done = 0;
    m_exercises = mapInParallel(levels, [&](const Level& level) {
        task.progress(static_cast<int>(done++ * 100 / levels.size()));
        return exerciseOf(level, {task.stopped});
    });
    for (int number = 0; Exercise & exercise : m_exercises)
        exercise.number = ++number;
}

QList<int> Worksheet::pageNumbers(const QPageRanges& ranges) const
{
    QList<int> numbers;
    for (int number = 1; number <= exercisePages() * (m_options.answers ? 2 : 1); ++number) {
        if (ranges.isEmpty() || ranges.contains(number))
            numbers.append(number);
    }
    return numbers;
}

int Worksheet::exercisePages() const
{
    return (static_cast<int>(m_exercises.size()) + m_options.perPage - 1) / m_options.perPage;
}

void Worksheet::print(QPagedPaintDevice& device, const QList<int>& pages) const
{
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(Text::tr("the printer cannot be reached"));
    const QSizeF page = device.pageLayout().paintRectPoints().size();
    for (qsizetype index = 0; index < pages.size(); ++index) {
        if (index > 0)
            device.newPage();
        const int first = (pages[index] - 1) % exercisePages() * m_options.perPage;
        const bool answers = pages[index] > exercisePages();
        painter.setWorldTransform(QTransform::fromScale(device.width() / page.width(), device.width() / page.width()));
        drawSheetPage(painter, page, m_exercises.mid(first, m_options.perPage), m_options, answers, pages[index]);
    }
}

void Worksheet::writePdf(const QString& path, const QPageLayout& layout, const QList<int>& pages) const
{
    writeFile(path, [&](QIODevice& out) {
        QPdfWriter pdf(&out);
        pdf.setTitle(m_options.title);
        pdf.setPageLayout(layout);
        print(pdf, pages);
    });
}

} // namespace mw
