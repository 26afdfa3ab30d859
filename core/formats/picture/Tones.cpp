#include "core/formats/picture/Tones.h"

#include <cstring>
#include <numeric>

namespace mw {
namespace {

struct Colour {
    int red;
    int green;
    int blue;

    Colour(const Bitmap& bitmap, int x, int y)
    {
        std::uint32_t packed = 0;
        std::memcpy(&packed, bitmap.row(y) + std::ptrdiff_t{x} * 4, 4);
        red = static_cast<int>(packed >> 16 & 255);
        green = static_cast<int>(packed >> 8 & 255);
        blue = static_cast<int>(packed & 255);
    }

    int grey() const { return (red * 11 + green * 16 + blue * 5) / 32; }
    int chroma() const { return std::max({red, green, blue}) - std::min({red, green, blue}); }
    /// Yellowed paper, brown ink and the fringes of a JPEG are not.
    bool isColoured() const { return isVivid() || (chroma() > 60 && grey() > 130); }
    bool isVivid() const { return chroma() > 105 || green - std::max(red, blue) > 60; }
    /// Neither may be grey.
    bool isShadeOf(const Colour& other) const
    {
        return std::max({std::abs(red - other.red), std::abs(green - other.green), std::abs(blue - other.blue)}) <=
                   48 ||
               (!isVivid() && std::abs(hueStep() - other.hueStep()) <= 2);
    }
    /// Grey, and then each primary.
    int channel(int index) const { return index == 0 ? grey() : index == 1 ? red : index == 2 ? green : blue; }

