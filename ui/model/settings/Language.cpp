#include "ui/model/settings/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace mw {
namespace {

constexpr const char* english = "en";
constexpr const char* languageKey = "language";

QString codeInUse;

QStringList builtInCodes()
{
    QStringList codes;
    for (const QString& file : QDir(":/translations").entryList())
        codes.append(file.section('.', 0, 0).section('_', 1));
    return codes;
}

QString fileOf(const QString& code)
{
    return ":/translations/mazewright_" + code + ".qm";
}

void install(const QString& file)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages()
{
    // Translators put their own language's name in place of this one.
    static constexpr const char* ownName = QT_TRANSLATE_NOOP("Language", "English");
    QList<Language> all;
    for (const QString& code : builtInCodes()) {
        QTranslator translator;
        const QString name = translator.load(fileOf(code)) ? translator.translate("Language", ownName) : QString();
        all.append({code, name.isEmpty() ? QString(ownName) : name});
    }
    return all;
}

QString bestLanguage(const QStringList& wishes)
{
    const QStringList codes = builtInCodes();
    for (const QString& wish : wishes) {
        const QLocale wanted(wish);
        for (const QString& code : codes) {
            if (const QLocale offered(code);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return code;
        }
    }
    return english;
}

QString systemLanguage()
{
    return bestLanguage(QLocale::system().uiLanguages());
}

QString chosenLanguage()
{
    const QString code = QSettings().value(languageKey).toString();
    return builtInCodes().contains(code) ? code : QString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(languageKey, code);
}

void useLanguage(const QString& code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    codeInUse = code;
    // English comes first, and so is asked last: it holds only the plural forms.
    install(fileOf(english));
    if (code == english)
        return;
    install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
    install(fileOf(code));
}

QString languageInUse()
{
    return codeInUse;
}

} // namespace mw
