#include "core/check/Rating.h"
#include "ui/model/document/MazeEditing.h"
#include "ui/model/play/Demonstration.h"
#include "ui/widgets/panels/Panels.h"
#include "ui/widgets/tabs/Workspace.h"

#include <QListView>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPushButton>
#include <QSizePolicy>
#include <QVBoxLayout>

namespace mw {

namespace {

QString verdictOf(const LiveCheck& check)
{
    const Solution solution = check.report() ? check.report()->solution : Solution();
    if (!check.report() || (check.isStillChecking() && !solution.isProved()))
        return solution.hasRoute() ? Text::tr("✔ Won in %n command(s); looking for fewer…", nullptr, *solution.par())
                                   : Text::tr("Checking…");
    if (!solution.hasRoute())
        return solution.status == SearchStatus::Unsolvable ? Text::tr("✘ It cannot be won")
                                                           : Text::tr("? No route found in time");
    return solution.status == SearchStatus::Optimal
               ? Text::tr("✔ Par is %n command(s), proved", nullptr, *solution.par())
               : Text::tr("✔ Won in %n command(s), the best known", nullptr, *solution.par());
}

class CheckPanel : public Panel {
public:
    CheckPanel(Workspace& workspace, const Settings& settings)
        : Panel({290, 200}), m_workspace(workspace), m_settings(settings)
    {
        addList(m_list, Text::tr("Check"));
        m_list->setWordWrap(true);
        m_list->setResizeMode(QListView::Adjust);
        m_button->setFocusPolicy(Qt::TabFocus);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column().addWidget(m_button);
        connect(m_list, &QListWidget::clicked, this, &CheckPanel::showFinding);
        connect(m_list, &QListWidget::activated, this, &CheckPanel::showFinding);
        connect(m_button, &QPushButton::clicked, this, &CheckPanel::act);
    }

private:
    void showFinding(const QModelIndex& index)
    {
        const Finding finding = m_findings.value(index.row() - 1);
        if (!finding.cell)
            return;
        current()->showMaze(finding.maze);
        current()->editor().moveCursor(*finding.cell);
        current()->view().setFocus();
    }

    static QString buttonText(const LiveCheck& check)
    {
        const std::optional<Playtest>& test = check.playtest();
        if (check.isPlaytesting())
            return Text::tr("Stop the Playtest");
        if (test && test->remedy)
            return test->remedy->action;
        return test && test->wayToGetStuck ? Text::tr("Watch a Player Get Stuck") : QString();
    }

    void act()
    {
        Tab& tab = *current();
        tab.settle();
        const std::optional<Playtest> test = tab.check().playtest();
        if (!test) {
            tab.check().stopPlaytest();
        } else if (test->remedy) {
            applyRemedy(tab.document(), *test->remedy);
        } else if (test->wayToGetStuck) {
            const Level level = tab.document().level().withOnlyMaze(tab.document().position().maze);
            Tab& replay =
                m_workspace.openReplay(recordingOfRuns(level, test->wayToGetStuck->runs), Text::tr("Getting stuck"));
            replay.banner().say(Text::tr("After these commands, the level can no longer be won."));
        }
    }

    QStringList linesFor(const LiveCheck& check) const
    {
        const std::optional<CheckReport>& report = check.report();
        QStringList lines{verdictOf(check)};
        for (const Finding& finding : m_findings)
            lines.append((finding.isRemark() ? "• " : "✘ ") + finding.message);
        if (check.isPlaytesting())
            lines.append(Text::tr("Playtesting…"));
        if (report && report->solution.hasRoute()) {
            const MazeStatistics& statistics = report->statistics;
            if (statistics.rating)
                lines.append(Text::tr("Difficulty %1").arg(describeRating(*statistics.rating)));
            lines.append(Text::tr("Route length %1, decisions %2\nDead ends %3, loops %4")
                             .arg(statistics.routeLength)
                             .arg(statistics.decisions)
                             .arg(statistics.deadEnds)
                             .arg(statistics.loops));
        }
        if (m_settings.has(Option::Solution) && report && report->solution.hasRoute())
            lines.append(routeLegend());
        if (m_settings.has(Option::Distances))
            lines.append(Text::tr("Yellow floor is near the start; green, blue and violet are ever farther."));
        if (m_settings.has(Option::DeadEnds))
            lines.append(Text::tr("Red floor leads only to dead ends."));
        return lines;
    }

    void refresh(Tab& tab) override
    {
        const LiveCheck& check = tab.check();
        m_findings = check.report() ? check.report()->findings : QList<Finding>();
        if (check.playtest())
            m_findings += check.playtest()->remarks;
        m_button->setText(buttonText(check));
        m_button->setVisible(!m_button->text().isEmpty());

        const QStringList lines = linesFor(check);
        const bool dark = palette().window().color().lightness() < 128;
        if (m_shown == std::pair(lines, dark))
            return;
        m_shown = {lines, dark};
        m_list->clear();
        for (const QString& line : lines) {
            auto* item = new QListWidgetItem(line, m_list);
            if (line.startsWith(u'✔'))
                item->setForeground(QColor(dark ? 0x6FE39A : 0x146C38));
            else if (line.startsWith(u'✘'))
                item->setForeground(QColor(dark ? 0xFF9088 : 0xB3261E));
            else if (line.startsWith(u'•'))
                item->setForeground(QColor(dark ? 0xF2C55C : 0x7A5200));
        }
    }

    Workspace& m_workspace;
    const Settings& m_settings;
    QListWidget* m_list = new QListWidget;
    QPushButton* m_button = new QPushButton;
    QList<Finding> m_findings;
    std::pair<QStringList, bool> m_shown;
};

} // namespace

Panel* makeCheckPanel(Workspace& workspace, const Settings& settings)
{
    return new CheckPanel(workspace, settings);
}

} // namespace mw
