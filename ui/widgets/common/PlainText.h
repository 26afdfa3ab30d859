#pragma once

#include <QLabel>

namespace mw {

QLabel* plainLabel(const QString& text = {}, bool wraps = true);
QString plainToolTip(const QString& text);
/// For a menu or a tab, where & marks a key.
QString plainCaption(QString text);
inline QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}
/// Has a screen reader say it.
void announce(QWidget* widget, const QString& text);

/// "&File" as "File". Chinese puts the key in brackets after the word, and those go too.
QString withoutMnemonic(QString label);

} // namespace mw
