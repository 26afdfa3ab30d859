#include "core/base/Files.h"
#include "core/language/ProgramFile.h"
#include "core/play/Stars.h"
#include "core/solver/Solver.h"
#include "core/teaching/Grading.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/jobs/TimeLimit.h"

#include <QHeaderView>
#include <QTableWidget>

namespace mw {
namespace {

QString failureWord(const Grade& grade)
{
    if (!grade.run)
        return grade.file.isEmpty() ? Text::tr("missing") : Text::tr("error");
    if (grade.run->outcome == Outcome::Endless)
        return Text::tr("endless");
    return grade.run->outcome == Outcome::Fell ? Text::tr("fell") : Text::tr("no win");
}

/// The student's program, run at a pace that can be followed.
Recording attemptOf(const Level& level, const Grade& grade)
{
    constexpr int mostTicks = 400;
    Recording recording{level, readProgramFile(grade.file, level)};
    const int steps = prepareRun(Game(level, recording.queue), {Move::Kind::Run})->run->length();
    const int shown = grade.run->outcome == Outcome::Endless ? std::min(steps, mostTicks) : steps;
    recording.moves.append({Move::Kind::Run});
    for (int step = 0; step < shown;) {
        step = std::min(step + std::max(shown / mostTicks, 1), shown);
        recording.moves.append(
            {.kind = Move::Kind::Seek, .number = step, .tick = recording.lastTick() + ticksPerSecond / 6});
    }
    recording.moves.append({.kind = Move::Kind::End, .tick = recording.lastTick() + ticksPerSecond});
    PlaySession session;
    playRecording(session, recording);
    recording.ending = session.ending();
    return recording;
}

} // namespace

void markingDialog(QWidget* parent, const QList<Level>& levels, const std::function<void(const Recording&)>& replay)
{
    const QString folder = askFolder(parent, Text::tr("Choose the Folder That Holds a Folder for Each Student"));
    const auto graded = folder.isEmpty() ? std::nullopt : await(parent, Text::tr("Marking…"), [=](const Task& task) {
        return gradeFolder(
            levels, folder,
            [&](const Level& level) { return solve(level, limitedTo(limits::searchTime, {task.stopped})).par(); },
            task);
    });
    if (!graded)
        return;
    const Marks& marks = *graded;
    auto* dialog = new FormDialog(parent, Text::tr("Marks"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* table =
        dialog->add({}, new QTableWidget(static_cast<int>(marks.students.size()), static_cast<int>(levels.size())));
    QLabel* note = dialog->add(
        {},
        plainLabel((QStringList{Text::tr("Click a mark to replay that attempt.")} + marks.notes.mid(0, 4)).join('\n')));
    table->setAccessibleName(Text::tr("Marks"));
    table->setMinimumSize(620, 300);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setVerticalHeaderLabels(marks.students);
    for (int column = 0; column < levels.size(); ++column)
        table->setHorizontalHeaderItem(column, new QTableWidgetItem(levels[column].name));
    for (int index = 0; const Grade& grade : marks.grades) {
        auto* item = new QTableWidgetItem(grade.stars > 0 ? starText(grade.stars) : failureWord(grade));
        item->setToolTip(plainToolTip(grade.message));
        item->setTextAlignment(Qt::AlignCenter);
        table->setItem(index++ / table->columnCount(), grade.level, item);
    }
    table->resizeColumnsToContents();
    const auto show = [=](const QModelIndex& index) {
        const Grade& grade = marks.grades[index.row() * table->columnCount() + index.column()];
        note->setText(
            grade.student + ": " +
            (grade.message.isEmpty() ? Text::tr("won in %n command(s)", nullptr, grade.run->commands) : grade.message));
        if (const auto recording =
                grade.run ? await(dialog, Text::tr("Opening…"),
                                  [level = levels[grade.level], grade](const Task&) { return attemptOf(level, grade); })
                          : std::nullopt)
            replay(*recording);
    };
    QObject::connect(table, &QTableWidget::clicked, dialog, show);
    dialog->addButton(Text::tr("&Replay"), [=] {
        if (table->currentIndex().isValid())
            show(table->currentIndex());
    });
    dialog->addButton(Text::tr("&Save as CSV…"), [=] {
        if (const QString path = askSavePath(dialog, Text::tr("Save Marks"), Text::tr("marks") + ".csv",
                                             {Text::tr("Spreadsheet (*.csv)")});
            !path.isEmpty())
            attempt(dialog, [&] { writeFile(path, marks.toCsv()); });
    });
    dialog->show();
}

} // namespace mw
