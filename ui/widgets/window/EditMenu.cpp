#include "core/language/Parser.h"
#include "ui/drawing/formats/Export.h"
#include "ui/drawing/formats/PictureExport.h"
#include "ui/widgets/common/LargeWork.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/editor/Clipboard.h"
#include "ui/widgets/editor/Palette.h"
#include "ui/widgets/window/Menus.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mw {
namespace {

void copySelection(MainWindow& window)
{
    if (window.isEditing())
        window.editor().copy();
    else
        QGuiApplication::clipboard()->setText(window.programPane().textToCopy());
}

void deleteSelection(MainWindow& window)
{
    if (window.isEditing())
        window.editor().eraseSelection();
    else
        window.program().deleteSelection();
}

void pasteClipboard(MainWindow& window)
{
    if (window.isEditing())
        return window.editor().paste();
    Program lines;
    const QString text = QGuiApplication::clipboard()->text();
    constexpr int cellsPerLetter = 4; // Parsing a letter takes as long as changing that many cells.
    const auto failure = failureOf(
        [&] { lines = workOut(&window, text.size() * cellsPerLetter, [text] { return parseLines(text).lines; }); });
    const bool isProgram = std::ranges::any_of(
        lines, [](const Line& line) { return line.kind != LineKind::Comment && line.kind != LineKind::Call; });
    if (!isProgram && !failureOf([] { importContent(clipboardContent()); }))
        return window.workspace().openContent(clipboardContent(), Mode::Play);
    if (failure || lines.isEmpty())
        throw Error(
            Text::tr("The clipboard: %1").arg(failure.value_or(Text::tr("it holds neither a program nor a maze"))));
    window.program().enter(lines);
}

void addHistoryActions(MainWindow& window, QMenu* menu)
{
    for (const bool redoes : {false, true}) {
        const auto travel = [&window, redoes] {
            // What is still in hand is the latest thing done, and all that one Undo takes back.
            if (window.isEditing() && window.editor().isBusy() && !redoes)
                return window.editor().cancel();
            window.tab().settle();
            if (!window.isEditing())
                window.player().perform(redoes ? Move::Kind::Redo : Move::Kind::Undo);
            else if (redoes)
                window.document().history().redo();
            else
                window.document().history().undo();
        };
        const auto possible = [&window, redoes] {
            if (window.isEditing() && window.editor().isBusy())
                return true;
            const bool refused = !window.isEditing() && window.player().isLocked() &&
                                 (window.player().isWatching() || !window.player().session().run() ||
                                  !window.player().session().run()->direct);
            return !refused && (redoes ? window.tab().history().canRedo() : window.tab().history().canUndo());
        };
        window.actionTable()
            .add(menu, Actions::Always, redoes ? "edit.redo" : "edit.undo",
                 redoes ? Text::tr("&Redo") : Text::tr("&Undo"), redoes ? "Ctrl+Shift+Z Ctrl+Y" : "Ctrl+Z", travel)
            .when(possible)
            .keepsGesture();
        window.actionTable()
            .add(nullptr, Actions::InPlay, redoes ? "play.redo" : "play.undo",
                 redoes ? Text::tr("Redo in Play") : Text::tr("Undo in Play"), redoes ? "R Y" : "U Z", travel)
            .when(possible);
    }
}

void addToolActions(MainWindow& window, QMenu* menu)
{
    ToolState* held = &window.toolState();
    QMenu* tools = menu->addMenu(Text::tr("T&ool"));
    for (const Tool* tool : held->tools()) {
        const Tool::Label label = tool->label();
        Actions::Entry& entry =
            window.actionTable()
                .add(tools, Actions::InEdit, toolActionId(*tool), label.name, label.keys, [=] { held->setTool(*tool); })
                .ticked([=] { return &held->tool() == tool; });
        if (tool->needsSquares())
            entry.unless(lacksSquares(window));
    }
    QMenu* tiles = menu->addMenu(Text::tr("T&ile"));
    for (int slot = 0; slot < paletteSlots().size(); ++slot) {
        Actions::Entry& entry = window.actionTable()
                                    .add(tiles, Actions::InEdit, slotActionId(slot), slotName(slot), defaultKeyOf(slot),
                                         [=] { held->setTile(tileAfterChoosing(slot, held->tile())); })
                                    .ticked([=] { return slotOf(held->tile()) == slot; });
        if (!tilesOfAnyShape.has(paletteSlots()[slot].front()))
            entry.unless(lacksSquares(window));
    }
    QMenu* mirrors = menu->addMenu(Text::tr("S&ymmetry"));
    for (QMenu* ofEdit : {tools, tiles, mirrors})
        window.actionTable().keepToMode(ofEdit, Mode::Edit);
    const auto addSymmetry = [&](const QString& id, const QString& name, const QString& keys, Symmetry symmetry) {
        window.actionTable()
            .add(mirrors, Actions::InEdit, "symmetry." + id, name, keys,
                 [=] { held->setSymmetry(held->symmetry() == symmetry ? Symmetry::None : symmetry); })
            .ticked([=] { return held->symmetry() == symmetry; })
            .unless(lacksSquares(window));
    };
    addSymmetry("mirror", Text::tr("Mirror Left and Right"), "M", Symmetry::LeftRight);
    addSymmetry("topBottom", Text::tr("Mirror Top and Bottom"), "N", Symmetry::TopBottom);
    addSymmetry("fourWay", Text::tr("Mirror Four Ways"), "Shift+M", Symmetry::FourWay);
    addSymmetry("halfTurn", Text::tr("Half Turn"), "Q", Symmetry::HalfTurn);
    addSymmetry("quarterTurn", Text::tr("Quarter Turn"), "Shift+Q", Symmetry::QuarterTurn);
}

} // namespace

