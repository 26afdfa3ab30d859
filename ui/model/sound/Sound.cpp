#include "ui/model/sound/Sound.h"

#include "core/base/Random.h"

#include <cmath>
#include <numbers>

namespace mw {

namespace {

/// A plucked tone that glides from one pitch to another.
struct Note {
    double fromHertz = 0;
    double toHertz = 0;
    double seconds = 0;
    double loudness = 0.2;
    double noise = 0; ///< The share of it that is hiss.
};

std::vector<Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Step: return {{330, 300, 0.035, 0.06}};
    case Sound::Bump: return {{150, 90, 0.09, 0.3, 0.1}};
    case Sound::Jump: return {{300, 640, 0.12, 0.15}};
    case Sound::Shot: return {{900, 380, 0.09, 0.12}};
    case Sound::Break: return {{900, 380, 0.06, 0.12}, {200, 80, 0.13, 0.22, 0.6}};
    case Sound::Collect: return {{988, 988, 0.05, 0.14}, {1319, 1319, 0.13, 0.14}};
    case Sound::Switch: return {{520, 520, 0.04, 0.15}, {690, 690, 0.08, 0.15}};
    case Sound::Fall: return {{620, 130, 0.42}};
    case Sound::Lose: return {{392, 392, 0.12, 0.14}, {330, 330, 0.22, 0.14}};
    case Sound::Win: return {{523, 523, 0.1}, {659, 659, 0.1}, {784, 784, 0.1}, {1047, 1047, 0.4}};
    case Sound::Medal:
        return {{523, 523, 0.1},    {659, 659, 0.1},  {784, 784, 0.1},
                {1047, 1047, 0.18}, {784, 784, 0.09}, {1319, 1319, 0.45}};
    }
    return {};
}

} // namespace

std::vector<std::int16_t> samplesOf(Sound sound)
{
    constexpr double attackSamples = 80; // A sudden start would click.
    std::vector<std::int16_t> samples;
    Random random(1);
    for (const Note& note : notesOf(sound)) {
        const auto count = static_cast<int>(note.seconds * samplesPerSecond);
        double phase = 0;
        for (int index = 0; index < count; ++index) {
            const double share = static_cast<double>(index) / count;
            phase += 2 * std::numbers::pi * std::lerp(note.fromHertz, note.toHertz, share) / samplesPerSecond;
            const double tone = 0.8 * std::sin(phase) + 0.2 * std::sin(2 * phase);
            const double hiss = random.between(-100, 100) / 100.0;
            const double envelope = std::min(index / attackSamples, 1.0) * (1 - share) * (1 - share);
            samples.push_back(
                static_cast<std::int16_t>(std::lerp(tone, hiss, note.noise) * envelope * note.loudness * INT16_MAX));
        }
    }
    return samples;
}

std::optional<Sound> soundOf(const StepEvent& event)
{
    if (event.after.fate != Fate::Playing)
        return event.after.fate == Fate::Fell ? std::optional(Sound::Fall) : std::nullopt;
    if (event.after.gemsLeft != event.before.gemsLeft || event.after.keys != event.before.keys)
        return Sound::Collect;
    if (event.pulledLever() || event.usedPortal() || event.after.checkpoint != event.before.checkpoint)
        return Sound::Switch;
    switch (event.result.effect) {
    case Effect::Moved:
    case Effect::Pushed: return Sound::Step;
    case Effect::Jumped: return Sound::Jump;
    case Effect::Bumped:
    case Effect::NoAmmo: return Sound::Bump;
    case Effect::Missed: return Sound::Shot;
    case Effect::Destroyed: return Sound::Break;
    default: return std::nullopt;
    }
}

} // namespace mw
