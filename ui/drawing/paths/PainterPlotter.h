#pragma once

#include "ui/drawing/paths/Plotter.h"

namespace mw {

/// For the screen, PNG and PDF.
class PainterPlotter : public Plotter {
public:
    explicit PainterPlotter(QPainter& painter) : m_painter(painter) {}

    void stroke(const QPen& pen, const Path& path) override;
    void fill(const QColor& colour, const Path& path) override;
    void paint(const std::function<void(QPainter&)>& art) override;

private:
    QPainter& m_painter;
};

} // namespace mw
