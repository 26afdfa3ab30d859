#pragma once

#include <QFontMetrics>
#include <QHash>

namespace mw {

/// Measures text letter by letter, and each letter once. For a thousand lines, that is much quicker than laying them
/// out. It knows nothing of kerning, so leave a little room.
class RoughRuler {
public:
    explicit RoughRuler(const QFontMetrics& metrics) : m_metrics(metrics) {}

    int widthOf(const QString& text)
    {
        int width = 0;
        for (const QChar letter : text) {
            int& known = m_widths[letter];
            known = known > 0 ? known : m_metrics.horizontalAdvance(letter);
            width += known;
        }
        return width;
    }

private:
    QFontMetrics m_metrics;
    QHash<QChar, int> m_widths;
};

} // namespace mw
