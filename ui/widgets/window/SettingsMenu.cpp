#include "ui/model/settings/Language.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

#include <QActionGroup>

namespace mw {
namespace {

void switchLanguage(MainWindow& window, const QString& code)
{
    chooseLanguage(code);
    if ((code.isEmpty() ? systemLanguage() : code) == languageInUse())
        return;
    // The menu's own event must end before its window does.
    QMetaObject::invokeMethod(&window, &MainWindow::restartWanted, Qt::QueuedConnection);
    window.tab().banner().say(Text::tr("The language will change when Mazewright is next started."));
}

/// It is filled when it is first shown, because the names of some languages need a font of their own.
void addLanguageMenu(MainWindow& window, QMenu* parent)
{
    QMenu* menu = parent->addMenu(Text::tr("&Language"));
    menu->setObjectName("languages");
    const auto fill = [&window, menu] {
        auto* group = new QActionGroup(menu);
        for (const Language& language : QList<Language>{{{}, Text::tr("As the System")}} + languages()) {
            QAction* action = menu->addAction(language.ownName, &window,
                                              [&window, code = language.code] { switchLanguage(window, code); });
            action->setCheckable(true);
            action->setChecked(language.code == chosenLanguage());
            group->addAction(action);
        }
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, fill, Qt::SingleShotConnection);
}

void addTextSizeMenu(MainWindow& window, QMenu* parent)
{
    constexpr int stepPercent = 25;
    Settings* settings = &window.settings();
    QMenu* menu = parent->addMenu(Text::tr("&Text Size"));
    const auto add = [&](const QString& id, const QString& name, const QString& keys,
                         const std::function<int()>& percent) {
        window.actionTable().add(menu, Actions::Always, id, name, keys, [=] { settings->setTextPercent(percent()); });
    };
    add("text.larger", Text::tr("&Larger Text"), "Ctrl+]", [=] { return settings->textPercent() + stepPercent; });
    add("text.smaller", Text::tr("&Smaller Text"), "Ctrl+[", [=] { return settings->textPercent() - stepPercent; });
    add("text.usual", Text::tr("&Usual Text"), "", [] { return Settings::usualTextPercent; });
}

} // namespace

Actions::Entry& addOptionAction(MainWindow& window, QMenu* menu, Actions::Scope scope, const QString& id,
                                const QString& name, const QString& keys, Option option)
{
    Settings* settings = &window.settings();
    const bool isPanel = option == Option::LevelsPanel || option == Option::HistoryPanel;
    const auto isOn = [=, &window] { return isPanel ? window.showsPanel(option) : settings->has(option); };
    return window.actionTable()
        .add(menu, scope, "view." + id, name, keys, [=] { settings->set(option, !isOn()); })
        .ticked(isOn)
        .keepsGesture();
}

void addSettingsMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Settings"));
    addLanguageMenu(window, menu);
    addTextSizeMenu(window, menu);
    addOptionAction(window, menu, Actions::Always, "dark", Text::tr("&Dark Colours"), "", Option::Dark);
    addOptionAction(window, menu, Actions::Always, "sound", Text::tr("&Sound"), "Ctrl+Shift+M", Option::Sound);
    addOptionAction(window, menu, Actions::Always, "reducedMotion", Text::tr("&Reduced Motion"), "",
                    Option::ReducedMotion);
    menu->addSeparator();
    window.actionTable().add(menu, Actions::Always, "edit.keys", Text::tr("Change &Keys…"), "",
                             [&window] { keysDialog(&window, window.actionTable(), true); });
}

} // namespace mw
