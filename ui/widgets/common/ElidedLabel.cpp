#include "ui/widgets/common/ElidedLabel.h"

#include "ui/widgets/common/PlainText.h"

#include <QEvent>
#include <QStylePainter>

namespace mw {

ElidedLabel::ElidedLabel()
{
    setTextFormat(Qt::PlainText);
    setMinimumWidth(1);
}

QString ElidedLabel::shownText() const
{
    // Qt's hint is in whole pixels, and may be a fraction less than the text needs.
    return width() >= sizeHint().width() ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, width());
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(shownText() == text() ? QString() : plainToolTip(text()));
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QStylePainter(this).drawItemText(rect(), static_cast<int>(alignment()), palette(), isEnabled(), shownText(),
                                     foregroundRole());
}

} // namespace mw
