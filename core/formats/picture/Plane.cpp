#include "core/formats/picture/Plane.h"

#include <QtMath>

#include <algorithm>
#include <numeric>

namespace mw {
namespace {

/// The places where ink begins or ends in some of the rows and, turned by a right angle, in some of the columns.
std::array<std::vector<QPoint>, 2> someEdgesOf(const Plane& ink)
{
    constexpr int sampledLines = 200;
    constexpr std::size_t mostEdges = 50'000;
    std::array<std::vector<QPoint>, 2> edges;
    const int rowStride = (ink.height() / sampledLines) | 1;
    const int columnStride = (ink.width() / sampledLines) | 1;
    for (int y = 1; y < ink.height(); ++y) {
        const std::uint8_t* row = ink.row(y);
        for (int x = 1; y % rowStride == 0 && x < ink.width() && edges[0].size() < mostEdges; ++x) {
            if ((row[x] ^ row[x - 1]) >= Plane::inkFrom)
                edges[0].emplace_back(x, y);
        }
        for (int x = 0; x < ink.width() && edges[1].size() < mostEdges; x += columnStride) {
            if ((row[x] ^ row[x - ink.width()]) >= Plane::inkFrom)
                edges[1].emplace_back(y, ink.width() - x);
        }
    }
    return edges;
}

/// How well the edges fall into columns that lean so, and are that many pixels wide.
double sharpnessAt(const std::vector<QPoint>& edges, QSize size, double slope, double columnWidth)
{
    std::vector<float> columns(static_cast<std::size_t>((size.width() + 2 * size.height()) / columnWidth) + 2);
    for (const QPoint edge : edges) {
        const double place = (edge.x() - edge.y() * slope + size.height()) / columnWidth;
        const auto column = static_cast<std::size_t>(place);
        const auto beyond = static_cast<float>(place - static_cast<double>(column));
        columns[column] += 1 - beyond;
        columns[column + 1] += beyond;
    }
    return std::inner_product(columns.begin(), columns.end(), columns.begin(), 0.0);
}

} // namespace

Plane::Cover Plane::coverOf(const QRectF& area) const
{
    const auto pixelsBetween = [](double low, double high) {
        const int first = qCeil(low - 0.5);
        const int last = qFloor(high - 0.5);
        return first <= last ? std::pair(first, last) : std::pair(qFloor((low + high) / 2), qFloor((low + high) / 2));
    };
    constexpr int mostSamples = 12; // Along a side.
    const auto [left, right] = pixelsBetween(area.left(), area.right());
    const auto [top, bottom] = pixelsBetween(area.top(), area.bottom());
    int samples = 0;
    int inked = 0;
    int sum = 0;
    for (int y = top; y <= bottom; y += (bottom - top) / mostSamples + 1) {
        for (int x = left; x <= right; x += (right - left) / mostSamples + 1) {
            ++samples;
            inked += isInk(x, y) ? 1 : 0;
            sum += at(x, y);
        }
    }
    return {1.0 * inked / samples, sum / 255.0 / samples};
}

qint64 Plane::inkIn(QRect area) const
{
    qint64 count = 0;
    area &= rect();
    for (int y = area.top(); y <= area.bottom(); ++y)
        count += std::count_if(row(y) + area.left(), row(y) + area.right() + 1,
                               [](std::uint8_t value) { return value >= inkFrom; });
    return count;
}

double skewOf(const Plane& ink)
{
    constexpr int leastSide = 60;
    constexpr double steepest = 0.18;
    if (std::min(ink.width(), ink.height()) < leastSide)
        return 0;

    const std::array<std::vector<QPoint>, 2> edges = someEdgesOf(ink);
    const int length = std::max(ink.width(), ink.height());
    const auto sharpness = [&](double slope, double step) {
        const double width = std::max(step * length / 2, 1.0);
        return sharpnessAt(edges[0], ink.size(), slope, width) +
               sharpnessAt(edges[1], ink.size().transposed(), slope, width);
    };
    double best = 0;
    for (double step = std::max(steepest / 45, 1.0 / length), reach = steepest; step * length > 0.1;
         reach = step * 1.5, step /= 4) {
        const double around = best;
        double sharpest = 0;
        for (int steps = -qFloor(reach / step); steps <= qFloor(reach / step); ++steps) {
            if (const double found = sharpness(around + steps * step, step); found > sharpest) {
                sharpest = found;
                best = around + steps * step;
            }
        }
    }
    const bool matters = std::abs(best) * length >= 1 && sharpness(best, 0) > 1.1 * sharpness(0, 0);
    return matters ? std::atan(best) : 0;
}

QPointF leaning(QPointF point, QSize size, double angle)
{
    const QPointF middle(size.width() / 2.0, size.height() / 2.0);
    const QPointF from = point - middle;
    return middle + QPointF(from.x() * std::cos(angle) + from.y() * std::sin(angle),
                            from.y() * std::cos(angle) - from.x() * std::sin(angle));
}

Plane straightened(const Plane& ink, double angle)
{
    Plane straight(ink.size());
    const QPointF step(std::cos(angle), -std::sin(angle));
    for (int y = 0; y < ink.height(); ++y) {
        QPointF source = leaning({0.5, y + 0.5}, ink.size(), angle) - QPointF(0.5, 0.5);
        for (int x = 0; x < ink.width(); ++x, source += step) {
            if (source.x() < 0 || source.y() < 0 || source.x() >= ink.width() - 1 || source.y() >= ink.height() - 1)
                continue;
            const int across = static_cast<int>(source.x() * 256);
            const int down = static_cast<int>(source.y() * 256);
            const auto blend = [&](const std::uint8_t* pair) {
                return pair[0] * (256 - (across & 255)) + pair[1] * (across & 255);
            };
            const std::uint8_t* above = ink.row(down >> 8) + (across >> 8);
            straight.row(y)[x] = static_cast<std::uint8_t>(
                (blend(above) * (256 - (down & 255)) + blend(above + ink.width()) * (down & 255)) >> 16);
        }
    }
    return straight;
}

} // namespace mw
