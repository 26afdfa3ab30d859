#include "ui/model/document/BuiltIn.h"
#include "ui/model/document/PackEditing.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/MainWindow.h"
#include "ui/widgets/window/Menus.h"

#include <QCheckBox>
#include <QCollator>
#include <QFileInfo>
#include <QLineEdit>
#include <QLocale>

namespace mw {

namespace {

struct ChosenLevels {
    QList<Level> levels;
    QStringList notes;
};

/// In the order of their names, with 2 before 10. A file that cannot be read is reported, and stops no other.
ChosenLevels askForLevels(MainWindow& window, const QString& caption)
{
    QStringList paths = askOpenPaths(&window, caption);
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(paths, collator);
    ChosenLevels chosen;
    for (const QString& path : std::as_const(paths)) {
        std::optional<Imported> imported = window.workspace().read(path);
        if (!imported)
            continue;
        const QString name = QFileInfo(path).fileName();
        if (std::ranges::any_of(imported->pack.levels, &Level::isStudentCopy)) {
            chosen.notes.append(Text::tr("%1 is a student's copy, and was left out.").arg(name));
            continue;
        }
        if (imported->kind != FileKind::Pack) {
            imported->pack.levels.front().name = QFileInfo(path).completeBaseName();
            imported->pack.levels.front().nameFollowsTitle = true;
        }
        chosen.levels += imported->pack.levels;
        for (const QString& note : std::as_const(imported->notes))
            chosen.notes.append(name + ": " + note);
    }
    return chosen;
}

void sayNotes(MainWindow& window, const ChosenLevels& chosen)
{
    if (!chosen.notes.isEmpty())
        window.tab().banner().say(chosen.notes.join(' '));
}

void addNewPackActions(MainWindow& window, QMenu* menu)
{
    const auto open = [&window](Pack pack) {
        window.workspace().add(std::make_unique<Document>(Imported{std::move(pack), FileKind::Pack}), Mode::Edit);
    };
    Actions& actions = window.actionTable();
    actions
        .add(menu, Actions::Always, "class.newPack", Text::tr("From This &Level"), {},
             [&window, open] { open(packOf({window.document().level()})); })
        .when([&window] { return window.tab().mayEdit(); });
    actions.add(menu, Actions::Always, "pack.new", Text::tr("&Empty"), {}, [open] { open(packOf({blankLevel()})); });
    actions.add(menu, Actions::Always, "pack.fromFiles", Text::tr("From &Files…"), {}, [&window, open] {
        const ChosenLevels chosen = askForLevels(window, Text::tr("Choose the Levels of the Pack"));
        if (!chosen.levels.isEmpty()) {
            open(packOf(chosen.levels));
            window.document().history().resetClean();
        }
        sayNotes(window, chosen);
    });
    actions.add(menu, Actions::Always, "class.campaign", Text::tr("From the &Course"), {},
                [open] { open(campaign()); });
}

void addEditPackActions(MainWindow& window, QMenu* menu)
{
    const auto add = [&](const QString& id, const QString& name, const std::function<void(Document&)>& run,
                         const std::function<bool(const Document&)>& possible = {}) {
        window.actionTable()
            .add(menu, Actions::InEdit, "pack." + id, name, {}, [&window, run] { run(window.document()); })
            .when([&window, possible] {
                return window.document().isPack() && (!possible || possible(window.document()));
            });
    };
    add("add", Text::tr("&Add a Level"),
        [](Document& document) { insertLevels(document, {blankLevel()}, Text::tr("Add a level")); });
    add("import", Text::tr("Add &Files…"), [&window](Document& document) {
        const ChosenLevels chosen = askForLevels(window, Text::tr("Add to the Pack"));
        insertLevels(document, chosen.levels,
                     Text::tr("Add %n level(s)", nullptr, static_cast<int>(chosen.levels.size())));
        sayNotes(window, chosen);
    });
    add("duplicate", Text::tr("&Duplicate the Level"),
        [](Document& document) { insertLevels(document, {document.level()}, Text::tr("Duplicate a level")); });
    add("remove", Text::tr("&Remove the Level"), removeLevel, canRemoveLevel);
    add(
        "moveUp", Text::tr("Move the Level &Up"), [](Document& document) { moveLevel(document, -1); },
        [](const Document& document) { return canMoveLevel(document, -1); });
    add(
        "moveDown", Text::tr("Move the Level Do&wn"), [](Document& document) { moveLevel(document, 1); },
        [](const Document& document) { return canMoveLevel(document, 1); });
    add("chapter", Text::tr("Name This &Chapter…"), [&window](Document& document) {
        FormDialog dialog(&window, Text::tr("Chapter"), Text::tr("OK"));
        const auto* title = dialog.add(Text::tr("&Name"), new QLineEdit(document.level().teaching.chapter));
        const auto* splits = dialog.add({}, new QCheckBox(Text::tr("&Begin a new chapter at this level")));
        if (dialog.exec() == QDialog::Accepted)
            nameChapter(document, title->text().trimmed(), splits->isChecked());
    });
    add("title", Text::tr("Pack &Title…"), [&window](Document& document) {
        const Pack& pack = document.pack();
        FormDialog dialog(&window, Text::tr("Pack"), Text::tr("OK"));
        const auto* title = dialog.add(Text::tr("&Title"), new QLineEdit(pack.title));
        const auto* author = dialog.add(Text::tr("&Author"), new QLineEdit(pack.author));
        if (dialog.exec() == QDialog::Accepted)
            retitlePack(document, title->text(), author->text());
    });
}

} // namespace

void addNewPackMenu(MainWindow& window, QMenu* parent)
{
    addNewPackActions(window, parent->addMenu(Text::tr("New Pac&k")));
}

void addEditPackMenu(MainWindow& window, QMenu* parent)
{
    QMenu* editing = parent->addMenu(Text::tr("&Edit the Pack"));
    window.actionTable().keepToMode(editing, Mode::Edit);
    addEditPackActions(window, editing);
    window.actionTable()
        .add(parent, Actions::Always, "class.check", Text::tr("Check All &Levels…"), {},
             [&window] {
                 if (const auto position = checkAllDialog(&window, window.document().pack()))
                     window.document().show(*position);
             })
        .when([&window] { return window.document().isPack() && window.tab().mayEdit(); });
}

} // namespace mw
