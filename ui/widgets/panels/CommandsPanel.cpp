#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/panels/Panels.h"
#include "ui/widgets/program/ProgramPane.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QKeySequence>
#include <QMainWindow>
#include <QPushButton>
#include <QSizePolicy>
#include <QToolButton>

namespace mw {
namespace {

class CommandsPanel : public Panel {
public:
    CommandsPanel(ProgramPane& pane, const Settings& settings, Actions& actions)
        : Panel({340, 1200}), m_settings(settings), m_actions(actions), m_widthPercent(widthPercentFor(false))
    {
        auto* views = new QHBoxLayout;
        views->setSpacing(3);
        // They keep their places at the window's edge while the panel's width follows the view.
        views->addStretch();
        for (const ProgramView view : programViewNames.values()) {
            QToolButton* button = buttonFor(actions["program." + programViewNames(view)]);
            button->setObjectName("mode");
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            m_switches.append(button);
            views->addWidget(button, 1);
        }
        m_run->setObjectName("run");
        m_run->setFocusPolicy(Qt::TabFocus);
        connect(m_run, &QPushButton::clicked, this,
                [this] { m_actions[current()->player().isWatching() ? "bot.takeOver" : "bot.run"]->trigger(); });

        column().addLayout(views);
        auto* counting = new QHBoxLayout;
        counting->addWidget(m_count, 1);
        m_startOver = buttonFor(actions["bot.startOver"]);
        counting->addWidget(m_startOver);
        column().addLayout(counting);
        column().addWidget(&pane, 1);
        column().addWidget(m_run);
        pane.show();
    }

    QSize sizeHint() const override
    {
        return {std::min(Panel::sizeHint().width() * m_widthPercent / 100,
                         std::max(window()->width() / 2, Panel::sizeHint().width() / 2)),
                Panel::sizeHint().height()};
    }

private:
    /// Blocks need room for their palette. Python's lines are longer, and so are those with `and` or `or`.
    int widthPercentFor(bool hasLogic) const
    {
        const ProgramView view = m_settings.programView();
        return view == ProgramView::Blocks ? 196 : view == ProgramView::Python || hasLogic ? 135 : 100;
    }

    void fitWidth(const Level& level)
    {
        const int percent = widthPercentFor(level.controls.has(Control::Logic));
        if (std::exchange(m_widthPercent, percent) == percent)
            return;
        if (auto* main = qobject_cast<QMainWindow*>(window()))
            main->resizeDocks({qobject_cast<QDockWidget*>(parentWidget())},
                              {std::min(sizeHint().width(), main->width() / 2)}, Qt::Horizontal);
    }

    void refresh(Tab& tab) override
    {
        fitWidth(tab.player().game().level());
        for (QToolButton* button : std::as_const(m_switches))
            button->setMaximumWidth(Panel::sizeHint().width() / 3 - 6);
        m_switches.back()->setVisible(!tab.isAtBeginning() || m_settings.programView() == ProgramView::Python);
        m_startOver->setVisible(m_actions["bot.startOver"]->isEnabled());
        const Player& player = tab.player();
        const Level& level = player.game().level();
        const auto keyOf = [this](const QString& id) {
            return m_actions.entry(id).keys.value(0).toString(QKeySequence::NativeText);
        };

        const int blocks = player.game().blocks();
        QString count = level.maxBlocks ? Text::tr("%1 of %n block(s)", nullptr, *level.maxBlocks).arg(blocks)
                                        : Text::tr("%n block(s)", nullptr, blocks);
        if (level.maxBlocks && blocks > *level.maxBlocks)
            count += Text::tr(": too many");
        // The course explains blocks in its second chapter.
        if (tab.isAtBeginning() && !level.maxBlocks)
            count = Text::tr("%n command(s)", nullptr, blocks);
        if (level.isPrediction())
            count = Text::tr("Read this program");
        if (player.isDirect())
            count = Text::tr("Each key moves the bot at once");
        m_count->setText(tab.macroRecorder().isRecording()
                             ? Text::tr("Recording a macro; %1 ends it").arg(keyOf("macro.begin"))
                             : count);

        const bool leadsOn = player.game().isWon() && m_actions["go.nextLevel"]->isEnabled();
        QString verb = leadsOn ? Text::tr("Next Level") : Text::tr("Run");
        if (player.transport().isPlaying())
            verb = Text::tr("Pause");
        else if (player.session().isRunning())
            verb = Text::tr("Go On");
        m_run->setVisible(!player.isDirect() || player.isWatching() || !player.game().queue().isEmpty() || leadsOn);
        m_run->setText(
            player.isWatching()
                ? Text::tr("Take Over (%1)").arg(keyOf("bot.takeOver"))
                : QString("%1 (%2)").arg(
                      verb, keyOf("bot.run").replace(QKeySequence(Qt::Key_Return).toString(QKeySequence::NativeText),
                                                     Text::tr("Enter"))));
    }

    const Settings& m_settings;
    Actions& m_actions;
    int m_widthPercent;
    QList<QToolButton*> m_switches;
    QToolButton* m_startOver;
    QLabel* m_count = plainLabel({}, false);
    QPushButton* m_run = new QPushButton;
};

} // namespace

Panel* makeCommandsPanel(ProgramPane& pane, const Settings& settings, Actions& actions)
{
    return new CommandsPanel(pane, settings, actions);
}

} // namespace mw
