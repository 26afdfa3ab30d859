#pragma once

#include "core/base/EnumSet.h"
#include "core/base/Names.h"
#include "ui/model/settings/Speed.h"

#include <QObject>

namespace mw {

enum class Option : std::uint8_t {
    Preview,
    Direct,
    Ghost,
    GridLines,
    Solution,
    Distances,
    DeadEnds,
    Minimap,
    Dark,
    LevelsPanel,
    HistoryPanel,
    LogPanel,
    Sound,
    ReducedMotion
};

enum class ProgramView : std::uint8_t { Terminal, Blocks, Python };

inline constexpr Names<ProgramView, 3> programViewNames{{"terminal", "blocks", "python"}};

/// The user's choices that hold for every tab, and are kept between launches.
class Settings : public QObject {
    Q_OBJECT
public:
    Settings();

    bool has(Option option) const { return m_options.has(option); }
    void set(Option option, bool on);
    /// Whether the user has ever set it, one way or the other.
    bool isChosen(Option option) const { return m_chosen.has(option); }
    void forget(Option option);

    static constexpr int usualTextPercent = 100;
    static constexpr int largestTextPercent = 250;
    int textPercent() const { return m_textPercent; }
    void setTextPercent(int percent);
    Speed speed() const { return m_speed; }
    void setSpeed(Speed speed);
    ProgramView programView() const { return m_programView; }
    void setProgramView(ProgramView view);

signals:
    void changed();

private:
    EnumSet<Option> m_options;
    EnumSet<Option> m_chosen;
    int m_textPercent = usualTextPercent;
    Speed m_speed;
    ProgramView m_programView = ProgramView::Terminal;
};

} // namespace mw