    /// In steps of 15 degrees from red.
    int hueStep() const
    {
        const int most = std::max({red, green, blue});
        const int degrees = most == red     ? 360 + 60 * (green - blue) / chroma()
                            : most == green ? 120 + 60 * (blue - red) / chroma()
                                            : 240 + 60 * (red - green) / chroma();
        return degrees % 360 / 15;
    }
};

/// The first pixel further along the row that has another colour.
int endOfRun(const Bitmap& bitmap, int x, int y)
{
    const auto* first = bitmap.row(y) + std::ptrdiff_t{x} * 4;
    int length = 1;
    while (x + length < bitmap.size.width() && std::memcmp(first, first + std::ptrdiff_t{length} * 4, 4) == 0)
        ++length;
    return x + length;
}

/// Copies one channel of the row, and tells whether that is all there is to it. Most rows of a maze have no colour.
bool copyIfGrey(const Bitmap& bitmap, int y, std::uint8_t* __restrict greys)
{
    const std::uint8_t* row = bitmap.row(y);
    std::uint32_t differences = 0;
    for (std::ptrdiff_t x = 0, width = bitmap.size.width(); x < width; ++x) {
        std::uint32_t packed = 0;
        std::memcpy(&packed, row + x * 4, 4);
        differences |= packed ^ packed >> 8;
        greys[x] = static_cast<std::uint8_t>(packed);
    }
    return (differences & 0xFFFF) == 0;
}

Hue hueOf(int step)
{
    return step < 2 || step >= 22 ? Hue::Red
           : step < 5             ? Hue::Yellow
           : step < 11            ? Hue::Green
           : step < 14            ? Hue::Cyan
           : step < 18            ? Hue::Blue
                                  : Hue::Magenta;
}

/// The strides are odd, so that they fall in step with few lattices.
template <class Visit>
void forSomePixels(QSize size, const Visit& visit)
{
    constexpr int mostAlongSide = 400;
    for (int y = 0; y < size.height(); y += (size.height() / mostAlongSide) | 1) {
        const int stride = (size.width() / mostAlongSide) | 1;
        for (int x = y % stride; x < size.width(); x += stride)
            visit(x, y);
    }
}

/// A mark may have the hue of the walls, as red has that of brown, and still be far more vivid.
int mostChromaOf(const Bitmap& bitmap, Tones::Hues mazeHues)
{
    qint64 sum = 0;
    qint64 count = 0;
    forSomePixels(mazeHues.any() ? bitmap.size : QSize(), [&](int x, int y) {
        const Colour colour(bitmap, x, y);
        const bool isOfMaze = colour.isColoured() && mazeHues[colour.hueStep()];
        sum += isOfMaze ? colour.chroma() : 0;
        count += isOfMaze ? 1 : 0;
    });
    return static_cast<int>(sum * 3 / std::max<qint64>(count * 2, 1)) + 40;
}

/// The dull colours that much of the picture has. The noise of a JPEG can make spots of them vivid enough for marks.
QList<Colour> groundColoursOf(const Bitmap& bitmap)
{
    std::array<int, 512> counts{};
    std::array<QPoint, 512> places;
    int total = 0;
    forSomePixels(bitmap.size, [&](int x, int y) {
        const Colour colour(bitmap, x, y);
        const int bin = colour.red / 32 * 64 + colour.green / 32 * 8 + colour.blue / 32;
        ++total;
        if (!colour.isColoured() && colour.chroma() > 20) {
            ++counts[bin];
            places[bin] = {x, y};
        }
    });
    QList<Colour> colours;
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        if (counts[bin] * 16 > total)
            colours.append({bitmap, places[bin].x(), places[bin].y()});
    }
    return colours;
}

/// The channel in which the maze's own pixels differ most.
int clearestChannel(const Bitmap& bitmap, Tones::Hues mazeHues)
{
    std::array<double, 4> sums{};
    std::array<double, 4> squares{};
    double count = 0;
    forSomePixels(mazeHues.any() ? bitmap.size : QSize(), [&](int x, int y) {
        const Colour colour(bitmap, x, y);
        if (colour.isColoured() && !mazeHues[colour.hueStep()])
            return;
        ++count;
        for (int channel = 0; channel < 4; ++channel) {
            sums[channel] += colour.channel(channel);
            squares[channel] += colour.channel(channel) * colour.channel(channel);
        }
    });
    for (int channel = 0; channel < 4; ++channel)
        squares[channel] = squares[channel] * count - sums[channel] * sums[channel];
    return static_cast<int>(std::ranges::max_element(squares) - squares.begin());
}

using Histogram = std::array<qint64, 256>;

/// Otsu's method: the first grey of the light class, such that the two classes differ most.
int bestSplitOf(const Histogram& counts)
{
    double total = 0;
    double sum = 0;
    for (int grey = 0; grey < 256; ++grey) {
        total += static_cast<double>(counts[grey]);
        sum += static_cast<double>(counts[grey]) * grey;
    }
    int split = 0;
    double widest = 0;
    double dark = 0;
    double darkSum = 0;
    for (int grey = 0; grey < 255; ++grey) {
        dark += static_cast<double>(counts[grey]);
        darkSum += static_cast<double>(counts[grey]) * grey;
        const double between =
            dark > 0 && dark < total ? std::pow(darkSum * total - sum * dark, 2) / (dark * (total - dark)) : 0;
        split = between > widest ? grey + 1 : split;
        widest = std::max(widest, between);
    }
    return split;
}

/// Among the greys from `first` up to `end`, the one that has this share of their pixels below it.
int percentileOf(const Histogram& counts, int first, int end, double share)
{
    auto left = static_cast<qint64>(
        static_cast<double>(std::accumulate(counts.begin() + first, counts.begin() + end, qint64{0})) * share);
    int grey = first;
    while (grey + 1 < end && (left -= counts[grey]) >= 0)
        ++grey;
    return grey;
}

} // namespace

QList<Tones::Hues> Tones::likelyMazeHues(const Bitmap& bitmap)
{
    std::array<qint64, hueSteps> counts{};
    std::array<qint64, 2> neutral{};
    forSomePixels(bitmap.isGrey ? QSize() : bitmap.size, [&](int x, int y) {
        const Colour colour(bitmap, x, y);
        ++(colour.isColoured() ? counts[colour.hueStep()] : neutral[colour.grey() / 128]);
    });
    const qint64 coloured = std::accumulate(counts.begin(), counts.end(), qint64{0});
    const qint64 neutralInk = std::min(neutral[0], neutral[1]);
    if (coloured * 3 <= neutralInk || coloured == 0)
        return {Hues()};

    Hues hues;
    const qint64 most = *std::ranges::max_element(counts);
    for (int step = 0; step < hueSteps; ++step) {
        const bool isWidespread =
            counts[step] == most || (counts[step] * 6 > most && counts[step] * 25 > coloured + neutral[0] + neutral[1]);
        for (int near = step - 1; isWidespread && near <= step + 1; ++near)
            hues.set((near + hueSteps) % hueSteps);
    }
    // Black walls with a broad solution drawn in may have less ink than colour.
    return neutralInk * 8 < coloured ? QList<Hues>{hues} : QList<Hues>{Hues(), hues};
}

