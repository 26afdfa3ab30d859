#include "ui/drawing/paths/SvgPlotter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <charconv>

namespace mw {
namespace {

/// Writes `path` elements, with each point as a step from the last, in thousandths of a cell.
class SvgSink : public PathSink {
public:
    SvgSink(QIODevice& out, QByteArray attributes, bool maySplit)
        : m_out(out), m_attributes(std::move(attributes)), m_maySplit(maySplit)
    {
    }

    void moveTo(QPointF point) override
    {
        // Readers of XML refuse an attribute of many megabytes.
        constexpr std::size_t longestPath = 50'000;
        if (m_maySplit && m_data.size() > longestPath)
            flush();
        if (m_data.empty())
            m_at = {};
        m_data += m_data.empty() ? 'M' : 'm';
        appendStepTo(point);
        m_loopStart = m_at;
    }

    void lineTo(QPointF point) override
    {
        const QPoint step = thousandthsOf(point) - m_at;
        if (step.x() != 0 && step.y() != 0) {
            m_data += 'l';
            return appendStepTo(point);
        }
        m_data += step.y() == 0 ? 'h' : 'v';
        appendNumber(step.x() + step.y());
        m_at += step;
    }

    void arcTo(QPointF point, qreal radius) override
    {
        if (radius == 0)
            return lineTo(point);
        m_data += 'a';
        appendPair(thousandthsOf(QPointF(1, 1) * std::abs(radius)));
        m_data += radius > 0 ? " 0 0 1 " : " 0 0 0 ";
        appendStepTo(point);
    }

    void curveTo(QPointF control, QPointF point) override
    {
        m_data += 'q';
        appendPair(thousandthsOf(control) - m_at);
        m_data += ' ';
        appendStepTo(point);
    }

    void close() override
    {
        m_data += 'z';
        m_at = m_loopStart;
    }

    void flush()
    {
        if (!m_data.empty())
            m_out.write("<path " + m_attributes + " d=\"" + QByteArray::fromStdString(m_data) + "\"/>\n");
        m_data.clear();
    }

private:
    static QPoint thousandthsOf(QPointF point) { return (point * 1000).toPoint(); }

    void appendStepTo(QPointF point)
    {
        appendPair(thousandthsOf(point) - m_at);
        m_at = thousandthsOf(point);
    }

    void appendPair(QPoint pair)
    {
        appendNumber(pair.x());
        m_data += ' ';
        appendNumber(pair.y());
    }

    void appendNumber(int thousandths)
    {
        if (thousandths < 0)
            m_data += '-';
        const int whole = std::abs(thousandths) / 1000;
        int rest = std::abs(thousandths) % 1000;
        std::array<char, 10> digits{};
        if (whole != 0 || rest == 0)
            m_data.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), whole).ptr);
        if (rest != 0)
            m_data += '.';
        for (; rest != 0; rest = rest % 100 * 10)
            m_data += static_cast<char>('0' + rest / 100);
    }

    QIODevice& m_out;
    QByteArray m_attributes;
    bool m_maySplit;
    std::string m_data;
    QPoint m_at;
    QPoint m_loopStart;
};

} // namespace

SvgPlotter::SvgPlotter(QIODevice& out, const Page& page) : m_out(out)
{
    const auto number = [](qreal value) { return QString::number(value, 'g', 8); };
    const QRectF& box = page.bounds;
    out.write(QString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1\" height=\"%2\" viewBox=\"%3 %4 %5 %6\">\n"
                      "<title>%7</title>\n")
                  .arg(number(page.size.width()) + page.unit, number(page.size.height()) + page.unit, number(box.x()),
                       number(box.y()), number(box.width()), number(box.height()), page.title.toHtmlEscaped())
                  .toUtf8());
}

void SvgPlotter::finish()
{
    endLayer();
    m_out.write("</svg>\n");
}

void SvgPlotter::beginLayer(const char* name)
{
    endLayer();
    m_out.write("<g id=\"" + QByteArray(name) + "\">\n");
    m_isInLayer = true;
}

void SvgPlotter::endLayer()
{
    if (m_isInLayer)
        m_out.write("</g>\n");
    m_isInLayer = false;
}

void SvgPlotter::stroke(const QPen& pen, const Path& path)
{
    const char* cap = pen.capStyle() == Qt::RoundCap ? "round" : pen.capStyle() == Qt::SquareCap ? "square" : "butt";
    const char* join = pen.joinStyle() == Qt::RoundJoin ? "round" : "miter";
    const QString attributes =
        QString(R"(fill="none" stroke="%1" stroke-width="%2" stroke-linecap="%3" stroke-linejoin="%4")")
            .arg(pen.color().name(), QString::number(pen.widthF()), cap, join);
    SvgSink sink(m_out, attributes.toLatin1(), true);
    path(sink);
    sink.flush();
}

void SvgPlotter::fill(const QColor& colour, const Path& path)
{
    SvgSink sink(m_out, QString(R"(fill="%1" fill-rule="evenodd")").arg(colour.name()).toLatin1(), false);
    path(sink);
    sink.flush();
}

// Qt writes the art as a file of its own, whose outermost group is copied.
void SvgPlotter::paint(const std::function<void(QPainter&)>& art)
{
    QBuffer file;
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    QPainter painter(&generator);
    art(painter);
    painter.end();
    const qsizetype first = file.data().indexOf("<g ");
    m_out.write(file.data().mid(first, file.data().lastIndexOf("</svg>") - first));
}

} // namespace mw
