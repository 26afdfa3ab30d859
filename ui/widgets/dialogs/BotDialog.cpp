#include "ui/widgets/dialogs/Dialogs.h"

#include <QLineEdit>
#include <QPushButton>

namespace mw {

std::optional<BotSetup> botDialog(QWidget* parent)
{
    QList<BotSetup> bots = BotSetup::remembered();
    FormDialog dialog(parent, Text::tr("External Bot"), Text::tr("Run"));
    dialog.add({}, plainLabel(Text::tr("An external bot is a program in any language that steers the bot, as it would "
                                       "in the micromouse simulator mms. Help > Manual tells how to write one. It runs "
                                       "with your rights, so choose only one that you trust.")));
    QComboBox* choice = dialog.add(Text::tr("B&ot"), comboBox({}));
    auto* command = dialog.add(Text::tr("&Command"), new QLineEdit);
    auto* build = dialog.add(Text::tr("&Build first"), new QLineEdit);
    auto* folder = dialog.add(Text::tr("In the &folder"), new QLineEdit);
    command->setMinimumWidth(400);
    build->setPlaceholderText(Text::tr("Optional"));
    dialog.setAcceptable(false);
    QObject::connect(command, &QLineEdit::textChanged, &dialog,
                     [&](const QString& text) { dialog.setAcceptable(!text.trimmed().isEmpty()); });
    QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        command->setText(bots.value(index).command);
        build->setText(bots.value(index).build);
        folder->setText(bots.value(index).folder);
    });
    QPushButton* forgetButton = nullptr;
    const auto list = [&] {
        forgetButton->setEnabled(!bots.isEmpty());
        choice->setEnabled(!bots.isEmpty());
        choice->clear();
        choice->setPlaceholderText(bots.isEmpty() ? Text::tr("None yet: pick a file, or type a command") : QString());
        for (const BotSetup& bot : std::as_const(bots))
            choice->addItem(bot.name);
    };
    dialog.addButton(Text::tr("&Pick a File…"), [&] {
        if (const QString path = askOpenPath(&dialog, Text::tr("Choose a Script or Program")); !path.isEmpty()) {
            bots.prepend(BotSetup::suggestedFor(path));
            list();
        }
    });
    const auto forget = [&] {
        if (choice->currentIndex() < 0)
            return;
        // Another window may have added to the list meanwhile.
        QList<BotSetup> stored = BotSetup::remembered();
        stored.removeAll(bots.takeAt(choice->currentIndex()));
        BotSetup::remember(stored);
    };
    forgetButton = dialog.addButton(Text::tr("For&get"), [&] {
        forget();
        list();
    });
    list();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    // Another command is another bot, and the one that was on show stays in the list.
    const bool isListed = choice->currentIndex() >= 0 && bots[choice->currentIndex()].command == command->text();
    if (isListed)
        forget(); // It is remembered anew, as it now stands, when it runs.
    return BotSetup{isListed ? choice->currentText() : command->text(), command->text(), build->text(), folder->text()};
}

} // namespace mw
