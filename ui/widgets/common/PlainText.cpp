#include "ui/widgets/common/PlainText.h"

#include <QAccessible>

namespace mw {

QLabel* plainLabel(const QString& text, bool wraps)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(wraps);
    return label;
}

QString plainToolTip(const QString& text)
{
    // A screen reader would read the tags out, so they are used only to escape the text, or to have it wrapped.
    constexpr int longestLine = 70;
    const bool isPlain = text.size() <= longestLine && !text.contains('<') && !text.contains('&');
    return isPlain ? text : "<qt>" + text.left(1000).toHtmlEscaped() + "</qt>";
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

void announce(QWidget* widget, const QString& text)
{
    widget->setAccessibleDescription(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(widget, text);
    QAccessible::updateAccessibility(&event);
#endif
}

QString withoutMnemonic(QString label)
{
    if (const qsizetype bracket = label.indexOf(QLatin1String("(&")); bracket >= 0 && label.mid(bracket + 3, 1) == ')')
        label.remove(bracket, 4);
    return label.remove('&');
}

} // namespace mw
