#include "core/base/Files.h"
#include "core/formats/LevelFile.h"
#include "core/solver/Solver.h"
#include "core/teaching/Grading.h"
#include "core/teaching/ProgramExport.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/model/jobs/TimeLimit.h"
#include "ui/model/profile/Wins.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

#include <QDir>
#include <QLineEdit>

namespace mw {
namespace {

void insertLevels(Document& document, const QList<Level>& levels, const QString& step)
{
    Pack pack = document.pack();
    if (pack.levels.size() + levels.size() > limits::levelsInPack)
        throw Error(Text::tr("A pack holds at most %1 levels.").arg(limits::levelsInPack));
    int at = document.position().level;
    for (Level level : levels) {
        level.name = pack.freeName(level.name.isEmpty() ? level.title : level.name);
        pack.levels.insert(++at, level);
    }
    document.changePack(pack, {at}, step);
}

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
    add(
        "remove", Text::tr("&Remove the Level"),
        [](Document& document) {
            Pack pack = document.pack();
            pack.levels.removeAt(document.position().level);
            document.changePack(pack, {std::max(document.position().level - 1, 0)}, Text::tr("Remove a level"));
        },
        [](const Document& document) { return document.pack().levels.size() > 1; });
    for (const int step : {-1, 1}) {
        add(
            step < 0 ? "moveUp" : "moveDown",
            step < 0 ? Text::tr("Move the Level &Up") : Text::tr("Move the Level Do&wn"),
            [step](Document& document) {
                Pack pack = document.pack();
                pack.levels.move(document.position().level, document.position().level + step);
                document.changePack(pack, {document.position().level + step}, Text::tr("Move a level"));
            },
            [step](const Document& document) {
                return document.position().level + step >= 0 &&
                       document.position().level + step < document.pack().levels.size();
            });
    }
    add("title", Text::tr("Pack &Title…"), [&window](Document& document) {
        Pack pack = document.pack();
        FormDialog dialog(&window, Text::tr("Pack"), Text::tr("OK"));
        const auto* title = dialog.add(Text::tr("&Title"), new QLineEdit(pack.title));
        const auto* author = dialog.add(Text::tr("&Author"), new QLineEdit(pack.author));
        if (dialog.exec() != QDialog::Accepted)
            return;
        pack.title = title->text();
        pack.author = author->text();
        document.changePack(pack, document.position(), Text::tr("Retitle the pack"));
    });
}

void markClass(MainWindow& window)
{
    const QString folder = askFolder(&window, Text::tr("Choose the Folder That Holds a Folder for Each Student"));
    const auto mark = [folder, levels = window.tab().lesson().levels](const Task& task) {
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
    const auto write = [parent, name = profile.player(), lesson = window.tab().lesson()](const Progress& progress) {
        followEdits(progress, lesson);
        return exportPrograms(progress, lesson.levels, parent, name);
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
    add("newPack", Text::tr("&New Pack from This Level"), [&window, newPack] {
        Level level = window.document().level();
        level.name = Pack().freeName(level.caption());
        newPack({.levels = {level}});
    });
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
                writeFile(path, writePack(withoutSolutions(pack)));
            }))
            window.tab().banner().say(Text::tr("The copy without solutions is %1").arg(QDir::toNativeSeparators(path)));
    }).when([&window] { return window.document().isPack(); });
    add("mark", Text::tr("&Mark a Class…"), [&window] { markClass(window); });
}

} // namespace mw
