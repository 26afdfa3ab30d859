#include "core/formats/picture/Ruling.h"

#include "core/base/Limits.h"

#include <QtMath>

#include <numeric>

namespace mw {
namespace {

constexpr double fullTurn = 2 * M_PI;

/// Whether the same edge is there a little further along. A ragged line that runs the other way has no such edges.
bool persists(const Plane& ink, QPoint pixel, QPoint across)
{
    const QPoint later = pixel + across.transposed() * 3;
    const QPoint before = later - across * 2;
    const bool begins = ink.isInk(pixel.x(), pixel.y());
    const auto isAsAfter = [&](QPoint other) { return ink.isInk(other.x(), other.y()) == begins; };
    return begins
               ? !isAsAfter(before) && (isAsAfter(later - across) || isAsAfter(later) || isAsAfter(later + across))
               : isAsAfter(later + across) && (!isAsAfter(before) || !isAsAfter(later - across) || !isAsAfter(later));
}

/// 1 where the first is ink and the second is not. It has no branch, so that many pixels are compared at once.
int inkBegins(std::uint8_t pixel, std::uint8_t before)
{
    return (pixel & ~before) >> 7 & 1;
}

/// The library's product of complex numbers also looks after infinities, which is slow.
std::complex<double> turnedBy(std::complex<double> turn, std::complex<double> step)
{
    return {turn.real() * step.real() - turn.imag() * step.imag(),
            turn.real() * step.imag() + turn.imag() * step.real()};
}

} // namespace

/// Gives the phasors at one multiple of a frequency after another. It visits only the pixels that have edges, since
/// the number of frequencies already grows with the length.
class EdgeProfile::FrequencySweep {
public:
    FrequencySweep(const EdgeProfile& profile, int length, double step, int firstMultiple)
    {
        for (int at = 0; at < length; ++at) {
            if (profile.m_begins[at] + profile.m_ends[at] > 0)
                m_edges.push_back({std::polar(1.0, fullTurn * step * firstMultiple * at),
                                   std::polar(1.0, fullTurn * step * at), static_cast<double>(profile.m_begins[at]),
                                   static_cast<double>(profile.m_ends[at])});
        }
    }

    Phasors next()
    {
        Phasors sums;
        for (Edge& edge : m_edges) {
            sums.first += edge.turn * edge.begins;
            sums.second += edge.turn * edge.ends;
            edge.turn = turnedBy(edge.turn, edge.step);
        }
        return sums;
    }

private:
    struct Edge {
        std::complex<double> turn;
        std::complex<double> step;
        double begins;
        double ends;
    };

