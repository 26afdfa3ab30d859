#pragma once

#include "core/base/EnumSet.h"
#include "core/edit/Sketch.h"
#include "ui/model/settings/Speed.h"

#include <QObject>

namespace mw {

enum class Mode : std::uint8_t { Play, Edit };
enum class Tool : std::uint8_t {
    Brush,
    ThinWall,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Carve,
    Eraser,
    Picker,
    Select
};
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

/// The user's choices that hold for every tab. Options and speed are kept between launches.
class Settings : public QObject {
    Q_OBJECT
public:
    Settings();

    bool has(Option option) const { return m_options.has(option); }
    void set(Option option, bool on);
    Speed speed() const { return m_speed; }
    void setSpeed(Speed speed);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    Tile tile() const { return m_tile; }
    /// Takes up the brush too, if the tool in hand paints no tiles.
    void setTile(Tile tile);
    Symmetry symmetry() const { return m_symmetry; }
    void setSymmetry(Symmetry symmetry);

signals:
    void changed();

private:
    EnumSet<Option> m_options;
    Speed m_speed;
    Tool m_tool = Tool::Brush;
    Tile m_tile = Tile::Wall;
    Symmetry m_symmetry = Symmetry::None;
};

} // namespace mw
