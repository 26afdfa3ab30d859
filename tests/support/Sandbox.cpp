#include "tests/support/Sandbox.h"

#include "ui/model/settings/UserFolders.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

namespace mw::test {

namespace {

constexpr const char* sandboxVariable = "MAZEWRIGHT_TEST_SANDBOX";

QString enterSandbox()
{
    // A test that starts this program again shares its sandbox with it.
    if (!qEnvironmentVariableIsSet(sandboxVariable)) {
        static const QTemporaryDir folder;
        if (!folder.isValid())
            qFatal("There is no temporary folder to test in.");
        qputenv(sandboxVariable, QFile::encodeName(folder.path()));
    }
    // Qt's file dialog keeps its own settings, by the last four.
    for (const char* name : {homeVariable, "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, qgetenv(sandboxVariable));
    qputenv("SDL_AUDIODRIVER", "dummy");
    locateSettings();
    return qEnvironmentVariable(sandboxVariable);
}

const QString enteredBeforeMain = sandboxFolder();

} // namespace

const QString& sandboxFolder()
{
    static const QString folder = enterSandbox();
    return folder;
}

void forgetUserData()
{
    QSettings settings;
    if (!settings.fileName().startsWith(sandboxFolder()) || !dataFolder().startsWith(sandboxFolder()))
        qFatal("The settings or the progress lie outside the sandbox.");
    settings.clear();
    QDir(dataFolder()).removeRecursively();
}

} // namespace mw::test
