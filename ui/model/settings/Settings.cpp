#include "ui/model/settings/Settings.h"

#include "core/base/Files.h"
#include "core/base/Names.h"

#include <QDir>
#include <QSettings>

namespace mw {
namespace {

constexpr Names<Option, 12> optionKeys{{"preview", "direct", "ghost", "gridLines", "solution", "distances", "deadEnds",
                                        "minimap", "dark", "levelsPanel", "historyPanel", "logPanel"}};
constexpr EnumSet<Option> defaultOptions{Option::Preview, Option::Minimap, Option::Dark, Option::LevelsPanel,
                                         Option::HistoryPanel};

} // namespace

Settings::Settings()
{

    const QSettings stored;
    for (const Option option : optionKeys.values())
        m_options.set(option, stored.value("options/" + optionKeys(option), defaultOptions.has(option)).toBool());
    m_speed.notch = std::clamp(stored.value("speed", Speed::normal).toInt(), 0, Speed::instant);
    m_programView = programViewNames.find(stored.value("programView").toString()).value_or(ProgramView::Terminal);
}

void Settings::set(Option option, bool on)
{
    m_options.set(option, on);
    QSettings().setValue("options/" + optionKeys(option), on);
    emit changed();
}

void Settings::setSpeed(Speed speed)
{
    m_speed = {std::clamp(speed.notch, 0, Speed::instant)};
    QSettings().setValue("speed", m_speed.notch);
    emit changed();
}

void Settings::setProgramView(ProgramView view)
{
    m_programView = view;
    QSettings().setValue("programView", programViewNames(view));
    emit changed();
}

} // namespace mw
