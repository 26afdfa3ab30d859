#include "core/base/Files.h"
#include "core/formats/LevelFile.h"
#include "core/solver/Solver.h"
#include "core/teaching/Grading.h"
#include "core/teaching/ProgramExport.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/model/document/PackEditing.h"
#include "ui/model/jobs/TimeLimit.h"
#include "ui/model/profile/Wins.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

#include <QDir>
#include <QLineEdit>

namespace mw {
namespace {

void addPackActions(MainWindow& window, QMenu* menu)
{
    const auto add = [&](const QString& id, const QString& name, const std::function<void(Document&)>& run,
                         const std::function<bool(const Document&)>& possible = {}) {
        window.commands()
            .add(menu, Actions::InEdit, "pack." + id, name, {}, [&window, run] { run(window.document()); })
            .when([&window, possible] {
                return window.document().isPack() && (!possible || possible(window.document()));
            });
    };
    add("add", Text::tr("&Add a Level"),
        [](Document& document) { insertLevels(document, {blankLevel()}, Text::tr("Add a level")); });
    add("import", Text::tr("Add from a &File…"), [&window](Document& document) {
        const QString path = askOpenPath(&window, Text::tr("Add to the Pack"));
        auto imported = path.isEmpty() ? std::nullopt : window.workspace().read(path);
        if (!imported)
            return;
        if (imported->kind != FileKind::Pack)
            imported->pack.levels.front().name = QFileInfo(path).completeBaseName();
        insertLevels(document, imported->pack.levels, Text::tr("Add %1").arg(QFileInfo(path).fileName()));
        if (!imported->notes.isEmpty())
            window.tab().banner().say(imported->notes.join(' '));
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
    add("title", Text::tr("Pack &Title…"), [&window](Document& document) {
        const Pack& pack = document.pack();
        FormDialog dialog(&window, Text::tr("Pack"), Text::tr("OK"));
        const auto* title = dialog.add(Text::tr("&Title"), new QLineEdit(pack.title));
        const auto* author = dialog.add(Text::tr("&Author"), new QLineEdit(pack.author));
        if (dialog.exec() == QDialog::Accepted)
            retitlePack(document, title->text(), author->text());
    });
}

void markClass(MainWindow& window)
{
    const QString folder = askFolder(&window, Text::tr("Choose the Folder That Holds a Folder for Each Student"));
    const auto mark = [folder, levels = window.tab().levelSet().levels](const Task& task) {
        const auto parOf = [&](const Level& level) {
            return solve(level, limitedTo(limits::searchTime, {task.stopped}));
        };
        return gradeFolder(levels, folder, parOf, task);
    };
    if (const auto marks = folder.isEmpty() ? std::nullopt : await(&window, Text::tr("Marking…"), mark))
        window.docks().showOnce("marks", Text::tr("Marks"), makeMarksPanel(*marks, window.workspace()));
}

void choosePlayer(MainWindow& window)
{
    FormDialog dialog(&window, Text::tr("Player"), Text::tr("Play"));
    dialog.add({}, plainLabel(Text::tr(
                       "Each player has their own stars, programs and macros. Pick your name, or type a new one.")));
    QComboBox* name = dialog.add(Text::tr("&Name"), comboBox(Profile::players()));
    name->setEditable(true);
    name->setCompleter(nullptr);
    name->setCurrentText(window.profile().player());
    name->setFocus();
    name->lineEdit()->selectAll();
    if (dialog.exec() == QDialog::Accepted && !name->currentText().trimmed().isEmpty())
        window.profile().setPlayer(name->currentText());
}

/// False for Cancel.
bool renamePlayer(MainWindow& window, const QString& explanation)
{
    Profile& profile = window.profile();
    FormDialog dialog(&window, Text::tr("Your Name"), Text::tr("OK"));
    dialog.add({}, plainLabel(explanation));
    auto* name = dialog.add(Text::tr("&Name"), new QLineEdit(profile.hasOwnName() ? profile.player() : QString()));
    name->selectAll();
    dialog.setAcceptable(profile.hasOwnName());
    QObject::connect(name, &QLineEdit::textChanged, &dialog,
                     [&](const QString& text) { dialog.setAcceptable(!text.trimmed().isEmpty()); });
    while (dialog.exec() == QDialog::Accepted) {
        if (attempt(&window, [&] { profile.rename(name->text()); }))
            return true;
    }
    return false;
}

void exportMyPrograms(MainWindow& window)
{
    Profile& profile = window.profile();
    if (!profile.hasOwnName() &&
        !renamePlayer(window, Text::tr("Your programs are handed in under your name. What is it?")))
        return;
    const QString parent = askFolder(&window, Text::tr("Where Your Folder of Programs Goes"));
    if (parent.isEmpty())
        return;
    profile.gatherWork();
    const auto write = [parent, name = profile.player(), levelSet = window.tab().levelSet()](const Progress& progress) {
        followEdits(progress, levelSet);
        return exportPrograms(progress, levelSet.levels, parent, name);
    };
    profile.withProgress(
        &window.workspace(), write, [&window, name = profile.player()](const ExportedPrograms& exported) {
            QString text = Text::tr("%n program(s) written to %1", nullptr, exported.count)
                               .arg(QDir::toNativeSeparators(exported.folder));
            if (exported.count == 0)
                text = Text::tr("You have no programs for these levels yet, so nothing was written.");
            else if (QFileInfo(exported.folder).fileName() != name)
                text = Text::tr("The folder %1 holds other work, and was left alone.").arg(name) + ' ' + text;
            window.tab().banner().say(text);
        });
}

} // namespace

void addClassMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Class"));
    const auto add = [&](const QString& id, const QString& name, const std::function<void()>& run) -> Actions::Entry& {
        return window.commands().add(menu, Actions::Always, "class." + id, name, {}, run);
    };
    const auto newPack = [&window](Pack pack) {
        window.workspace().add(std::make_unique<Document>(Imported{std::move(pack), FileKind::Pack}), Mode::Edit);
    };
    add("player", Text::tr("Change &Player…"), [&window] { choosePlayer(window); });
    add("rename", Text::tr("&Rename Player…"), [&window] {
        renamePlayer(window, Text::tr("Your stars, programs and macros stay yours under the new name."));
    });
    add("export", Text::tr("&Export My Programs…"), [&window] { exportMyPrograms(window); });
    menu->addSeparator();
    add("newPack", Text::tr("&New Pack from This Level"),
        [&window, newPack] { newPack(packOf(window.document().level())); });
    add("campaign", Text::tr("New Pack from the &Campaign"), [newPack] { newPack(campaign()); });
    addPackActions(window, menu->addMenu(Text::tr("E&dit the Pack")));
    add("check", Text::tr("Check &All Levels…"), [&window] {
        if (const auto position = checkAllDialog(&window, window.document().pack()))
            window.document().show(*position);
    }).when([&window] { return window.document().isPack(); });
    add("studentCopy", Text::tr("Export a &Student's Copy…"), [&window] {
        const Document& document = window.document();
        const QString path = askSavePath(
            &window, Text::tr("Export without Solutions"),
            Text::tr("%1-students").arg(QFileInfo(safeFileName(document.name())).completeBaseName()) + ".mwpack",
            {Text::tr("Pack (*.mwpack)")});
        if (isSameFile(path, document.path()))
            throw Error(Text::tr("The copy needs a name of its own: this would remove your solutions."));
        window.workspace().refuseOpenFile(path);
        if (!path.isEmpty() && awaitWriting(&window, [path, pack = document.pack()] {
                writeFile(path, writePack(studentCopy(pack, usualStudentAids)));
            }))
            window.tab().banner().say(Text::tr("The copy without solutions is %1").arg(QDir::toNativeSeparators(path)));
    }).when([&window] { return window.document().isPack(); });
    add("mark", Text::tr("&Mark a Class…"), [&window] { markClass(window); });
}

} // namespace mw
