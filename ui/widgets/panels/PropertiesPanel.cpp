#include "core/base/Files.h"
#include "core/generate/Generator.h"
#include "ui/model/document/PackEditing.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/panels/Panels.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSizePolicy>
#include <QToolButton>

namespace mw {
namespace {

class PropertiesPanel : public Panel {
public:
    explicit PropertiesPanel(Actions& actions) : Panel({290, 550})
    {
        auto* content = new QWidget;
        content->setLayout(m_form);
        m_form->setContentsMargins(0, 0, 2, 0);
        m_form->setVerticalSpacing(4);
        addScrolling(content);

        addText(Text::tr("Title"), &Properties::title);
        addText(Text::tr("Instruction"), &Properties::hint);
        addText(Text::tr("Author"), &Properties::author);
        m_name = addText(Text::tr("Name"), &Properties::name);
        m_name->setToolTip(
            Text::tr("Marks are listed under this name. It follows the title until you hand the pack out."));
        auto* size = addRow(Text::tr("Size"), new QPushButton);
        connect(size, &QPushButton::clicked, actions["maze.resize"], &QAction::trigger);
        QComboBox* facing = addRow(Text::tr("Facing"), comboBox({}));
        connect(facing, &QComboBox::activated, this, [this, facing] {
            Maze maze = current()->document().maze();
            maze.facing = static_cast<Direction>(facing->currentData().toInt());
            current()->document().changeMaze(maze, Text::tr("Face %1").arg(directionWord(maze.facing)));
        });
        m_shows.append([=](const Document& document) {
            const Grid& grid = document.grid();
            const Shape& shape = grid.shape();
            size->setText(shape.isSquare() ? QString("%1 × %2…").arg(grid.width()).arg(grid.height())
                                           : describeSize(shape.kind(), grid.size()));
            size->setEnabled(shape.isSquare());
            const QPoint start = shape.isSquare() ? QPoint() : grid.find(Tile::Start).value_or(QPoint());
            facing->clear();
            for (const Direction side : shape.sides(start))
                facing->addItem(capitalised(directionWord(side)), static_cast<int>(side));
            facing->setCurrentIndex(facing->findData(static_cast<int>(shape.keptSide(start, document.maze().facing))));
        });
        addNumber(Text::tr("Ammo"), &Properties::ammo, 0, Text::tr("Unlimited"), nullptr);
        addNumber(Text::tr("Block limit"), &Properties::maxBlocks, 1, Text::tr("None"), actions["maze.smallest"]);
        auto* oneRun = addRow(Text::tr("One run"), new QCheckBox(Text::tr("A failed list stays")));
        oneRun->setToolTip(Text::tr(
            "The level must be won in one run. A run that fails is taken back, and its list stays to be fixed."));
        connect(oneRun, &QCheckBox::clicked, this,
                [this](bool isOn) { change(&Properties::oneRun, isOn, Text::tr("Rule of one run")); });
        auto* lesson = addRow(Text::tr("Lesson"), new QPushButton);
        connect(lesson, &QPushButton::clicked, actions["maze.lesson"], &QAction::trigger);
        m_shows.append([=](const Document& document) {
            const Level& level = document.level();
            oneRun->setChecked(level.needsOneRun());
            oneRun->setEnabled(!level.maxBlocks && !level.isPrediction());
            lesson->setText(Text::tr("%1, %n hint(s)…", nullptr, static_cast<int>(level.teaching.hints.size()))
                                .arg(wordsOf(level.teaching.task)));
        });

        auto* solution = addRow(Text::tr("Solution"), new QPushButton);
        connect(solution, &QPushButton::clicked, this, [this] { editSolution(); });
        m_shows.append([=](const Document& document) {
            solution->setText(document.level().solution.isEmpty() ? Text::tr("None…") : Text::tr("Stored…"));
        });

        m_form->addRow(plainLabel(Text::tr("What a program may use"), false));
        addSet(Text::tr("Commands"), &Properties::commands, commandNames, commandsInButtonOrder());
        addSet(Text::tr("Controls"), &Properties::controls, controlNames,
               membersOf(Allowance::everything().controls, controlNames));
        addSet(Text::tr("Conditions"), &Properties::conditions, conditionNames,
               membersOf(Allowance::everything().conditions, conditionNames));
    }

private:
    template <class Field>
    Field* addRow(const QString& label, Field* field)
    {
        field->setAccessibleName(label);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (!field->inherits("QLineEdit"))
            field->setFocusPolicy(field->focusPolicy() == Qt::NoFocus ? Qt::NoFocus : Qt::TabFocus);
        m_form->addRow(label, field);
        return field;
    }

    template <class Value>
    void change(Value Properties::*member, const Value& value, const QString& label)
    {
        Properties properties = m_document->level();
        properties.*member = value;
        const QString step = Text::tr("Change the %1").arg(label.toLower());
        if (const auto failure = failureOf([&] { changeLevelProperties(*m_document, properties, step); })) {
            current()->banner().say(*failure);
            refresh(*current());
        }
    }

