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
    LogPanel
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
    Speed speed() const { return m_speed; }
    void setSpeed(Speed speed);
    ProgramView programView() const { return m_programView; }
    void setProgramView(ProgramView view);

signals:
    void changed();

private:
    EnumSet<Option> m_options;
    Speed m_speed;
    ProgramView m_programView = ProgramView::Terminal;
};

} // namespace mw
