#include "ui/model/document/BuiltIn.h"

#include "core/base/Files.h"
#include "core/formats/OwnFiles.h"
#include "ui/model/document/CourseTranslation.h"
#include "ui/model/settings/Language.h"

#include <map>
#include <mutex>

namespace mw {

const Pack& campaign()
{
    static std::mutex mutex;
    static std::map<QString, Pack> byLanguage;
    const std::scoped_lock lock(mutex);
    if (!byLanguage.contains(languageInUse()))
        byLanguage[languageInUse()] = translatedCourse(readOwnFile(readFile(":/levels/campaign.mwpack")).pack);
    return byLanguage[languageInUse()];
}

} // namespace mw
