#include "ui/widgets/common/LayoutPause.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/window/Menus.h"

#include <QLayout>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>
#include <Qt>

namespace mw {
namespace {

/// The bar would show the widgets of its actions one by one, and lay the window out again for each.
void setShown(QToolBar& bar, const QList<QAction*>& buttons, bool shown)
{
    for (QAction* button : buttons) {
        if (button->isVisible() == shown)
            continue;
        button->setVisible(shown);
        bar.widgetForAction(button)->setVisible(shown);
    }
}

} // namespace

std::function<void()> addToolBar(MainWindow& window)
{
    Actions& actions = window.actionTable();
    QToolBar* bar = window.addToolBar(Text::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    // Buttons stand in for the actions, so that a mode can hide them without emptying the menus.
    const auto addButton = [&actions, bar](const QString& id, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[id]);
        button->setToolButtonStyle(style);
        button->setIconSize(bar->iconSize());
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);

        return bar->addWidget(button);
    };
    const QList<QAction*> modes{addButton("mode.play", Qt::ToolButtonTextOnly),
                                addButton("mode.edit", Qt::ToolButtonTextOnly), bar->addSeparator()};
    for (QAction* mode : modes.first(2))
        bar->widgetForAction(mode)->setObjectName("mode");
    QAction* map = addButton("go.map", Qt::ToolButtonTextBesideIcon);
    addButton("edit.undo");
    addButton("edit.redo");
    bar->addSeparator();

    // A beginner needs none of these yet.
    QList<QAction*> later{addButton("bot.stepBack"), addButton("bot.run"),
                          addButton("bot.step", Qt::ToolButtonTextBesideIcon)};
    QList<QAction*> inPlay{addButton("bot.stop", Qt::ToolButtonTextBesideIcon)};
    later << addButton("bot.restart", Qt::ToolButtonTextBesideIcon);
    inPlay << bar->addSeparator();
    QComboBox* way = comboBox({Text::tr("Keys make a list"), Text::tr("Keys move the bot")});
    way->setAccessibleName(Text::tr("How keys drive the bot"));
    way->setToolTip(Text::tr("Make a list and then run it, or let each key move the bot at once"));
    way->setFocusPolicy(Qt::TabFocus);
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setAccessibleName(Text::tr("Speed"));
    speed->setRange(0, Speed::instant);
    speed->setPageStep(1);
    speed->setFixedWidth(100);
    speed->setFocusPolicy(Qt::TabFocus);
    QLabel* speedLabel = plainLabel({}, false);
    QAction* wayAction = bar->addWidget(way);
    later << bar->addWidget(plainLabel(Text::tr("   Speed "), false)) << bar->addWidget(speed)
          << bar->addWidget(speedLabel) << bar->addSeparator();
    QAction* record = addButton("bot.record", Qt::ToolButtonTextBesideIcon);
    QAction* hint = addButton("bot.hint", Qt::ToolButtonTextBesideIcon);
    inPlay << addButton("view.sound");
    bar->widgetForAction(inPlay.back())->setObjectName("sound");

    Settings* settings = &window.settings();
    QObject::connect(way, &QComboBox::activated, settings,
                     [settings](int index) { settings->set(Option::Direct, index == 1); });
    QObject::connect(speed, &QSlider::valueChanged, settings, [settings](int notch) { settings->setSpeed({notch}); });

    const auto addEditButtons = [&window, addButton, bar] {
        QList<QAction*> added;
        for (const Tool* tool : window.toolState().tools())
            added << addButton(toolActionId(*tool));
        return added << bar->addSeparator() << addButton("symmetry.mirror") << addButton("symmetry.fourWay")
                     << addButton("symmetry.halfTurn") << addButton("symmetry.quarterTurn") << bar->addSeparator()
                     << addButton("maze.generate", Qt::ToolButtonTextOnly)
                     << addButton("view.solution", Qt::ToolButtonTextOnly);
    };
    return [=, &window, inEdit = QList<QAction*>(), wasPlaying = false, hadSound = true]() mutable {
        const LayoutPause pause{bar->layout(), window.layout()};
        if (window.isEditing() && inEdit.isEmpty()) {
            inEdit = addEditButtons();
            setShown(*bar, inEdit, false);
        }
        const bool plays = !window.isEditing();
        const bool isBeginner = window.tab().isAtBeginning();
        const Level& level = window.player().game().level();
        const auto show = [bar](const QList<QAction*>& buttons, bool shown) { setShown(*bar, buttons, shown); };
        show(inEdit, !plays);
        show(inPlay, plays);
        show(later, plays && (!isBeginner || level.isPrediction()));
        show(modes, window.tab().mayEdit());
        show({map}, plays && window.actionTable()["go.map"]->isEnabled());
        show({wayAction}, plays && !level.needsOneRun());
        show({record}, plays && (!window.tab().campaignIndex || window.tab().replayRecorder().isRecording()));
        show({hint}, plays && level.allows(Aid::Hints));
        if (settings->has(Option::Sound) != hadSound)
            window.actionTable()["view.sound"]->setIcon(themedIcon(hadSound ? "muted" : "sound"));
        hadSound = settings->has(Option::Sound);
        speedLabel->setFixedWidth(speedLabel->fontMetrics().horizontalAdvance(Text::tr(" %1 a second").arg(3000)) + 8);
        const QSignalBlocker quiet(speed);
        speed->setValue(settings->speed().notch);
        speedLabel->setText(settings->speed().isInstant()
                                ? Text::tr(" instant")
                                : Text::tr(" %1 a second").arg(settings->speed().perSecond()));
        way->setCurrentIndex(window.player().isDirect() ? 1 : 0);
        const bool isPlaying = window.player().transport().isPlaying();
        if (isPlaying != wasPlaying)
            window.actionTable()["bot.run"]->setIcon(themedIcon(isPlaying ? "pause" : "run"));
        wasPlaying = isPlaying;
    };
}

} // namespace mw
