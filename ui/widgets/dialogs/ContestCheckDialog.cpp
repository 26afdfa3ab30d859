#include "core/contest/ContestRules.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QLabel>
#include <QListWidget>

namespace mw {

std::optional<QPoint> contestCheckDialog(QWidget* parent, const Level& level)
{
    const QList<ContestBreach> breaches = findContestBreaches(level);
    FormDialog dialog(parent, Text::tr("Contest Rules"));
    dialog.add(
        {}, plainLabel(
                breaches.isEmpty()
                    ? Text::tr("This maze keeps all the rules of micromouse contests.")
                    : Text::tr("This maze breaks the rules of micromouse contests. Choose a line to go to its cell."),
                false));
    std::optional<QPoint> chosen;
    if (!breaches.isEmpty()) {
        auto* list = dialog.add({}, new QListWidget);
        list->setAccessibleName(dialog.windowTitle());
        for (const ContestBreach& breach : breaches)
            list->addItem(breach.message);
        const auto choose = [&](const QModelIndex& index) {
            chosen = breaches[index.row()].cell;
            if (chosen)
                dialog.accept();
        };
        QObject::connect(list, &QListWidget::clicked, &dialog, choose);
        QObject::connect(list, &QListWidget::activated, &dialog, choose);
    }
    dialog.exec();
    return chosen;
}

} // namespace mw
