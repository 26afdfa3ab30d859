#include "core/base/Files.h"
#include "core/language/ProgramFile.h"
#include "ui/drawing/formats/Formats.h"
#include "ui/model/document/PackEditing.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/editor/Clipboard.h"
#include "ui/widgets/window/Menus.h"

#include <QDir>

namespace mw {

void addFileMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&File"));
    Workspace* workspace = &window.workspace();
    const auto add = [&](const QString& id, const QString& name, const QString& keys,
                         const std::function<void()>& run) -> Actions::Entry& {
        return window.actionTable().add(menu, Actions::Always, "file." + id, name, keys, run);
    };
    add("new", Text::tr("&New Level"), "Ctrl+N", [&window, workspace] {
        window.toolState().takeBrush();
        workspace->add(blankLevel(), Mode::Edit);
    });
    add("paste", Text::tr("New from Clip&board"), "Ctrl+Shift+V",
        [&window, workspace] { workspace->openContent(clipboardContent(), window.tab().mode()); });
    addGenerateAction(window, menu);
    addNewPackMenu(window, menu);
    menu->addSeparator();
    add("open", Text::tr("&Open…"), "Ctrl+O", [&window, workspace] {
        if (const QString path =
                askOpenPath(&window, Text::tr("Open a Level, Pack, Replay, Program, Maze or Your Work"));
            !path.isEmpty())
            workspace->open(path, window.tab().mode());
    });
    add("openFolder", Text::tr("Open a &Folder of Mazes…"), "", [&window, workspace] {
        if (const QString folder = askFolder(&window, Text::tr("Choose a Folder of Mazes")); !folder.isEmpty())
            workspace->open(folder, window.tab().mode());
    });
    QMenu* recent = menu->addMenu(Text::tr("Open &Recent"));
    QObject::connect(menu, &QMenu::aboutToShow, recent, [&window, recent] {
        recent->clear();
        for (const QString& path : Workspace::recentFiles())
            recent->addAction(plainCaption(QDir::toNativeSeparators(path)), &window,
                              [&window, path] { window.workspace().open(path, window.tab().mode()); });
        recent->setEnabled(!recent->isEmpty());
    });

    menu->addSeparator();
    add("save", Text::tr("&Save"), "Ctrl+S", [workspace] { workspace->save(workspace->tab(), false); });
    add("saveAs", Text::tr("Save &As…"), "Ctrl+Shift+S", [workspace] { workspace->save(workspace->tab(), true); });
    add("saveBack", Text::tr("Save in &Its Contest Format"), "Ctrl+Alt+S", [workspace] {
        workspace->saveToSource(workspace->tab());
    }).when([&window] {
        return window.document().path().isEmpty() && contestFormat(window.document().wholeSourceFormat());
    });
    add("saveProgram", Text::tr("Save &the Program…"), "", [&window] {
        const Program program = window.program().programToKeep();
        if (program.isEmpty())
            throw Error(Text::tr("There is no program to save yet."));
        const QString name = window.document().level().name;
        const QString path = askSavePath(
            &window, Text::tr("Save Program"),
            safeFileName(name.isEmpty() ? QFileInfo(window.document().name()).completeBaseName() : name) + ".bot",
            {Text::tr("Program (*.bot)")});
        if (!path.isEmpty())
            awaitWriting(&window, [=] { writeProgramFile(path, program); });
    });
    menu->addSeparator();
    const auto answersShown = [&window](const QList<Level>& levels) {
        noteCourseAnswersSeen(window.profile(), levels);
    };
    add("export", Text::tr("&Export…"), "Ctrl+Shift+E", [&window, answersShown] {
        const auto refuseOpenFile = [&window](const QString& path) { window.workspace().refuseOpenFile(path); };
        if (const auto result = exportDialog(&window, window.document(), refuseOpenFile, answersShown))
            window.tab().banner().say(*result);
    }).when([&window] { return window.tab().mayEdit(); });
    add("print", Text::tr("&Print Worksheets…"), "Ctrl+P",
        [&window, answersShown] { worksheetDialog(&window, window.document(), answersShown); });
    add("book", Text::tr("&Make a Maze Book…"), "", [&window, answersShown] {
        if (const auto pack = bookDialog(&window, window.document(), answersShown))
            window.workspace().add(std::make_unique<Document>(Imported{*pack, FileKind::Pack}), Mode::Edit);
    });
    menu->addSeparator();
    add("close", Text::tr("&Close Tab"), "Ctrl+W", [workspace] { workspace->closeTab(workspace->tab()); });
    add("quit", Text::tr("&Quit"), "Ctrl+Q", [&window] { window.close(); });
}

} // namespace mw
