#include "core/base/Limits.h"
#include "core/language/Parser.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/panels/Panels.h"
#include "ui/widgets/program/Terminal.h"

#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mw {
namespace {

class CommandsPanel : public Panel {
public:
    CommandsPanel(Terminal& terminal, Actions& actions) : Panel({290, 520}), m_actions(actions)
    {
        auto* keys = new QHBoxLayout;
        auto* blocks = new QHBoxLayout;
        keys->setSpacing(3);
        blocks->setSpacing(3);
        for (const Command command : commandsInButtonOrder()) {
            QToolButton* button = addKey(*keys, commandNames(command));
            m_commands[static_cast<int>(command)] = button;
            button->setIcon(themedIcon(commandNames(command)));
            button->setIconSize({20, 20});
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            connect(button, &QToolButton::clicked, actions["command." + commandNames(command)], &QAction::trigger);
        }
        for (const Control control : membersOf(classicControls, controlNames)) {
            QToolButton* button = addKey(*blocks, controlNames(control));
            m_controls[static_cast<int>(control)] = button;
            connect(button, &QToolButton::clicked, this,
                    [this, control, button] { reporting([&] { offer(control, *button); }); });
            if (control == Control::If)
                m_else = addKey(*blocks, "else");
        }
        connect(m_else, &QToolButton::clicked, this,
                [this] { reporting([this] { current()->program().enterText("else"); }); });
        m_run->setObjectName("run");
        m_run->setFocusPolicy(Qt::TabFocus);
        connect(m_run, &QPushButton::clicked, this,
                [this] { m_actions[current()->player().isWatching() ? "bot.takeOver" : "bot.run"]->trigger(); });
        column().addWidget(m_count);
        column().addWidget(&terminal, 1);
        column().addLayout(keys);
        column().addLayout(blocks);
        column().addWidget(m_run);
        terminal.show();
    }

private:
    static QToolButton* addKey(QHBoxLayout& row, const QString& name)
    {
        auto* button = new QToolButton;
        button->setObjectName("key");
        button->setText(name);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumWidth(24);
        row.addWidget(button);
        return button;
    }

    void reporting(const std::function<void()>& work)
    {
        if (const auto failure = failureOf(work))
            current()->banner().say(*failure);
    }

    /// Every block can be built from a menu, without typing.
    void offer(Control control, const QWidget& button)
    {
        const QStringList defined = definedNames(current()->player().game().queue());
        QStringList choices;
        if (control == Control::Repeat) {
            for (int count = 2; count <= 12; ++count)
                choices << "repeat " + QString::number(count);
        } else if (control == Control::Def) {
            int number = 1;
            while (defined.contains("part" + QString::number(number), Qt::CaseInsensitive))
                ++number;
            choices << "def part" + QString::number(number) << defined;
        } else if (control != Control::Forever) {
            for (const char* negation : {" ", " not "}) {
                for (const QString& condition : conditionNames.all())
                    choices << controlNames(control) + negation + condition;
            }
        }
        QMenu menu(this);
        for (const QString& choice : std::as_const(choices))
            menu.addAction(choice)->setData(choice);
        const QAction* other = control == Control::Repeat ? menu.addAction(Text::tr("Another number…")) : nullptr;
        const QAction* chosen = choices.isEmpty() ? nullptr : menu.exec(button.mapToGlobal(button.rect().bottomLeft()));
        bool confirmed = chosen || choices.isEmpty();
        QString text = chosen ? chosen->data().toString() : "forever";
        if (chosen && chosen == other)
            text = "repeat " + QString::number(QInputDialog::getInt(this, "repeat", Text::tr("How many times?"), 13, 1,
                                                                    limits::repeatCount, 1, &confirmed));
        const Line line = parseLines(text, true).lines.front();
        if (confirmed && line.opens())
            current()->program().addBlock(line);
        else if (confirmed)
            current()->program().enter({line});
    }

    void refresh(Tab& tab) override
    {
        const Player& player = tab.player();
        const Level& level = player.game().level();
        const auto keyOf = [this](const QString& id) {
            return m_actions.entry(id).keys.value(0).toString(QKeySequence::NativeText);
        };
        for (const Command command : commandNames.values()) {
            Command keyed = command;
            for (const Direction way : directions)
                keyed = tab.program().commandFor(moveToward(way)) == command ? moveToward(way) : keyed;
            m_commands[static_cast<int>(command)]->setVisible(level.commands.has(command));
            m_commands[static_cast<int>(command)]->setText(keyOf("command." + commandNames(keyed)));
        }
        for (const Control control : membersOf(classicControls, controlNames))
            m_controls[static_cast<int>(control)]->setVisible(level.controls.has(control) && !player.isDirect());
        m_else->setVisible(level.controls.has(Control::If) && !player.isDirect());

        const int blocks = player.game().blocks();
        QString count = level.maxBlocks ? Text::tr("%1 of %n block(s)", nullptr, *level.maxBlocks).arg(blocks)
                                        : Text::tr("%n block(s)", nullptr, blocks);
        if (level.maxBlocks && blocks > *level.maxBlocks)
            count += Text::tr(": over the limit");
        if (player.isDirect())
            count = Text::tr("Direct play: each key acts at once");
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
        m_run->setText(player.isWatching()
                           ? Text::tr("Take Over (%1)").arg(keyOf("bot.takeOver"))
                           : QString("%1 (%2)").arg(verb, keyOf("bot.run").replace("Return", Text::tr("Enter"))));
    }

    Actions& m_actions;
    std::array<QToolButton*, commandCount> m_commands{};
    std::array<QToolButton*, controlNames.spellings.size()> m_controls{};
    QToolButton* m_else = nullptr;
    QLabel* m_count = plainLabel({}, false);
    QPushButton* m_run = new QPushButton;
};

} // namespace

Panel* makeCommandsPanel(Terminal& terminal, Actions& actions)
{
    return new CommandsPanel(terminal, actions);
}

} // namespace mw
