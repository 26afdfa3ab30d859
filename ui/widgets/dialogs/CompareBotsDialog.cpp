#include "core/protocol/Mouse.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/bots/Comparison.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Prompts.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QSpinBox>
#include <QThread>

namespace mw {
namespace {

/// A file or a level that cannot be played is noted, and stops no other.
Comparison compare(const QList<BotSetup>& bots, const QString& folder, const TrialLimits& limits, const Task& task)
{
    Comparison comparison;
    for (const QString& file : mazeFilesIn(folder)) {
        const auto add = [&] {
            const Imported imported = importFile(file);
            for (const Level& level : imported.pack.levels) {
                const QString name = QFileInfo(file).fileName() +
                                     (imported.kind == FileKind::Pack ? " (" + level.name + ')' : QString());
                if (const auto unfit = failureOf([&] { within(name, [&] { requireMouseMaze(level); }); }))
                    comparison.notes.append(*unfit);
                else
                    comparison.rows.append({name, level.withOnlyMaze(0)});
            }
        };
        if (const auto failure = task.stopped() ? std::nullopt : failureOf(add))
            comparison.notes.append(*failure);
    }
    if (comparison.rows.isEmpty())
        throw Error(comparison.notes.value(0));
    for (const BotSetup& bot : bots) {
        buildBot(bot, task);
        comparison.bots.append(bot.name);
    }
    runComparison(comparison, bots, limits, QThread::idealThreadCount(), task);
    return comparison;
}

} // namespace

std::optional<Comparison> compareBotsDialog(QWidget* parent)
{
    FormDialog dialog(parent, Text::tr("Compare Bots"), Text::tr("Compare"));
    dialog.add({},
               plainLabel(Text::tr("Add your bots, and choose a folder of mazes. Each bot that you tick runs on each "
                                   "maze. A bot runs with your rights, so choose only those that you trust.")));
    auto* list = dialog.add(Text::tr("&Bots"), new QListWidget);
    auto* folder = dialog.add(Text::tr("&Mazes"), new QLineEdit(QSettings().value("compare/folder").toString()));
    QSpinBox* commands = dialog.add(Text::tr("Most moves and &turns"), spinBox(1, 10'000'000, 10'000));
    const QCheckBox* stops = dialog.add({}, new QCheckBox(Text::tr("&Stop each bot when it first reaches the goal")));
    folder->setPlaceholderText(Text::tr("A folder"));
    folder->setMinimumWidth(380);
    list->setMaximumHeight(dialog.fontMetrics().height() * 9);

    QList<BotSetup> bots;
    const auto chosen = [&] {
        QList<BotSetup> ticked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                ticked.append(bots[row]);
        }
        return ticked;
    };
    const auto update = [&] { dialog.setAcceptable(!chosen().isEmpty() && !folder->text().isEmpty()); };
    const auto offer = [&](const BotSetup& bot, bool isTicked) {
        if (!bots.contains(bot)) {
            bots.append(bot);
            list->addItem(bot.name);
        }
        QListWidgetItem* item = list->item(static_cast<int>(bots.indexOf(bot)));
        item->setToolTip(plainToolTip(bot.command + '\n' + QDir::toNativeSeparators(bot.folder)));
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    };
    for (const BotSetup& bot : BotSetup::remembered())
        offer(bot, bots.size() < 2);
    QObject::connect(list, &QListWidget::itemChanged, &dialog, update);
    QObject::connect(folder, &QLineEdit::textChanged, &dialog, update);
    dialog.addButton(Text::tr("&Add a Bot…"), [&] {
        if (const QString path = askOpenPath(&dialog, Text::tr("Choose a Script or Program")); !path.isEmpty())
            offer(BotSetup::suggestedFor(path), true);
    });
    dialog.addButton(Text::tr("Choose the &Folder…"), [&] {
        if (const QString path = askFolder(&dialog, Text::tr("Choose a Folder of Mazes")); !path.isEmpty())
            folder->setText(QDir::toNativeSeparators(path));
    });
    update();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    QSettings().setValue("compare/folder", folder->text());
    QList<BotSetup> others = BotSetup::remembered();
    others.removeIf([ticked = chosen()](const BotSetup& bot) { return ticked.contains(bot); });
    BotSetup::remember(chosen() + others);
    const TrialLimits limits{.untilGoal = stops->isChecked(), .commands = commands->value(), .keepsRun = true};
    return await(parent, Text::tr("Running the bots…"),
                 [ticked = chosen(), path = folder->text(), limits](const Task& task) {
                     return compare(ticked, path, limits, task);
                 });
}

} // namespace mw
