#pragma once

#include <QList>
#include <QString>

namespace mw {

struct Language {
    QString code;    ///< As in the name of its translation file, such as `zh_CN`.
    QString ownName; ///< In that language, so that its speakers can find it.
};

/// English, and each translation that is built in.
QList<Language> languages();

/// The code of the built-in language that suits the first it can of these names, such as `es-MX`; or else English.
QString bestLanguage(const QStringList& wishes);
QString systemLanguage();

/// What the user chose in the window; empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Has all text that is made from now on be in that language. Both programs call it first.
void useLanguage(const QString& code);
QString languageInUse();

} // namespace mw
