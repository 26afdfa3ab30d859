#include "ui/model/settings/Preferences.h"

#include "core/base/Files.h"

#include <QDir>
#include <QSettings>

namespace mw {
namespace {

constexpr Names<Option, 12> optionKeys{{"preview", "direct", "ghost", "gridLines", "solution", "distances", "deadEnds",
                                        "minimap", "dark", "levelsPanel", "historyPanel", "logPanel"}};
constexpr EnumSet<Option> defaultOptions{Option::Preview, Option::Minimap, Option::Dark, Option::LevelsPanel,
                                         Option::HistoryPanel};

} // namespace

Preferences::Preferences()
{

    const QSettings settings;
    for (const Option option : optionKeys.values())
        m_options.set(option, settings.value("options/" + optionKeys(option), defaultOptions.has(option)).toBool());
    m_speed.notch = std::clamp(settings.value("speed", Speed::normal).toInt(), 0, Speed::instant);
}

void Preferences::set(Option option, bool on)
{
    m_options.set(option, on);
    QSettings().setValue("options/" + optionKeys(option), on);
    emit changed();
}

void Preferences::setSpeed(Speed speed)
{
    m_speed = {std::clamp(speed.notch, 0, Speed::instant)};
    QSettings().setValue("speed", m_speed.notch);
    emit changed();
}

void Preferences::setTool(Tool tool)
{
    m_tool = tool;
    emit changed();
}

void Preferences::setTile(Tile tile)
{
    m_tile = tile;
    setTool(m_tool == Tool::ThinWall || m_tool >= Tool::Carve ? Tool::Brush : m_tool);
}

void Preferences::setSymmetry(Symmetry symmetry)
{
    m_symmetry = symmetry;
    emit changed();
}

} // namespace mw
