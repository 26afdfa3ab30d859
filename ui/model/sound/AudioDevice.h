#pragma once

#include <QLibrary>

namespace mw {

/// The system's usual loudspeaker, open for as long as this lives. It goes through SDL, which is loaded only here:
/// linking it would slow every launch, and the program runs without it.
class AudioDevice {
public:
    AudioDevice();
    ~AudioDevice();
    Q_DISABLE_COPY_MOVE(AudioDevice)

    bool isOpen() const { return m_device != 0; }
    /// After what is playing, unless that would make it late.
    void play(const std::vector<std::int16_t>& samples);

private:
    template <class Function>
    Function* find(const char* name)
    {
        return reinterpret_cast<Function*>(m_sdl.resolve(name));
    }

    QLibrary m_sdl;
    std::uint32_t m_device = 0;
};

} // namespace mw
