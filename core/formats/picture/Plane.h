#pragma once

#include <QRectF>

#include <cstdint>
#include <vector>

namespace mw {

/// A byte for each pixel. In a plane of ink, 0 is bare ground and 255 is the colour of the walls.
class Plane {
public:
    static constexpr int inkFrom = 128;

    Plane() = default;
    explicit Plane(QSize size) : m_size(size), m_values(std::size_t{1} * size.width() * size.height()) {}

    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QSize size() const { return m_size; }
    QRect rect() const { return {{}, m_size}; }
    bool isEmpty() const { return m_values.empty(); }

    const std::uint8_t* row(int y) const { return m_values.data() + std::ptrdiff_t{y} * width(); }
    std::uint8_t* row(int y) { return m_values.data() + std::ptrdiff_t{y} * width(); }
    /// 0 outside.
    int at(int x, int y) const { return x >= 0 && y >= 0 && x < width() && y < height() ? row(y)[x] : 0; }
    bool isInk(int x, int y) const { return at(x, y) >= inkFrom; }

    /// Of the pixels whose middles lie in the area, or of the one at its middle where none does.
    struct Cover {
        double inkShare = 0;
        double depth = 0; ///< The mean value, from 0 to 1.
    };
    Cover coverOf(const QRectF& area) const;
    qint64 inkIn(QRect area) const;

private:
    QSize m_size{0, 0};
    std::vector<std::uint8_t> m_values;
};

/// The angle in radians by which the upright edges lean, up to ten degrees; 0 where they are straight enough.
double skewOf(const Plane& ink);

/// Where a point of the straightened plane lies in the one that leans by that angle.
QPointF leaning(QPointF point, QSize size, double angle);

Plane straightened(const Plane& ink, double angle);

} // namespace mw
