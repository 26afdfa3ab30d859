#pragma once

#include "ui/drawing/paths/Plotter.h"

#include <QRectF>

class QIODevice;

namespace mw {

/// Writes SVG as it goes, so a drawing of any size takes little memory.
class SvgPlotter : public Plotter {
public:
    struct Page {
        QString title; ///< Fit for XML.
        QRectF bounds;
        QSizeF size;
        const char* unit = ""; ///< Of the size; pixels have none.
    };

    SvgPlotter(QIODevice& out, const Page& page);
    /// Ends the file.
    void finish();

    void beginLayer(const char* name) override;
    void stroke(const QPen& pen, const Path& path) override;
    void fill(const QColor& colour, const Path& path) override;
    void paint(const std::function<void(QPainter&)>& art) override;

private:
    void endLayer();

    QIODevice& m_out;
    bool m_isInLayer = false;
};

} // namespace mw