Tones::Tones(const Bitmap& bitmap, Hues mazeHues) : m_greys(bitmap)
{
    if (!bitmap.isGrey)
        separate(bitmap, mazeHues);
    measure();
}

void Tones::separate(const Bitmap& bitmap, Hues mazeHues)
{
    const int channel = clearestChannel(bitmap, mazeHues);
    const int mostChroma = mostChromaOf(bitmap, mazeHues);
    const QList<Colour> grounds = groundColoursOf(bitmap);
    const auto isLaidOver = [&](const Colour& colour) {
        return colour.isColoured() && (!mazeHues[colour.hueStep()] || colour.chroma() > mostChroma) &&
               std::ranges::none_of(grounds, [&](const Colour& ground) { return colour.isShadeOf(ground); });
    };
    m_converted = Plane(bitmap.size);
    for (int y = 0; y < bitmap.size.height(); ++y) {
        std::uint8_t* greys = m_converted.row(y);
        if (copyIfGrey(bitmap, y, greys))
            continue;
        for (int x = 0; x < bitmap.size.width();) {
            const Colour colour(bitmap, x, y);
            const int end = endOfRun(bitmap, x, y);
            std::fill(greys + x, greys + end, static_cast<std::uint8_t>(colour.channel(channel)));
            if (isLaidOver(colour)) {
                if (m_overlay.isEmpty())
                    m_overlay = Plane(bitmap.size);
                std::fill(m_overlay.row(y) + x, m_overlay.row(y) + end,
                          static_cast<std::uint8_t>(hueOf(colour.hueStep())));
            }
            x = end;
        }
    }
    m_greys = {m_converted.row(0), bitmap.size, bitmap.size.width()};
}

void Tones::measure()
{
    Histogram counts{};
    forSomePixels(m_greys.size, [&](int x, int y) { counts[m_greys.row(y)[x]] += m_overlay.at(x, y) == 0 ? 1 : 0; });
    const int split = bestSplitOf(counts);
    // The rarer tone is that of thin lines, whose edges blur into the ground.
    const bool isDarkRarer = percentileOf(counts, 0, 256, 0.5) >= split;
    m_dark = percentileOf(counts, 0, split, isDarkRarer ? 0.25 : 0.5);
    m_light = percentileOf(counts, split, 256, isDarkRarer ? 0.5 : 0.75);
    if (split == 0 || m_light - m_dark < 32)
        throw Error(Text::tr("the picture holds no maze: it is all one shade"));
    m_shades = static_cast<int>(std::ranges::count_if(counts, [](qint64 count) { return count > 0; }));
}

int Tones::greyAt(double share) const
{
    return m_dark + static_cast<int>(std::ceil((m_light - m_dark) * share));
}

Plane Tones::ink(bool isLight, int threshold) const
{
    std::array<std::uint8_t, 256> inkOf{};
    for (int grey = 0; grey < 256; ++grey) {
        const int darkness = grey < threshold ? 128 + 127 * (threshold - grey) / std::max(threshold - m_dark, 1)
                                              : 127 - 127 * (grey - threshold) / std::max(m_light - threshold, 1);
        inkOf[grey] = static_cast<std::uint8_t>(std::clamp(isLight ? 255 - darkness : darkness, 0, 255));
    }
    Plane ink(m_greys.size);
    for (int y = 0; y < ink.height(); ++y) {
        std::uint8_t* out = ink.row(y);
        std::transform(m_greys.row(y), m_greys.row(y) + ink.width(), out,
                       [&](std::uint8_t grey) { return inkOf[grey]; });
        if (!m_overlay.isEmpty())
            std::transform(out, out + ink.width(), m_overlay.row(y), out,
                           [](std::uint8_t value, std::uint8_t hue) { return hue == 0 ? value : 0; });
    }
    return ink;
}

} // namespace mw
