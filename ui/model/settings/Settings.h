#pragma once

#include "core/base/EnumSet.h"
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

/// The user's choices that hold for every tab, and are kept between launches.
class Settings : public QObject {
    Q_OBJECT
public:
    Settings();

    bool has(Option option) const { return m_options.has(option); }
    void set(Option option, bool on);
    Speed speed() const { return m_speed; }
    void setSpeed(Speed speed);

signals:
    void changed();

private:
    EnumSet<Option> m_options;
    Speed m_speed;
};

} // namespace mw
