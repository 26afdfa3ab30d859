#include "ui/model/settings/UserFolders.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

namespace mw {

void addHelpMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Help"));
    window.actionTable().add(menu, Actions::Always, "help.manual", Text::tr("&Manual"), "Shift+F1",
                             [&window] { manualDialog(&window); });
    window.actionTable().add(menu, Actions::Always, "help.keys", Text::tr("&Keys"), "F1",
                             [&window] { keysDialog(&window, window.actionTable(), false); });
    window.actionTable().add(menu, Actions::Always, "help.about", Text::tr("&About Mazewright"), "", [&window] {
        FormDialog dialog(&window, Text::tr("About Mazewright"));
        dialog.add({}, plainLabel(Text::tr("Mazewright %1, on Qt %2\n\nEdit mazes, and program a bot to solve "
                                           "them.\n\nProgress and recovery copies are in %3")
                                      .arg(QCoreApplication::applicationVersion(), qVersion(), dataFolder())));
        dialog.add({}, plainLabel(Text::tr("The Spanish and Chinese translations were made by a language model, and no "
                                           "native speaker has checked them.")));
        dialog.exec();
    });
}

} // namespace mw
