#include "core/base/ListText.h"
#include "core/language/Macros.h"
#include "core/language/Parser.h"
#include "core/language/ProgramFile.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

#include <QLineEdit>
#include <QValidator>

namespace mw {

namespace {

QString macroActionId(const QString& name)
{
    return "macro.use." + name.toCaseFolded();
}

/// Each macro is an action, so that it can have a key like any other. Gives their ids.
QStringList listMacros(MainWindow& window, QMenu* menu)
{
    QStringList ids;
    for (const QString& name : definedNames(window.profile().macros())) {
        ids.append(macroActionId(name));
        window.actionTable().add(menu, Actions::InPlay, ids.back(), name, {},
                                 [&window, name] { window.program().enter({Line::named(LineKind::Call, name)}); });
    }
    return ids;
}

void nameMacro(MainWindow& window, Program body)
{
    if (body.isEmpty())
        throw Error(Text::tr("A macro needs at least one command."));
    FormDialog dialog(&window, Text::tr("New Macro"), Text::tr("Keep"));
    auto* name = dialog.add(Text::tr("&Name"), new QLineEdit);
    const auto* key = dialog.add(Text::tr("&Key"), new SingleKeyEdit);
    name->setFocus();
    name->setMinimumWidth(240);
    name->setPlaceholderText(Text::tr("One word, such as zigzag"));
    name->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\p{L}_][\p{L}\p{N}\p{M}_]*)"), name));
    dialog.setAcceptable(false);
    QObject::connect(name, &QLineEdit::textChanged, &dialog, [&] { dialog.setAcceptable(name->hasAcceptableInput()); });
    const auto keep = [&] {
        window.profile().changeMacros(
            [&](Program& library) { defineMacro(library, name->text(), body, window.player().game().queue()); });
        const QString id = macroActionId(name->text());
        if (!key->keySequence().isEmpty())
            window.actionTable().bind(id, {key->keySequence()});
        if (const QStringList clashes = window.actionTable().conflictsOf(window.actionTable().entry(id));
            !clashes.isEmpty())
            window.tab().banner().say(
                Text::tr("That key is also %1. Change one in Settings > Change Keys.").arg(listText(clashes)));
    };
    while (dialog.exec() == QDialog::Accepted && !attempt(&window, keep)) {
    }
}

std::optional<QString> chooseMacro(MainWindow& window, const QString& verb)
{
    const QStringList names = definedNames(window.profile().macros());
    if (names.isEmpty())
        throw Error(Text::tr("You have no macros yet."));
    FormDialog dialog(&window, Text::tr("Macros"), verb);
    const QComboBox* choice = dialog.add(Text::tr("&Macro"), comboBox(names));
    return dialog.exec() == QDialog::Accepted ? std::optional(choice->currentText()) : std::nullopt;
}

void deleteMacro(MainWindow& window)
{
    const auto name = chooseMacro(window, Text::tr("Delete"));
    if (!name)
        return;
    const QStringList callers = callersOf(window.profile().macros(), *name);
    const QString question =
        Text::tr("Other macros need %1, and would be deleted with it: %2").arg(*name, listText(callers));
    if (callers.isEmpty() || ask(&window, question, {Text::tr("&Delete Them All"), Text::tr("Cancel")}) == 0)
        window.profile().changeMacros(
            [&](Program& library) { removeDefinitions(library, callers + QStringList{*name}); });
}

} // namespace

void addMacroMenu(MainWindow& window, QMenu* parent)
{
    Actions& actions = window.actionTable();
    QMenu* menu = parent->addMenu(Text::tr("&Macros"));
    actions
        .add(menu, Actions::InPlay, "macro.begin", Text::tr("&Record a Macro"), "M",
             [&window] {
                 MacroRecorder& recorder = window.tab().macroRecorder();
                 if (recorder.isRecording())
                     nameMacro(window, recorder.end());
                 else
                     recorder.begin();
             })
        .ticked([&window] { return window.tab().macroRecorder().isRecording(); });
    actions
        .add(menu, Actions::InPlay, "macro.fromLines", Text::tr("Macro from the &Selected Lines…"), "",
             [&window] { nameMacro(window, window.program().selectedLines()); })
        .when([&window] { return window.program().hasSelection(); });
    actions.add(menu, Actions::InPlay, "macro.delete", Text::tr("&Delete a Macro…"), "",
                [&window] { deleteMacro(window); });
    menu->addSeparator();
    QObject::connect(&window.profile(), &Profile::macrosChanged, menu,
                     [&window, menu, listed = QStringList()]() mutable {
                         window.actionTable().remove(listed);
                         listed = listMacros(window, menu);
                     });

    QMenu* pilot = parent->addMenu(Text::tr("&Autopilot"));
    actions
        .add(pilot, Actions::InPlay, "pilot.solver", Text::tr("By the &Solver"), "",
             [&window] { window.tab().assistant().driveBySolver(); })
        .when([&window] { return window.tab().mayEdit() && !window.document().level().isPrediction(); });
    actions.add(pilot, Actions::InPlay, "pilot.macro", Text::tr("By a &Macro, Over and Over…"), "", [&window] {
        if (const auto name = chooseMacro(window, Text::tr("Drive")))
            window.tab().assistant().driveByMacro(*name);
    });
    actions.add(pilot, Actions::InPlay, "pilot.program", Text::tr("By a &Program File…"), "", [&window] {
        if (const QString path = askOpenPath(&window, Text::tr("Choose a Program")); !path.isEmpty())
            window.tab().assistant().driveByProgram(readProgramFile(path, window.player().game().level()));
    });
}

} // namespace mw
