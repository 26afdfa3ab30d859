#include "ui/widgets/window/StatusBar.h"

#include "core/generate/Generator.h"
#include "core/rules/Links.h"
#include "ui/widgets/common/PlainText.h"

namespace mw {
namespace {

QString countersText(Tab& tab)
{
    QStringList counters;
    if (tab.mode() == Mode::Play) {
        const World& world = tab.playScene().world();
        const int gems = world.startState().gemsLeft;
        if (!tab.player().game().level().needsOneRun())
            counters << Text::tr("Commands used %1").arg(tab.player().game().tally().counted);
        counters << tab.referee().parText();
        if (gems > 0)
            counters << Text::tr("Gems %1/%2").arg(gems - world.bot().gemsLeft).arg(gems);
        if (world.bot().emptyPlates != noPlates)
            counters << Text::tr("Empty plates %1").arg(world.bot().emptyPlates);
        if (world.bot().ammo != unlimitedAmmo)
            counters << Text::tr("Shots left %1").arg(world.bot().ammo);
    } else {
        const Grid& grid = tab.document().grid();
        const QRect selection = tab.editor().selection();
        counters << (selection.isEmpty() ? describeSize(grid.shape().kind(), grid.size())
                                         : Text::tr("Selected %1×%2").arg(selection.width()).arg(selection.height()));
    }
    if (!tab.campaignIndex || tab.mode() == Mode::Edit)
        counters << Text::tr("Zoom %1 %").arg(tab.view().zoomPercent());
    counters.removeAll(QString());
    return counters.join("      ") + ' ';
}

} // namespace

StatusBar::StatusBar(const ToolState& toolState)
    : m_toolState(toolState), m_note(plainLabel({}, false)), m_counters(plainLabel({}, false))
{
    addWidget(m_note, 1);
    addPermanentWidget(m_counters);
    setSizeGripEnabled(false);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setIndent(6);
}

void StatusBar::listenTo(Tab& tab)
{
    connect(&tab, &Tab::noted, m_note, &QLabel::setText);
    connect(&tab.view(), &MazeView::hovered, this, [this, &tab](QPoint cell) { describeHovered(tab, cell); });
    connect(&tab.view(), &MazeView::zoomChanged, this, [this, &tab] {
        if (m_tab == &tab)
            present(tab);
    });
}

void StatusBar::present(Tab& tab)
{
    if (m_tab != &tab)
        m_note->clear();
    m_tab = &tab;
    m_counters->setText(countersText(tab));
}

void StatusBar::describeHovered(Tab& tab, QPoint cell)
{
    const bool edits = tab.mode() == Mode::Edit;
    const Grid& grid = edits ? tab.editor().shownGrid() : tab.playScene().shownGrid();
    if (!grid.contains(cell))
        return m_note->clear();
    const BotState bot = edits ? BotState() : tab.playScene().world().bot();
    QString advice = edits ? m_toolState.tool().advice() : QString();
    if (tab.player().bot())
        advice = Text::tr("In the bot's own coordinates, this cell is %1 %2")
                     .arg(cell.x())
                     .arg(grid.height() - 1 - cell.y());
    m_note->setText(positionText(cell) + "  " + describeCell(grid, cell, bot) + "      " + advice);
}

} // namespace mw