    QLineEdit* addText(const QString& label, QString Properties::*member)
    {
        auto* field = addRow(label, new QLineEdit);
        m_commits.append([=, this] {
            if (!field->isModified() || !m_document)
                return;
            field->setModified(false);
            change(member, field->text(), label);
        });
        connect(field, &QLineEdit::editingFinished, this, m_commits.back());
        // A pause in typing commits too, so that the text reaches the recovery file. Half a name may not be valid.
        if (member != &Properties::name) {
            auto* pause = new QTimer(field);
            pause->setSingleShot(true);
            connect(field, &QLineEdit::textEdited, pause, [pause] { pause->start(1200); });
            connect(pause, &QTimer::timeout, this, m_commits.back());
        }
        connect(field, &QLineEdit::returnPressed, this, [this, field] {
            field->setCursorPosition(0);
            current()->view().setFocus();
        });
        m_shows.append([=](const Document& document) {
            if (!field->isModified() && field->text() != document.level().*member) {
                field->setText(document.level().*member);
                field->setCursorPosition(0);
            }
        });
        return field;
    }

    void addNumber(const QString& label, std::optional<int> Properties::*member, int lowest, const QString& noneText,
                   QAction* helper)
    {
        QSpinBox* box = spinBox(lowest - 1, std::numeric_limits<int>::max(), lowest - 1, noneText);
        box->setKeyboardTracking(false);
        box->setAccessibleName(label);
        box->setFocusPolicy(Qt::StrongFocus);
        auto* holder = addRow(label, new QWidget);
        auto* row = new QHBoxLayout(holder);
        row->setContentsMargins({});
        row->addWidget(box, 1);
        if (helper) {
            auto* button = new QToolButton;
            button->setText(Text::tr("Find…"));
            button->setToolTip(helper->toolTip());
            connect(button, &QToolButton::clicked, helper, &QAction::trigger);
            row->addWidget(button);
        }
        connect(box, &QSpinBox::valueChanged, this,
                [=, this](int value) { change(member, value < lowest ? std::nullopt : std::optional(value), label); });
        m_commits.append([box] { box->interpretText(); });
        m_shows.append([=](const Document& document) {
            const QSignalBlocker quiet(box);
            if (const int value = (document.level().*member).value_or(lowest - 1); value != box->value())
                box->setValue(value);
        });
    }

    /// Rows of switches, lit where the level allows that name.
    template <class Enum, std::size_t Count>
    void addSet(const QString& label, EnumSet<Enum> Properties::*member, const Names<Enum, Count>& names,
                const QList<Enum>& order)
    {
        constexpr bool hasIcons = !std::is_same_v<Enum, Control>;
        const int columns = std::is_same_v<Enum, Command> ? commandCount : hasIcons ? 7 : 4;
        auto* rows = new QGridLayout;
        rows->setSpacing(2);
        m_form->addRow(rows);
        for (const Enum value : order) {
            auto* button = new QToolButton;
            const QString name = names(value);
            button->setObjectName("allowed");
            button->setCheckable(true);
            button->setText(name);
            if (hasIcons)
                button->setIcon(themedIcon(name));
            button->setAccessibleName(Text::tr("Allow %1").arg(name));
            button->setFocusPolicy(Qt::TabFocus);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            const int span = !hasIcons && value == order.back() ? 2 : 1; // The last control has the longest name.
            rows->addWidget(button, rows->count() / columns, rows->count() % columns, 1, span);
            connect(button, &QToolButton::clicked, this, [=, this](bool allowed) {
                EnumSet<Enum> set = m_document->level().*member;
                set.set(value, allowed);
                change(member, set, label);
            });
            m_shows.append([=](const Document& document) {
                const bool isAllowed = (document.level().*member).has(value);
                button->setChecked(isAllowed);
                button->setToolTip((isAllowed ? Text::tr("%1 is allowed") : Text::tr("%1 is not allowed")).arg(name));
            });
        }
    }

    void editSolution()
    {
        current()->noteAnswerShown();
        FormDialog dialog(this, Text::tr("Solution"), Text::tr("Store"));
        dialog.add(
            {},
            plainLabel(Text::tr(
                "Your own program for this level. It is checked after every edit, and left out of a student's copy.")));
        auto* text = dialog.add({}, new QPlainTextEdit(m_document->level().solution));
        text->setAccessibleName(Text::tr("Solution"));
        text->setFont(terminalFont());
        text->setTabChangesFocus(true);
        dialog.addButton(Text::tr("Take It from Play"),
                         [&] { text->setPlainText(printProgram(current()->program().programToKeep())); });
        if (dialog.exec() == QDialog::Accepted)
            change(&Properties::solution, text->toPlainText(), Text::tr("Solution"));
    }

    void attach(Tab& tab) override
    {
        const auto commit = [this] {
            for (const auto& commitField : std::as_const(m_commits))
                commitField();
        };
        commit();
        m_document = &tab.document();
        connect(&tab, &Tab::settling, this, commit);
    }

    void refresh(Tab& tab) override
    {
        m_form->setRowVisible(m_name, tab.document().isPack());
        for (const auto& showField : std::as_const(m_shows))
            showField(tab.document());
    }

    QFormLayout* m_form = new QFormLayout;
    QLineEdit* m_name;
    QPointer<Document> m_document;
    QList<std::function<void(const Document&)>> m_shows;
    QList<std::function<void()>> m_commits;
};

} // namespace

Panel* makePropertiesPanel(Actions& actions)
{
    return new PropertiesPanel(actions);
}

} // namespace mw
