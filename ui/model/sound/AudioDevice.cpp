#include "ui/model/sound/AudioDevice.h"

#include "ui/model/sound/Sound.h"

#include <SDL.h>

#include <QOperatingSystemVersion>

namespace mw {

/// That function of the loaded library, with the type that its header gives it.
#define SDL_CALL(name) find<decltype(name)>(#name)

namespace {

void ignoreAlsaRemark(const char*, int, const char*, int, const char*, ...) {}

// PLATFORM: without a sound card, ALSA would print a page of remarks.
void silenceAlsa()
{
    using SetHandler = int (*)(decltype(&ignoreAlsaRemark));
    if (const auto setHandler =
            reinterpret_cast<SetHandler>(QLibrary::resolve("asound", 2, "snd_lib_error_set_handler")))
        setHandler(ignoreAlsaRemark);
}

} // namespace

AudioDevice::AudioDevice()
    : m_sdl(QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? "SDL2" : "SDL2-2.0", 0)
{
    if (!m_sdl.load())
        return;
    silenceAlsa();
    SDL_CALL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_CALL(SDL_SetHint)(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Mazewright");
    if (SDL_CALL(SDL_InitSubSystem)(SDL_INIT_AUDIO) != 0)
        return;
    const SDL_AudioSpec wanted{.freq = samplesPerSecond, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    m_device = SDL_CALL(SDL_OpenAudioDevice)(nullptr, 0, &wanted, nullptr, 0);
    if (isOpen())
        SDL_CALL(SDL_PauseAudioDevice)(m_device, 0);
}

AudioDevice::~AudioDevice()
{
    if (isOpen())
        SDL_CALL(SDL_CloseAudioDevice)(m_device);
    if (m_sdl.isLoaded())
        SDL_CALL(SDL_Quit)();
}

void AudioDevice::play(const std::vector<std::int16_t>& samples)
{
    constexpr std::uint32_t longestWaitBytes = samplesPerSecond * sizeof(std::int16_t) / 5;
    if (SDL_CALL(SDL_GetQueuedAudioSize)(m_device) > longestWaitBytes)
        SDL_CALL(SDL_ClearQueuedAudio)(m_device);
    SDL_CALL(SDL_QueueAudio)(m_device, samples.data(), samples.size() * sizeof(std::int16_t));
}

} // namespace mw
