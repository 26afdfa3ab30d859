#pragma once

#include "core/formats/picture/Bitmap.h"
#include "core/formats/picture/Plane.h"

#include <bitset>

namespace mw {

/// The colours of marks, as they stand in `Tones::overlay`.
enum class Hue : std::uint8_t { None, Red, Yellow, Green, Cyan, Blue, Magenta };

/// A picture parted into the two tones that its maze is drawn in, and the colours that lie over those.
class Tones {
public:
    static constexpr int hueSteps = 24;
    using Hues = std::bitset<hueSteps>;

    /// Each set of hues that the maze itself may be drawn in, the likeliest first. It may be an empty set.
    static QList<Hues> likelyMazeHues(const Bitmap& bitmap);

    /// Throws where the picture is all one shade.
    Tones(const Bitmap& bitmap, Hues mazeHues);

    /// Empty where no colour lies over the maze.
    const Plane& overlay() const { return m_overlay; }
    int shades() const { return m_shades; }
    /// Without blur or noise.
    bool isCrisp() const { return m_shades <= 6; }
    /// The grey that lies this share of the way from the dark tone to the light one.
    int greyAt(double share) const;
    Plane ink(bool isLight, int threshold) const;

private:
    void separate(const Bitmap& bitmap, Hues mazeHues);
    void measure();

    Bitmap m_greys; ///< The picture's own, or those of `m_converted`.
    Plane m_converted;
    Plane m_overlay;
    int m_dark = 0;
    int m_light = 255;
    int m_shades = 0;
};

} // namespace mw
