#include "ui/widgets/tabs/SessionRestore.h"

#include "core/base/Files.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/model/settings/UserFolders.h"
#include "ui/widgets/common/Prompts.h"

#include <QDateTime>
#include <QSettings>

namespace mw {

void rememberTabs(const Workspace& workspace, const Tab& current)
{
    QSettings settings;
    settings.remove("tabs");
    settings.beginWriteArray("tabs");
    int index = 0;
    for (Tab* open : workspace.tabs()) {
        settings.setArrayIndex(index++);
        settings.setValue("file", open->document().source());
        settings.setValue("builtIn", open->campaignIndex ? campaign().levels[*open->campaignIndex].name : QString());
        settings.setValue("level", open->document().position().level);
        settings.setValue("edit", open->mode() == Mode::Edit);
        settings.setValue("current", open == &current);
    }
    settings.endArray();
}

void reopenLastTabs(Workspace& workspace)
{
    QSettings settings;
    QWidget* current = nullptr;
    for (int index = 0, total = settings.beginReadArray("tabs"); index < total; ++index) {
        settings.setArrayIndex(index);
        const QString file = settings.value("file").toString();
        const QList<Level>& course = campaign().levels;
        const auto builtIn = std::ranges::find(course, settings.value("builtIn").toString(), &Level::name);
        const Mode mode = settings.value("edit").toBool() ? Mode::Edit : Mode::Play;
        if (file.isEmpty() && builtIn != course.end())
            workspace.addCampaignLevel(static_cast<int>(builtIn - course.begin()), mode);
        else if (!QFile::exists(file) || Workspace::needsTab(file) || !workspace.open(file, mode))
            continue;
        Document& document = workspace.tab().document();
        document.show({std::clamp<int>(settings.value("level").toInt(), 0, document.pack().levels.size() - 1)});
        current = settings.value("current").toBool() ? workspace.currentWidget() : current;
    }
    if (current)
        workspace.setCurrentWidget(current);
}

void offerRecovery(Workspace& workspace)
{
    const QList<Recovery::Orphan> orphans = Recovery::orphans(recoveryFolder());
    if (orphans.isEmpty())
        return;
    QStringList names;
    for (const Recovery::Orphan& orphan : orphans)
        names.append(
            QString("• %1 (%2)")
                .arg(orphan.name, QLocale().toString(QFileInfo(orphan.file).lastModified(), QLocale::ShortFormat)));
    const int choice =
        ask(&workspace, Text::tr("Mazewright ended before this work was saved:\n\n%1").arg(names.join('\n')),
            {Text::tr("&Restore"), Text::tr("&Discard"), Text::tr("Ask &Next Time")});
    const QList<Tab*> before = workspace.tabs();
    for (const Recovery::Orphan& orphan : orphans) {
        bool hasNewCopy = false;
        const auto restore = [&] {
            Tab& restored = workspace.add(orphan.restore(), Mode::Edit);
            hasNewCopy = restored.recovery().flush();
            for (Tab* other : before) {
                if (workspace.indexOf(other) >= 0 && isSameFile(other->document().path(), restored.document().path()))
                    workspace.closeTab(*other);
            }
        };
        if (choice == 0)
            attempt(&workspace, restore);
        if (choice == 1 || hasNewCopy)
            orphan.discard();
    }
}

} // namespace mw