    std::vector<Edge> m_edges;
};

std::array<EdgeProfile, 2> EdgeProfile::of(const Plane& ink, QRect area, bool isCrisp)
{
    std::array<EdgeProfile, 2> profiles;
    auto& [across, down] = profiles;
    across.m_first = area.left();
    down.m_first = area.top();
    across.m_begins = across.m_ends = std::vector<int>(area.width());
    down.m_begins = down.m_ends = std::vector<int>(area.height());

    for (int y = 0; y < area.height(); ++y) {
        const std::uint8_t* row = ink.row(area.top() + y) + area.left();
        const std::uint8_t* above = y > 0 ? row - ink.width() : row;
        if (isCrisp) {
            for (int x = 1, width = area.width(); x < width; ++x) {
                across.m_begins[x] += inkBegins(row[x], row[x - 1]);
                across.m_ends[x] += inkBegins(row[x - 1], row[x]);
            }
            down.m_begins[y] = std::inner_product(row, row + area.width(), above, 0, std::plus(),
                                                  [](auto own, auto other) { return inkBegins(own, other); });
            down.m_ends[y] = std::inner_product(row, row + area.width(), above, 0, std::plus(),
                                                [](auto own, auto other) { return inkBegins(other, own); });
            continue;
        }
        for (int x = 0; x < area.width(); ++x) {
            const bool begins = row[x] >= Plane::inkFrom;
            if (x > 0 && (row[x] ^ row[x - 1]) >= Plane::inkFrom &&
                persists(ink, area.topLeft() + QPoint(x, y), {1, 0}))
                ++(begins ? across.m_begins : across.m_ends)[x];
            if ((row[x] ^ above[x]) >= Plane::inkFrom && persists(ink, area.topLeft() + QPoint(x, y), {0, 1}))
                ++(begins ? down.m_begins : down.m_ends)[y];
        }
    }
    return profiles;
}

qint64 EdgeProfile::total() const
{
    return edgesIn(end() - first());
}

qint64 EdgeProfile::edgesIn(int length) const
{
    return std::accumulate(m_begins.begin(), m_begins.begin() + length,
                           std::accumulate(m_ends.begin(), m_ends.begin() + length, qint64{0}));
}

int EdgeProfile::commonUnit() const
{
    int unit = end() - first();
    for (int at = 0; at < end() - first(); ++at)
        unit = m_begins[at] + m_ends[at] > 0 ? std::gcd(unit, at) : unit;
    return unit;
}

EdgeProfile::Phasors EdgeProfile::phasorsAt(double frequency, int length) const
{
    // Four pixels in a row have a turn each, so that no product waits for the one before it.
    constexpr int lanes = 4;
    const std::complex<double> step = std::polar(1.0, fullTurn * frequency * lanes);
    std::array<std::complex<double>, lanes> turns;
    for (int lane = 0; lane < lanes; ++lane)
        turns[lane] = std::polar(1.0, fullTurn * frequency * lane);
    Phasors sums;
    for (int at = 0; at < length; at += lanes) {
        Phasors part;
        for (int lane = 0; lane < lanes && at + lane < length; ++lane) {
            std::complex<double>& turn = turns[lane];
            part.first += turn * static_cast<double>(m_begins[at + lane]);
            part.second += turn * static_cast<double>(m_ends[at + lane]);
            turn = turnedBy(turn, step);
        }
        sums.first += part.first;
        sums.second += part.second;
    }
    return sums;
}

double EdgeProfile::fitAt(double frequency, Shape shape, int length) const
{
    return fitOf(phasorsAt(frequency, length), shape, edgesIn(length));
}

double EdgeProfile::fitOf(const Phasors& phasors, Shape shape, qint64 edges)
{
    const auto [begins, ends] = phasors;
    return (shape == Shape::Lines ? std::abs(begins) + std::abs(ends) : std::abs(begins + ends)) /
           static_cast<double>(std::max<qint64>(edges, 1));
}

double EdgeProfile::bestFrequencyNear(double frequency, double reach, Shape shape, int length) const
{
    constexpr int steps = 6;
    for (; reach * length > 0.004; reach /= steps - 1) {
        const double around = frequency;
        double best = fitAt(around, shape, length) + 1e-9;
        for (int step = -steps; step <= steps; ++step) {
            if (const double fit = fitAt(around + reach * step / steps, shape, length); fit > best) {
                best = fit;
                frequency = around + reach * step / steps;
            }
        }
    }
    return frequency;
}

QList<double> EdgeProfile::likelyPitches(Shape shape) const
{
    constexpr int mostPitches = 3;
    constexpr double leastFit = 0.6;
    const int length = end() - first();
    // The search goes through a stretch with some hundreds of edges, and the rest only makes its finds exact.
    int window = 0;
    // Where noise puts edges nearly everywhere, they say little, and the stretch must be long too.
    for (int places = 0; window < length && (places < 200 || (window < 1200 && places * 2 > window)); ++window)
        places += m_begins[window] + m_ends[window] > 0 ? 1 : 0;

    QList<double> pitches;
    constexpr int firstSteps = 4;
    const double step = 1.0 / (6.0 * window);
    // It goes some way past the limit on cells, so that a maze which is too large can be told from no maze.
    const double highest = std::min(shape == Shape::Lines ? 1 / 2.9 : 1 / 2.1, 4.0 * limits::side / length);
    const qint64 edges = edgesIn(window);
    FrequencySweep sweep(*this, window, step, firstSteps);
    std::array<double, 3> fits{1, 1, 1};
    for (int steps = firstSteps; steps * step <= highest && pitches.size() < mostPitches; ++steps) {
        fits = {fits[1], fits[2], fitOf(sweep.next(), shape, edges)};
        if (fits[1] < leastFit || fits[1] <= fits[0] || fits[1] < fits[2])
            continue;
        double frequency = bestFrequencyNear((steps - 1) * step, step, shape, window);
        for (int known = window; known < length; known *= 2)
            frequency = bestFrequencyNear(frequency, 0.25 / known, shape, std::min(known * 2, length));
        pitches.append(1 / frequency);
    }
    return pitches;
}

Ruling EdgeProfile::rulingNear(double pitch, Shape shape) const
{
    const int length = end() - first();
    return rulingAt(1 / bestFrequencyNear(1 / pitch, std::min(0.03 / pitch, 0.7 / length), shape, length), shape);
}

Ruling EdgeProfile::rulingAt(double pitch, Shape shape) const
{
    const Phasors phasors = phasorsAt(1 / pitch, end() - first());
    const auto [begins, ends] = phasors;
    const double fit = fitOf(phasors, shape, total());
    if (shape == Shape::Blocks)
        return {.pitch = pitch, .phase = first() + std::arg(begins + ends) / fullTurn * pitch, .fit = fit};
    const double turns = (std::arg(ends) - std::arg(begins)) / fullTurn;
    return {pitch, first() + std::arg(begins) / fullTurn * pitch, (turns - std::floor(turns)) * pitch, fit};
}

double EdgeProfile::shareOn(const Ruling& ruling, double tolerance) const
{
    const auto isOn = [&](double place) {
        return std::abs(std::remainder(place - ruling.phase, ruling.pitch)) <= tolerance;
    };
    qint64 on = 0;
    for (int at = first(); at < end(); ++at)
        on += (isOn(at) ? m_begins[at - first()] : 0) + (isOn(at - ruling.thickness) ? m_ends[at - first()] : 0);
    return total() == 0 ? 1 : static_cast<double>(on) / static_cast<double>(total());
}

double EdgeProfile::strayFrom(const Ruling& ruling) const
{
    constexpr double blur = 0.75;
    double stray = 0;
    for (int at = first(); at < end(); ++at) {
        const double fromMiddle = std::abs(std::remainder(at - ruling.phase - ruling.thickness / 2, ruling.pitch));
        stray +=
            (m_begins[at - first()] + m_ends[at - first()]) * std::max(fromMiddle - ruling.thickness / 2 - blur, 0.0);
    }
    return stray;
}

double EdgeProfile::lineNear(double place, const Ruling& ruling) const
{
    const double reach = std::min(ruling.pitch / 5, (ruling.pitch - ruling.thickness) / 2);
    double weight = 0;
    double sum = 0;
    for (const auto& [counts, shift] : {std::pair(&m_begins, 0.0), {&m_ends, ruling.thickness}}) {
        for (int at = std::max(qCeil(place + shift - reach), first()); at <= place + shift + reach && at < end();
             ++at) {
            weight += (*counts)[at - first()];
            sum += (*counts)[at - first()] * (at - shift);
        }
    }
    return weight * 2 >= ruling.pitch ? sum / weight : place;
}

} // namespace mw
