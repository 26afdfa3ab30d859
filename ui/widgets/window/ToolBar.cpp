#include "ui/widgets/common/Theme.h"
#include "ui/widgets/window/Menus.h"

#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace mw {

std::function<void()> addToolBar(MainWindow& window)
{
    Actions& actions = window.commands();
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
    for (const char* id : {"mode.play", "mode.edit"})
        bar->widgetForAction(addButton(id, Qt::ToolButtonTextOnly))->setObjectName("mode");
    bar->addSeparator();
    addButton("edit.undo");
    addButton("edit.redo");
    bar->addSeparator();

    QList<QAction*> inPlay{addButton("bot.stepBack"),
                           addButton("bot.run"),
                           addButton("bot.step"),
                           addButton("bot.stop"),
                           addButton("bot.restart", Qt::ToolButtonTextBesideIcon),
                           bar->addSeparator()};
    QComboBox* way = comboBox({Text::tr("Queue"), Text::tr("Direct")});
    way->setAccessibleName(Text::tr("How keys drive the bot"));
    way->setToolTip(Text::tr("Queue commands and then run them, or have each key act at once"));
    way->setFocusPolicy(Qt::TabFocus);
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setAccessibleName(Text::tr("Speed"));
    speed->setRange(0, Speed::instant);
    speed->setPageStep(1);
    speed->setFixedWidth(100);
    speed->setFocusPolicy(Qt::TabFocus);
    QLabel* speedLabel = plainLabel({}, false);
    speedLabel->setFixedWidth(speedLabel->fontMetrics().horizontalAdvance(Text::tr(" %1 a second").arg(3000)) + 8);
    inPlay << bar->addWidget(way) << bar->addWidget(plainLabel(Text::tr("   Speed "), false)) << bar->addWidget(speed)
           << bar->addWidget(speedLabel) << bar->addSeparator() << addButton("bot.record", Qt::ToolButtonTextBesideIcon)
           << addButton("bot.hint", Qt::ToolButtonTextBesideIcon);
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
    return [=, &window, inEdit = QList<QAction*>(), wasPlaying = false]() mutable {
        if (window.isEditing() && inEdit.isEmpty())
            inEdit = addEditButtons();
        for (QAction* action : inPlay + inEdit)
            action->setVisible(inEdit.contains(action) == window.isEditing());
        const QSignalBlocker quiet(speed);
        speed->setValue(settings->speed().notch);
        speedLabel->setText(settings->speed().isInstant()
                                ? Text::tr(" instant")
                                : Text::tr(" %1 a second").arg(settings->speed().perSecond()));
        way->setCurrentIndex(window.player().isDirect() ? 1 : 0);
        way->setEnabled(!window.player().game().level().needsOneRun());
        const bool isPlaying = window.player().transport().isPlaying();
        if (isPlaying != wasPlaying)
            window.commands()["bot.run"]->setIcon(themedIcon(isPlaying ? "pause" : "run"));
        wasPlaying = isPlaying;
    };
}

} // namespace mw
