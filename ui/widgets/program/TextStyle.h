#pragma once

#include "core/language/Program.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/program/LineStyle.h"

#include <QFontMetrics>

namespace mw {

/// Lines as they are typed, for the terminal.
class TextStyle : public LineStyle {
public:
    int usualHeight() const override { return m_metrics.height() + 6; }
    int indentWidth() const override { return m_metrics.horizontalAdvance("  "); }
    LineLayout layOut(const Line& line) const override;
    void paint(QPainter& painter, const PlacedLine& placed, const LineLayout& layout, QPoint origin) const override;
    QString spoken(const Line& line) const override { return line.text(); }

    /// On the terminal's dark ground.
    static QColor colourOf(const Line& line);

private:
    QFont m_font = terminalFont();
    QFontMetrics m_metrics{m_font};
};

} // namespace mw
