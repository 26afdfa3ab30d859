#include "ui/model/settings/UserFolders.h"

#include <QSettings>
#include <QStandardPaths>

namespace mw {

void locateSettings()
{
    const QString home = qEnvironmentVariable(homeVariable);
    if (home.isEmpty())
        return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const auto scope : {QSettings::UserScope, QSettings::SystemScope})
        QSettings::setPath(QSettings::IniFormat, scope, home + "/settings");
}

QString dataFolder()
{
    const QString home = qEnvironmentVariable(homeVariable);
    return home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : home + "/data";
}

QString recoveryFolder()
{
    return dataFolder() + "/recovery";
}

} // namespace mw
