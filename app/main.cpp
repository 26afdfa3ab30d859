#include "core/base/ProgramEnd.h"
#include "ui/model/bots/BotProcess.h"
#include "ui/model/settings/Language.h"
#include "ui/model/settings/UserFolders.h"
#include "ui/widgets/window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

namespace {

int refuse(const QString& message)
{
    std::fprintf(stderr, "mazewright: %s\n", qPrintable(message));
    return 2;
}

/// Outside the range of real exit codes.
constexpr int restartCode = -1;

int runWindow(const QCommandLineParser& parser)
{
    mw::MainWindow window;
    if (const auto failure =
            parser.isSet("log") ? mw::failureOf([&] { window.logTo(parser.value("log")); }) : std::nullopt)
        return refuse(*failure);
    bool restarts = false;
    QObject::connect(&window, &mw::MainWindow::restartWanted, [&] { restarts = window.close(); });
    window.launch(parser.positionalArguments(), parser.isSet("edit") ? mw::Mode::Edit : mw::Mode::Play);
    const int code = QApplication::exec();
    return restarts ? restartCode : code;
}

} // namespace

int main(int argc, char** argv)
{
    // These two need no display.
    const bool onlyTells = argc == 2 && QStringList{"-h", "--help", "-v", "--version"}.contains(argv[1]);
    const std::unique_ptr<QCoreApplication> application(onlyTells ? new QCoreApplication(argc, argv)
                                                                  : new QApplication(argc, argv));
    QApplication::setOrganizationName("Mazewright");
    QApplication::setApplicationName("Mazewright");
    QApplication::setApplicationVersion(MAZEWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.mazewright.Mazewright");
    mw::locateSettings();
    const QString chosen = mw::chosenLanguage();
    mw::useLanguage(chosen.isEmpty() ? mw::systemLanguage() : chosen);
    mw::BotProcess::killAllOnSignals();

    QCommandLineParser parser;
    parser.setApplicationDescription(mw::Text::tr("Edit mazes, and program a bot to solve them."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"edit", mw::Text::tr("Open the files in Edit.")});
    parser.addOption({"log", mw::Text::tr("Append what happens in play to FILE, as JSON lines."), "FILE"});
    parser.addPositionalArgument("FILE", mw::Text::tr("Levels, packs, replays or mazes to open."), "[FILE...]");

    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    if (parser.values("log").count(parser.value("log")) < parser.values("log").size())
        return refuse(mw::Text::tr("--log is given twice"));
    parser.process(*application);

    const int code = runWindow(parser);
    mw::waitForJobs();
    if (code != restartCode)
        return mw::endProgramWith(code);
    // The window has gone by now, and with it the last write to the player's folder.
    const QStringList arguments = parser.isSet("log") ? QStringList{"--log", parser.value("log")} : QStringList();
    return mw::endProgramWith(QProcess::startDetached(QApplication::applicationFilePath(), arguments) ? 0 : 1);
}
