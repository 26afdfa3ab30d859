#include "core/base/Files.h"
#include "core/formats/LevelFile.h"
#include "core/solver/Solver.h"
#include "core/teaching/Grading.h"
#include "core/teaching/WorkTransfer.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/document/PackEditing.h"
#include "ui/model/profile/Wins.h"
#include "ui/widgets/window/Menus.h"

#include <QCheckBox>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QSettings>

namespace mw {
namespace {

void markClass(MainWindow& window)
{
    const QString folder = askFolder(&window, Text::tr("Choose the Folder That Holds the Students' Work"));
    const auto mark = [folder, levels = window.tab().levelSet().levels](const Task& task) {
        return gradeClass(levels, {folder}, examinerWith(limits::searchTime, task), task);
    };
    if (const auto marks = folder.isEmpty() ? std::nullopt : await(&window, Text::tr("Marking…"), mark))
        window.docks().showOnce("marks", Text::tr("Marks"), makeMarksPanel(*marks, window.workspace()));
}

std::optional<Aids> askForAids(QWidget* parent)
{
    FormDialog dialog(parent, Text::tr("A Student's Copy"), Text::tr("Export…"));
    dialog.add({}, plainLabel(Text::tr("A student's copy has none of your solutions, and it opens without Edit or the "
                                       "solver. Choose the help that students may use.")));
    const QSettings stored;
    const QStringList last =
        stored.value("studentAids", namesOf(usualStudentAids, aidNames).join(',')).toString().split(',');
    const std::array words{Text::tr("&Hints: yours first, and then a repair of their own program"),
                           Text::tr("The &preview, which shows where a program leads before it runs"),
                           Text::tr("&Click-to-route, which writes the way to a cell for them")};
    QList<QCheckBox*> boxes;
    for (const Aid aid : aidNames.values()) {
        boxes.append(dialog.add({}, new QCheckBox(words[boxes.size()])));
        boxes.back()->setChecked(last.contains(aidNames(aid)));
    }
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    Aids aids;
    for (const Aid aid : aidNames.values())
        aids.set(aid, boxes[static_cast<int>(aid)]->isChecked());
    QSettings().setValue("studentAids", namesOf(aids, aidNames).join(','));
    return aids;
}

void exportStudentCopy(MainWindow& window)
{
    Document& document = window.document();
    const std::optional<Aids> aids = askForAids(&window);
    if (!aids)
        return;
    const QString stem = Text::tr("%1-students").arg(QFileInfo(safeFileName(document.name())).completeBaseName());
    const bool isPack = document.isPack();
    const QString path =
        askSavePath(&window, Text::tr("Export a Student's Copy"), stem + (isPack ? ".mwpack" : ".mwlevel"),
                    {isPack ? Text::tr("Pack (*.mwpack)") : Text::tr("Level (*.mwlevel)")});
    if (path.isEmpty())
        return;
    if (isSameFile(path, document.path()))
        throw Error(Text::tr("The copy needs a name of its own: this would remove your solutions."));
    window.workspace().refuseOpenFile(path);
    if (!awaitWriting(&window, [=, pack = document.pack()] {
            writeFile(path, Document::bytesOf(studentCopy(pack, *aids), isPack));
        }))
        return;
    QString message = Text::tr("The student's copy is %1.").arg(QDir::toNativeSeparators(path));
    if (std::ranges::any_of(document.pack().levels, &Level::nameFollowsTitle)) {
        fixNames(document);
        message +=
            ' ' + Text::tr("The levels now keep their names when their titles change. Save your pack to keep that.");
    }
    window.tab().banner().say(message);
}

void choosePlayer(MainWindow& window)
{
    FormDialog dialog(&window, Text::tr("Player"), Text::tr("Play", "a button, and not the mode"));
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

void handInWork(MainWindow& window)
{
    Profile& profile = window.profile();
    if (!profile.hasOwnName() && !renamePlayer(window, Text::tr("Your work is handed in under your name. What is it?")))
        return;
    const QString folder = askFolder(&window, Text::tr("Choose the Folder That Your Work Goes In"));
    if (folder.isEmpty())
        return;
    profile.gatherWork();
    const auto write = [folder, name = profile.player(), levelSet = window.tab().levelSet()](const Progress& progress) {
        followEdits(progress, levelSet);
        return handIn(progress, levelSet, folder, name);
    };
    profile.withProgress(&window.workspace(), write, [&window, name = profile.player()](const HandedWork& handed) {
        QString text = Text::tr("Your work on %n level(s) is in the file %1", nullptr, handed.levels)
                           .arg(QDir::toNativeSeparators(handed.path));
        if (handed.levels == 0)
            text = Text::tr("You have no work on these levels yet, so nothing was written.");
        else if (QFileInfo(handed.path).completeBaseName() != name)
            text =
                Text::tr("The file %1.mwwork holds somebody else's work, and was left alone.").arg(name) + ' ' + text;
        window.tab().banner().say(text);
    });
}

} // namespace

void addClassMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Class"));
    const auto add = [&](const QString& id, const QString& name, const std::function<void()>& run) -> Actions::Entry& {
        return window.actionTable().add(menu, Actions::Always, "class." + id, name, {}, run);
    };
    add("player", Text::tr("Change &Player…"), [&window] { choosePlayer(window); });
    add("rename", Text::tr("&Rename Player…"), [&window] {
        renamePlayer(window, Text::tr("Your stars, programs and macros stay yours under the new name."));
    });
    add("export", Text::tr("&Hand In My Work…"), [&window] { handInWork(window); });
    add("takeIn", Text::tr("&Bring My Work from a File…"), [&window] {
        const QString path =
            askOpenPath(&window, Text::tr("Choose the File with Your Name"), Text::tr("Work (*.mwwork)"));
        if (!path.isEmpty())
            window.workspace().openWork(path);
    });
    menu->addSeparator();
    add("studentCopy", Text::tr("Export a &Student's Copy…"), [&window] { exportStudentCopy(window); }).when([&window] {
        return window.tab().mayEdit();
    });
    add("mark", Text::tr("&Mark a Class…"), [&window] { markClass(window); });
}

} // namespace mw
