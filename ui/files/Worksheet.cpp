#include "ui/files/Worksheet.h"

#include "core/base/Files.h"
#include "core/base/Parallel.h"
#include "core/language/Parser.h"
#include "core/play/Run.h"
#include "core/play/Trail.h"
#include "core/smallest/Smallest.h"
#include "core/solver/Solver.h"
#include "ui/files/SheetPage.h"
#include "ui/jobs/Job.h"
#include "ui/jobs/TimeLimit.h"

#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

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
    if (level.maxBlocks && draftReason(level).isEmpty()) {
        failureOf([&] { program = parseProgram(level.solution, level); });
        if (runProgram(level, program, task).outcome != Outcome::Won)
            program = findSmallestProgram(level, limitedTo(limits::searchTime, task)).program.value_or(Program());
        for (int maze = 0; maze < level.playedMazes(); ++maze)
            exercise.routes.append(traceProgram(World(level, maze), Machine(program), 20'000).cells);
    } else {
        const Solution solution = solve(level, limitedTo(limits::searchTime, task));
        program = shortened(solution.commands, level);
        exercise.routes.append(traceCommands(World(level), solution.commands).cells);
    }
    exercise.lines = static_cast<int>(program.size());
    exercise.answer = program.isEmpty() ? QStringList{Text::tr("No solution was found.")}
                                        : printProgram(program).split('\n', Qt::SkipEmptyParts);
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

void Worksheet::print(QPagedPaintDevice& device) const
{
    QPainter painter(&device);
    const QSizeF page = device.pageLayout().paintRectPoints().size();
    int pageNumber = 0;
    for (const bool answers : {false, true}) {
        for (qsizetype first = 0; first < m_exercises.size() && (!answers || m_options.answers);
             first += m_options.perPage) {
            if (pageNumber++ > 0)
                device.newPage();
            painter.setWorldTransform(
                QTransform::fromScale(device.width() / page.width(), device.width() / page.width()));
            drawSheetPage(painter, page, m_exercises.mid(first, m_options.perPage), m_options, answers, pageNumber);
        }
    }
}

void Worksheet::writePdf(const QString& path) const
{
    writeFile(path, [&](QIODevice& out) {
        QPdfWriter pdf(&out);
        pdf.setTitle(m_options.title);
        pdf.setPageLayout(pageLayout());
        print(pdf);
    });
}

QPageSize::PageSizeId localPaper()
{
    const QLocale::Territory territory = QLocale().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada || territory == QLocale::Mexico
               ? QPageSize::Letter
               : QPageSize::A4;
}

} // namespace mw
