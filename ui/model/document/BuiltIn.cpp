#include "ui/model/document/BuiltIn.h"

#include "core/base/Files.h"
#include "core/formats/OwnFiles.h"

#include <QLocale>
#include <QTranslator>

namespace mw {

const Pack& campaign()
{
    static const Pack pack = readOwnFile(readFile(":/levels/campaign.mwpack")).pack;
    return pack;
}

void installTranslations()
{
    // English comes first, and so is asked last: it holds only the plural forms.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "mazewright", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace mw
