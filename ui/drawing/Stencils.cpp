#include "ui/drawing/Stencils.h"

#include "core/base/Limits.h"
#include "ui/drawing/Allocated.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace mw {
namespace {

/// Squares have a pixel each. The middle of any other cell is looked up in a finer picture.
QSize pixelsFor(const Grid& blank)
{
    return blank.shape().isSquare() ? blank.size() : wholeOf(blank).size() * 2;
}

QByteArray maskOf(const QImage& fitted, const Grid& blank)
{
    const QSizeF extent = blank.extent();
    QByteArray mask;
    forEachCell(blank.rect(), [&](QPoint cell) {
        const QPointF place = blank.shape().centre(cell);
        const QRgb pixel = fitted.pixel(static_cast<int>(place.x() * fitted.width() / extent.width()),
                                        static_cast<int>(place.y() * fitted.height() / extent.height()));
        mask.append(qGray(pixel) + 255 - qAlpha(pixel) < 160 ? '\1' : '\0');
    });
    return mask;
}

/// A word to a line, unless the user has broken the lines, or the words are short.
QStringList linesOf(const QString& words)
{
    constexpr int longestLine = 7;
    QStringList lines;
    for (const QString& given : words.split('\n')) {
        bool beginsLine = true;
        for (const QString& word : given.simplified().split(' ', Qt::SkipEmptyParts)) {
            if (beginsLine || (!words.contains('\n') && lines.back().size() + word.size() >= longestLine))
                lines.append(word);
            else
                lines.back() += ' ' + word;
            beginsLine = false;
        }
    }
    return lines;
}

constexpr int letterPixels = 100;

QPainterPath lettersOf(const QString& words)
{
    QFont font("DejaVu Sans");
    font.setPixelSize(letterPixels);
    font.setWeight(QFont::Black);
    const QFontMetricsF metrics(font);
    for (const char32_t letter : words.simplified().toUcs4()) {
        if (!metrics.inFontUcs4(letter))
            throw Error(Text::tr("no installed font has the letter %1").arg(quoted(QString::fromUcs4(&letter, 1))));
    }
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    for (qreal baseline = 0; const QString& line : linesOf(words)) {
        letters.addText(-metrics.horizontalAdvance(line) / 2, baseline, font, line);
        baseline += letterPixels * (words == words.toUpper() ? 0.9 : 1.1);
    }
    return letters;
}

} // namespace

Stencil pictureStencil(const QImage& picture)
{
    constexpr qreal shorterSide = 24;
    return {QSizeF(picture.size()).scaled(shorterSide, shorterSide, Qt::KeepAspectRatioByExpanding),
            [picture](const Grid& blank) {
                const QImage whole = allocated(picture.convertToFormat(QImage::Format_ARGB32_Premultiplied));
                return maskOf(
                    allocated(whole.scaled(pixelsFor(blank), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)), blank);
            }};
}

Stencil textStencil(const QString& words)
{
    if (words.size() > limits::outlineLetters)
        throw Error(Text::tr("the words of an outline have at most %1 letters").arg(limits::outlineLetters));
    const QPainterPath letters = lettersOf(words);
    const QRectF box = letters.boundingRect();
    if (box.isEmpty())
        throw Error(Text::tr("the words of the outline have no letter that can be drawn"));
    constexpr qreal cellsInLetter = 24;
    return {box.size() * cellsInLetter / letterPixels,
            [letters, box](const Grid& blank) {
                QImage picture = allocated(QImage(pixelsFor(blank), QImage::Format_RGB32));
                picture.fill(Qt::white);
                const QSizeF extent = blank.extent();
                const qreal scale = box.size().scaled(extent, Qt::KeepAspectRatio).width() / box.width();
                QPainter painter(&picture);
                painter.setRenderHint(QPainter::Antialiasing);
                painter.translate(QRectF(picture.rect()).center());
                painter.scale(scale * picture.width() / extent.width(), scale * picture.height() / extent.height());
                painter.translate(-box.center());
                painter.fillPath(letters, Qt::black);
                painter.end();
                return maskOf(picture, blank);
            },
            true};
}

} // namespace mw