void addEditMenu(MainWindow& window)
{
    Actions& actions = window.actionTable();
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Edit"));
    const auto hasSelection = [&window] {
        return window.isEditing() ? !window.editor().selection().isEmpty() : window.program().hasSelection();
    };
    addHistoryActions(window, menu);
    menu->addSeparator();
    actions
        .add(menu, Actions::Always, "edit.cut", Text::tr("Cu&t"), "Ctrl+X",
             [&window] {
                 copySelection(window);
                 deleteSelection(window);
             })
        .when(hasSelection);
    actions.add(menu, Actions::Always, "edit.copy", Text::tr("&Copy"), "Ctrl+C", [&window] { copySelection(window); });
    actions.add(menu, Actions::Always, "edit.copyPicture", Text::tr("Copy as Pictur&e"), "Ctrl+Shift+C", [&window] {
        Level level = window.document().level().withOnlyMaze(window.document().position().maze);
        if (!window.isEditing())
            level.grid() = level.gridForPlayer();
        if (const auto picture =
                await(&window, Text::tr("Drawing…"), [level](const Task&) { return renderPicture(level, {}, {}); })) {
            QGuiApplication::clipboard()->setImage(*picture);
            window.tab().banner().say(Text::tr("The picture is on the clipboard."));
        }
    });
    actions.add(menu, Actions::Always, "edit.paste", Text::tr("&Paste"), "Ctrl+V",
                [&window] { pasteClipboard(window); });
    actions
        .add(menu, Actions::Always, "edit.delete", Text::tr("&Delete"), "Del Backspace",
             [&window] { deleteSelection(window); })
        .when([&window] { return window.isEditing() || !window.player().isLocked(); });
    actions.add(menu, Actions::Always, "edit.selectAll", Text::tr("Select &All"), "Ctrl+A", [&window] {
        window.isEditing() ? window.editor().select(window.document().grid().rect()) : window.program().selectAll();
    });
    actions
        .add(menu, Actions::InEdit, "edit.cancel", Text::tr("Cancel or Deselect"), "Esc",
             [&window] {
                 window.editor().cancel();
                 window.tab().view().setFocus();
             })
        .keepsGesture();
    menu->addSeparator();
    addToolActions(window, menu);
    QMenu* lines = menu->addMenu(Text::tr("&Lines of the Program"));
    actions.keepToMode(lines, Mode::Play);
    ProgramPane* pane = &window.programPane();
    actions.add(lines, Actions::InPlay, "line.prompt", Text::tr("&Type at the Prompt"), "/",
                [pane] { pane->focusPrompt(); });
    actions.add(lines, Actions::InPlay, "line.edit", Text::tr("&Edit Line"), "F2", [pane] { pane->editLine(); })
        .when(hasSelection);
    actions
        .add(lines, Actions::InPlay, "line.up", Text::tr("Move Lines &Up"), "Alt+Up",
             [&window] { window.program().moveSelectionBy(-1); })
        .when(hasSelection);
    actions
        .add(lines, Actions::InPlay, "line.down", Text::tr("Move Lines &Down"), "Alt+Down",
             [&window] { window.program().moveSelectionBy(1); })
        .when(hasSelection);
    const auto hasLines = [&window] { return !window.program().queue().isEmpty() && !window.player().isLocked(); };
    actions.add(lines, Actions::InPlay, "line.wrap", Text::tr("&Wrap in…"), "Ctrl+L", [pane] { pane->offerWrappers(); })
        .when(hasLines);
    actions
        .add(lines, Actions::InPlay, "line.clear", Text::tr("&Clear the Program"), "",
             [&window] { window.program().clear(); })
        .when(hasLines);
    actions
        .add(lines, Actions::InPlay, "line.breakpoint", Text::tr("&Breakpoint"), "F9",
             [pane] { pane->toggleBreakpoint(); })
        .when([&window, hasSelection] { return hasSelection() || window.player().session().showsRun(); });
    for (const char* id : {"edit.cut", "edit.copy", "edit.paste", "edit.delete", "line.edit", "line.up", "line.down",
                           "line.wrap", "line.breakpoint"})
        pane->addAction(actions[id]);
    pane->setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace mw
