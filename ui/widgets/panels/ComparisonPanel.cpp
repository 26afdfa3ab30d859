#include "ui/model/bots/Comparison.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/panels/Panels.h"
#include "ui/widgets/tabs/Workspace.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace mw {
namespace {

class ComparisonPanel : public QWidget {
public:
    ComparisonPanel(Comparison comparison, Workspace& workspace)
        : m_comparison(std::move(comparison)), m_workspace(workspace)
    {
        std::ranges::stable_sort(m_comparison.rows, std::greater(), &Comparison::Row::badness);
        QStringList summaries;
        for (int bot = 0; bot < m_comparison.bots.size(); ++bot)
            summaries.append(m_comparison.bots[bot] + ": " + m_comparison.summaryOf(bot));
        const auto isWarned = [](const Comparison::Row& row) {
            return std::ranges::any_of(row.trials, [](const Trial& trial) { return !trial.warning.isEmpty(); });
        };
        if (const auto warned = std::ranges::count_if(m_comparison.rows, isWarned); warned > 0)
            summaries.append(Text::tr(
                "%n maze(s) marked ⚠ do not start at the bottom left with a central goal, as bots for mms assume.",
                nullptr, static_cast<int>(warned)));
        if (!m_comparison.notes.isEmpty())
            summaries.append(
                Text::tr("%n file(s) were left out, such as %1", nullptr, static_cast<int>(m_comparison.notes.size()))
                    .arg(m_comparison.notes.front().left(200)));

        auto* table =
            new QTableWidget(static_cast<int>(m_comparison.rows.size()), static_cast<int>(m_comparison.bots.size()));
        table->setAccessibleName(Text::tr("Scores"));
        table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        table->setSelectionMode(QAbstractItemView::SingleSelection);
        table->setTabKeyNavigation(false);
        table->setHorizontalHeaderLabels(m_comparison.bots);
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
        for (int index = 0; const Comparison::Row& row : std::as_const(m_comparison.rows)) {
            table->setVerticalHeaderItem(index, new QTableWidgetItem(row.name.left(50) + (isWarned(row) ? " ⚠" : "")));
            for (int bot = 0; bot < row.trials.size(); ++bot)
                table->setItem(index, bot, cellFor(row, bot));
            ++index;
        }
        table->setMinimumHeight(table->verticalHeader()->defaultSectionSize() * 5);
        connect(table, &QTableWidget::cellClicked, this, &ComparisonPanel::watch);
        connect(table, &QTableWidget::cellActivated, this, &ComparisonPanel::watch);
        setFocusProxy(table);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 2, 6, 4);
        column->addWidget(plainLabel(summaries.join('\n')));
        column->addWidget(table, 1);
        column->addWidget(plainLabel(
            Text::tr("Lower scores are better, and the worst mazes come first. Click a score to watch that run.")));
    }

private:
    static QTableWidgetItem* cellFor(const Comparison::Row& row, int bot)
    {
        const QString difference = bot > 0 ? row.differenceOf(bot) : QString();
        auto* cell =
            new QTableWidgetItem(row.resultOf(bot) + (difference.isEmpty() ? QString() : "  (" + difference + ')'));
        cell->setTextAlignment(Qt::AlignCenter);
        cell->setToolTip(plainToolTip(capitalised(row.trials[bot].verdict.message)));
        if (row.isBest(bot))
            cell->setBackground(QColor(27, 138, 74, 80));
        else if (row.isSolvable && !row.scoreOf(bot))
            cell->setBackground(QColor(217, 48, 37, 60));
        return cell;
    }

    void watch(int index, int bot)
    {
        const Comparison::Row& row = m_comparison.rows[index];
        Recording recording = row.trials[bot].recordingOn(row.level);
        recording.level.title = row.name;
        const QPointer<Tab> before =
            std::exchange(m_replay, &m_workspace.openReplay(recording, m_comparison.bots[bot]));
        if (before && m_workspace.indexOf(before) >= 0 && before->player().isWatching())
            m_workspace.closeTab(*before);
        setFocus();
    }

    Comparison m_comparison;
    Workspace& m_workspace;
    QPointer<Tab> m_replay;
};

} // namespace

QWidget* makeComparisonPanel(const Comparison& comparison, Workspace& workspace)
{
    return new ComparisonPanel(comparison, workspace);
}

} // namespace mw
