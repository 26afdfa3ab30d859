#include "core/check/Check.h"
#include "core/check/Playtest.h"
#include "ui/model/jobs/TimeLimit.h"
#include "ui/widgets/common/RoughRuler.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QListWidget>

namespace mw {
namespace {

struct PackReport {
    QList<std::pair<QString, PackPosition>> lines;
    std::optional<int> firstProblem; ///< Among the lines.
    int faultyLevels = 0;
};

PackReport checkEach(const QList<Level>& levels, const Task& task)
{
    PackReport all;
    for (int index = 0; index < levels.size() && !task.stopped(); ++index) {
        const Task limited = limitedTo(limits::searchTime, {task.stopped});
        const CheckReport report = checkLevel(levels[index], limited);
        const QString name = QString("%1. %2: ").arg(QString::number(index + 1), levels[index].caption().simplified());
        all.faultyLevels += report.hasProblems() ? 1 : 0;
        if (!report.hasProblems() && report.solution.par())
            all.lines.append({"✔ " + name + Text::tr("par %1").arg(*report.solution.par()), {index}});
        for (const Finding& finding : report.findings + playtest(levels[index], 0, report.solution, limited).remarks) {
            if (!finding.isRemark() && !all.firstProblem)
                all.firstProblem = static_cast<int>(all.lines.size());
            all.lines.append({(finding.isRemark() ? "• " : "✘ ") + name + finding.message, {index, finding.maze}});
        }
        task.progress(static_cast<int>(index * 100 / levels.size()));
    }
    return all;
}

} // namespace

std::optional<PackPosition> checkAllDialog(QWidget* parent, const Pack& pack)
{
    const auto report = await(parent, Text::tr("Checking…"),
                              [levels = pack.levels](const Task& task) { return checkEach(levels, task); });
    if (!report)
        return std::nullopt;
    FormDialog dialog(parent, Text::tr("Check All Levels"), Text::tr("Go to the Level"));
    dialog.add({}, plainLabel(report->faultyLevels == 0
                                  ? Text::tr("No level has a problem.")
                                  : Text::tr("Problems were found in %n level(s). Each is marked with ✘.", nullptr,
                                             report->faultyLevels)));
    auto* list = dialog.add({}, new QListWidget);
    list->setAccessibleName(Text::tr("Findings"));
    list->setMinimumSize(560, 340);
    // Without a size, each line would be laid out before the dialog could open.
    RoughRuler ruler(list->fontMetrics());
    for (const auto& [text, position] : report->lines)
        (new QListWidgetItem(text, list))
            ->setSizeHint({ruler.widthOf(text) * 11 / 10, list->fontMetrics().height() + 4});
    list->setCurrentRow(report->firstProblem.value_or(0));
    QObject::connect(list, &QListWidget::activated, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? std::optional(report->lines.value(list->currentRow()).second)
                                              : std::nullopt;
}

} // namespace mw
