#include "ui/model/document/MazeEditing.h"
#include "ui/widgets/common/LargeWork.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/window/Menus.h"

namespace mw {
namespace {

using GridChange = std::function<Grid(const Grid&)>;

/// `change` may be called on a worker.
void changeGrid(MainWindow& window, const GridChange& change, const QString& name)
{
    const Grid grid = window.document().grid();
    replaceGrid(window.document(), workOut(&window, grid.cellCount(), [=] { return change(grid); }), name);
    window.editor().select({});
}

GridChange reframing(QRect frame)
{
    return [frame](const Grid& grid) { return reframed(grid, frame); };
}

void resizeMaze(MainWindow& window)
{
    if (const auto frame = resizeDialog(&window, window.document().grid(), lookOf(window.settings())))
        changeGrid(window, reframing(*frame), Text::tr("Resize to %1 × %2").arg(frame->width()).arg(frame->height()));
}

void generateMaze(MainWindow& window)
{
    const QRect area = window.isEditing() ? window.editor().selection() : QRect();
    if (const auto made = generateDialog(&window, area.size(), lookOf(window.settings())))
        placeNewMaze(window, *made, area);
}

} // namespace

void placeNewMaze(MainWindow& window, const Level& made, QRect area)
{
    if (!window.isEditing())
        window.workspace().add(made, Mode::Play);
    else if (placeGenerated(window.document(), made.mazes.front(), area))
        window.tab().banner().say(Text::tr("The level now allows the commands that this maze needs."));
}

void addGenerateAction(MainWindow& window, QMenu* menu)
{
    window.actionTable().add(menu, Actions::Always, "maze.generate", Text::tr("&Generate a Maze…"), "Ctrl+Shift+G",
                             [&window] { generateMaze(window); });
}

void addMazeMenu(MainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Maze"));
    window.actionTable().keepToMode(menu, Mode::Edit);
    const auto add = [&](const QString& id, const QString& name, const QString& keys,
                         const std::function<void()>& run) -> Actions::Entry& {
        return window.actionTable().add(menu, Actions::InEdit, id, name, keys, run);
    };
    const auto reshape = [&](const QString& id, const QString& name, const QString& step,
                             const GridChange& change) -> Actions::Entry& {
        return add(id, name, {}, [&window, step, change] { changeGrid(window, change, step); })
            .unless(lacksSquares(window));
    };
    menu->addAction(window.actionTable()["maze.generate"]);
    add("maze.blank", Text::tr("Start with an &Empty Shape…"), "", [&window] {
        if (const auto made = blankShapeDialog(&window))
            placeNewMaze(window, *made);
    });

    menu->addSeparator();
    add("maze.resize", Text::tr("&Resize…"), "Ctrl+R", [&window] { resizeMaze(window); }).unless(lacksSquares(window));
    add("maze.crop", Text::tr("&Crop to Selection"), {},
        [&window] { changeGrid(window, reframing(window.editor().selection()), Text::tr("Crop")); })
        .unless(lacksSquares(window))
        .when([&window] { return !window.editor().selection().isEmpty(); });
    reshape("maze.trim", Text::tr("&Trim"), Text::tr("Trim"),
            [](const Grid& grid) { return reframed(grid, trimmedFrame(grid)); });
    reshape("maze.border", Text::tr("Add a &Border"), Text::tr("Add a border"),
            [](const Grid& grid) { return reframed(grid, grown(grid.rect(), 1), Tile::Wall); });
    reshape("maze.blocks", Text::tr("Thin Walls to Bloc&ks"), Text::tr("Convert to blocks"), linesToBlocks);
    reshape("maze.lines", Text::tr("Blocks to Thin &Walls"), Text::tr("Convert to thin walls"), blocksToLines);
    menu->addSeparator();
    const auto addTurn = [&](const QString& id, const QString& name, const QString& keys, Turn turn) {
        add(id, name, keys, [&window, turn] { window.editor().transform(turn); })
            .keepsGesture()
            .unless(lacksSquares(window));
    };
    addTurn("turn.flipLeftRight", Text::tr("&Flip Left to Right"), "X", Turn::FlipLeftRight);
    addTurn("turn.flipTopBottom", Text::tr("Fli&p Top to Bottom"), "Y", Turn::FlipTopBottom);
    addTurn("turn.right", Text::tr("Rotate R&ight"), "Z", Turn::Clockwise);
    addTurn("turn.left", Text::tr("Rotate &Left"), "Shift+Z", Turn::Anticlockwise);
}

} // namespace mw
