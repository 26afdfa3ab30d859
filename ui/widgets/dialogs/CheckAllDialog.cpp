#include "core/check/Check.h"
#include "core/check/Playtest.h"
#include "ui/model/jobs/TimeLimit.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QListWidget>

namespace mw {

std::optional<PackPosition> checkAllDialog(QWidget* parent, const Pack& pack)
{
    const auto lines = await(parent, Text::tr("Checking…"), [levels = pack.levels](const Task& task) {
        QList<std::pair<QString, PackPosition>> found;
        for (int index = 0; index < levels.size() && !task.stopped(); ++index) {
            const Task limited = limitedTo(limits::searchTime, {task.stopped});
            const CheckReport report = checkLevel(levels[index], limited);
            const QString name =
                QString("%1. %2: ").arg(QString::number(index + 1), levels[index].caption().simplified());
            if (!report.hasProblems() && report.solution.par())
                found.append({"✔ " + name + Text::tr("par %1").arg(*report.solution.par()), {index}});
            for (const Finding& finding :
                 report.findings + playtest(levels[index], 0, report.solution, limited).remarks)
                found.append({(finding.isRemark() ? "• " : "✘ ") + name + finding.message, {index, finding.maze}});
            task.progress(static_cast<int>(index * 100 / levels.size()));
        }
        return found;
    });
    if (!lines)
        return std::nullopt;
    FormDialog dialog(parent, Text::tr("Check All Levels"), Text::tr("Go to the Level"));
    auto* list = dialog.add({}, new QListWidget);
    list->setAccessibleName(Text::tr("Findings"));
    list->setMinimumSize(560, 340);
    for (const auto& [text, position] : *lines)
        list->addItem(text);
    list->setCurrentRow(0);
    QObject::connect(list, &QListWidget::activated, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? std::optional(lines->value(list->currentRow()).second) : std::nullopt;
}

} // namespace mw
