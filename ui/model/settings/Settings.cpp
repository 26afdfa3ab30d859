#include "ui/model/settings/Settings.h"

#include "core/base/Files.h"
#include "core/base/Names.h"

#include <QDir>
#include <QSettings>

namespace mw {
namespace {

constexpr Names<Option, 14> optionKeys{{"preview", "direct", "ghost", "gridLines", "solution", "distances", "deadEnds",
                                        "minimap", "dark", "levelsPanel", "historyPanel", "logPanel", "sound",
                                        "reducedMotion"}};
static_assert(optionKeys.values().back() == Option::ReducedMotion, "Each option needs a key.");
constexpr EnumSet<Option> defaultOptions{Option::Preview,     Option::Minimap,      Option::Dark,
                                         Option::LevelsPanel, Option::HistoryPanel, Option::Sound};

} // namespace

Settings::Settings()
{
    const QSettings stored;
    for (const Option option : optionKeys.values()) {
        const QVariant value = stored.value("options/" + optionKeys(option));
        m_chosen.set(option, value.isValid());
        m_options.set(option, value.isValid() ? value.toBool() : defaultOptions.has(option));
    }
    m_textPercent = std::clamp(stored.value("textPercent").toInt(), usualTextPercent, largestTextPercent);
    m_speed.notch = std::clamp(stored.value("speed", Speed::normal).toInt(), 0, Speed::instant);
    m_programView = programViewNames.find(stored.value("programView").toString()).value_or(ProgramView::Terminal);
}

void Settings::set(Option option, bool on)
{
    m_options.set(option, on);
    m_chosen.set(option);
    QSettings().setValue("options/" + optionKeys(option), on);
    emit changed();
}

void Settings::forget(Option option)
{
    m_options.set(option, defaultOptions.has(option));
    m_chosen.set(option, false);
    QSettings().remove("options/" + optionKeys(option));
    emit changed();
}

void Settings::setTextPercent(int percent)
{
    m_textPercent = std::clamp(percent, usualTextPercent, largestTextPercent);
    QSettings().setValue("textPercent", m_textPercent);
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
