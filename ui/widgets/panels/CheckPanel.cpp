#include "ui/widgets/panels/Panels.h"

#include <QListWidget>

namespace mw {
namespace {

class CheckPanel : public Panel {
public:
    explicit CheckPanel(const Settings& settings) : Panel({290, 140}), m_settings(settings)
    {
        addList(m_list, Text::tr("Check"));
        m_list->setWordWrap(true);

        m_list->setResizeMode(QListView::Adjust);
        const auto jump = [this](const QModelIndex& index) {
            const Finding finding = m_findings.value(index.row() - 1);
            if (!finding.cell)
                return;
            current()->showMaze(finding.maze);
            current()->editor().moveCursor(*finding.cell);
            current()->view().setFocus();
        };
        connect(m_list, &QListWidget::clicked, this, jump);
        connect(m_list, &QListWidget::activated, this, jump);
    }

private:
    static QString verdictOf(const Solution& solution)
    {
        if (!solution.hasRoute())
            return solution.status == SearchStatus::Unsolvable ? Text::tr("✘ It cannot be won")
                                                               : Text::tr("? No route found in time");
        return solution.status == SearchStatus::Optimal
                   ? Text::tr("✔ Par is %n command(s), proved", nullptr, *solution.par())
                   : Text::tr("✔ Won in %n command(s), the best known", nullptr, *solution.par());
    }

    void refresh(Tab& tab) override
    {
        const auto& report = tab.check().report();
        QStringList lines{report ? verdictOf(report->solution) : Text::tr("Checking…")};
        m_findings = report ? report->findings : QList<Finding>();
        for (const Finding& finding : std::as_const(m_findings))
            lines.append((finding.isRemark() ? "• " : "✘ ") + finding.message);
        if (report && report->solution.hasRoute()) {
            const MazeStatistics& statistics = report->statistics;
            lines.append(Text::tr("Route length %1, decisions %2\nDead ends %3, loops %4")
                             .arg(statistics.routeLength)
                             .arg(statistics.decisions)
                             .arg(statistics.deadEnds)
                             .arg(statistics.loops));
        }
        if (m_settings.has(Option::Distances))
            lines.append(Text::tr("Yellow floor is near the start; green, blue and violet are ever farther."));
        if (m_settings.has(Option::DeadEnds))
            lines.append(Text::tr("Red floor leads only to dead ends."));
        const bool dark = palette().window().color().lightness() < 128;
        if (m_shown == std::pair(lines, dark))
            return;
        m_shown = {lines, dark};
        m_list->clear();
        for (const QString& line : std::as_const(lines)) {
            auto* item = new QListWidgetItem(line, m_list);
            if (line.startsWith(u'✔') || line.startsWith(u'✘'))
                item->setForeground(
                    QColor(line.startsWith(u'✔') ? (dark ? 0x6FE39A : 0x146C38) : (dark ? 0xFF9088 : 0xB3261E)));
        }
    }

    const Settings& m_settings;
    QListWidget* m_list = new QListWidget;
    QList<Finding> m_findings;
    std::pair<QStringList, bool> m_shown;
};

} // namespace

Panel* makeCheckPanel(const Settings& settings)
{
    return new CheckPanel(settings);
}

} // namespace mw
