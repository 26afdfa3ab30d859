#pragma once

#include "core/formats/picture/Plane.h"

#include <QList>

#include <complex>

namespace mw {

/// A regular lattice along one axis.
struct Ruling {
    double pitch = 1;
    double phase = 0;     ///< Where one of its lines, or blocks, begins.
    double thickness = 0; ///< Of its lines.
    double fit = 0;       ///< From 0 to 1: how well the edges keep to it.
};

/// Along one axis of a maze's area: in how many rows ink begins, and in how many it ends, before each pixel.
class EdgeProfile {
public:
    enum class Shape : bool { Lines, Blocks };

    /// Across, and down. In a picture that is not crisp, an edge must go on for a few pixels to count.
    static std::array<EdgeProfile, 2> of(const Plane& ink, QRect area, bool isCrisp);

    int first() const { return m_first; }
    int end() const { return m_first + static_cast<int>(m_begins.size()); }
    qint64 total() const;
    /// The largest whole number of pixels of which the length, and each edge's distance from the first, is a multiple.
    int commonUnit() const;

    /// The widest pitches that most edges keep to.
    QList<double> likelyPitches(Shape shape) const;
    /// With the best pitch within a few percent of that one, or with just that one.
    Ruling rulingNear(double pitch, Shape shape) const;
    Ruling rulingAt(double pitch, Shape shape) const;
    /// Of all edges, those that lie so near to a side of one of its lines.
    double shareOn(const Ruling& ruling, double tolerance) const;
    /// How far the edges lie outside its lines, in pixels, added up.
    double strayFrom(const Ruling& ruling) const;
    /// Where the line that should begin there really does.
    double lineNear(double place, const Ruling& ruling) const;

private:
    using Phasors = std::pair<std::complex<double>, std::complex<double>>;

    class FrequencySweep;

    qint64 edgesIn(int length) const;
    Phasors phasorsAt(double frequency, int length) const;
    /// From 0 to 1: how well the edges in the first so many pixels keep to the frequency.
    double fitAt(double frequency, Shape shape, int length) const;
    static double fitOf(const Phasors& phasors, Shape shape, qint64 edges);
    double bestFrequencyNear(double frequency, double reach, Shape shape, int length) const;

    int m_first = 0;
    std::vector<int> m_begins;
    std::vector<int> m_ends;
};

} // namespace mw
