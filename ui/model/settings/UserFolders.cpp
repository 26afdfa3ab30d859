#include "ui/model/settings/UserFolders.h"

#include <QCoreApplication>
#include <QFile>
#include <QSettings>
#include <QStandardPaths>

namespace mw {

namespace {

/// The one folder that holds everything; empty where the system's usual places are used.
QString homeFolder()
{
    if (!qEnvironmentVariableIsEmpty(homeVariable))
        return qEnvironmentVariable(homeVariable);
    static const QString beside = QCoreApplication::applicationDirPath();
    static const bool isPortable = QFile::exists(beside + "/portable.txt");
    return isPortable ? beside + "/user" : QString();
}

} // namespace

void locateSettings()
{
    const QString home = homeFolder();
    if (home.isEmpty())
        return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const auto scope : {QSettings::UserScope, QSettings::SystemScope})
        QSettings::setPath(QSettings::IniFormat, scope, home + "/settings");
}

QString dataFolder()
{
    const QString home = homeFolder();
    return home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : home + "/data";
}

QString recoveryFolder()
{
    return dataFolder() + "/recovery";
}

} // namespace mw
