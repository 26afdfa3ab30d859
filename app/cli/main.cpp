#include "app/cli/Subcommands.h"
#include "core/base/Memory.h"
#include "core/base/ProgramEnd.h"
#include "ui/model/settings/Language.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace mw::cli {
namespace {

QList<Subcommand> subcommands()
{
    return {runCommand(),     infoCommand(),      solveCommand(), checkCommand(),  generateCommand(),
            convertCommand(), worksheetCommand(), bookCommand(),  replayCommand(), gradeCommand(),
            botCommand(),     pythonCommand(),    hintCommand()};
}

Exit printOverview()
{
    print(Text::tr("Usage: mazewright-cli SUBCOMMAND [options]\n"));
    for (const Subcommand& subcommand : subcommands())
        print("  " + subcommand.name.leftJustified(11) + subcommand.summary);
    print(Text::tr("\nEach has --help. The word campaign in place of a file names the built-in pack.\nExit codes: 0 "
                   "for yes, 1 for no, 2 for bad usage or input."));
    return Exit::Yes;
}

/// The option is looked for by itself, because the other options are made in the language that it names.
/// Scripts read JSON, so its messages are in English on every machine unless a language is asked for.
void useLanguageOf(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption({"language", {}, "CODE"});
    parser.parse(arguments);
    if (parser.values("language").isEmpty())
        return useLanguage(arguments.contains("--json") ? "en" : systemLanguage());
    const QString wish = parser.value("language");
    const QString code = bestLanguage({wish});
    useLanguage(code);
    if (QLocale::codeToLanguage(wish.left(2)) == QLocale(code).language())
        return;
    QStringList codes;
    for (const Language& language : languages())
        codes.append(language.code);
    throw Error(Text::tr("unknown %1 %2; use one of %3").arg(Text::tr("language"), quoted(wish), codes.join(", ")));
}

/// Fonts need a QGuiApplication, which all other work is quicker without. An SVG that is read may hold text.
bool needsFonts(const QStringList& arguments)
{
    const auto draws = [&](const Subcommand& subcommand) {
        return subcommand.draws && subcommand.name == arguments.value(1);
    };
    const auto bringsText = [](const QString& argument) {
        const QFileInfo file(argument);
        return argument.startsWith("--text") || file.isDir() ||
               (argument.endsWith(".svg", Qt::CaseInsensitive) && file.exists());
    };
    return std::ranges::any_of(subcommands(), draws) || std::ranges::any_of(arguments, bringsText);
}

Exit dispatch(QStringList arguments)
{
    useLanguageOf(arguments);
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name == "--help" || name == "-h" || name == "help")
        return printOverview();
    if (name == "--version" || arguments.contains("--version")) {
        print("mazewright-cli " MAZEWRIGHT_VERSION);
        return Exit::Yes;
    }
    QStringList names;
    for (const Subcommand& subcommand : subcommands()) {
        names.append(subcommand.name);
        if (subcommand.name != name)
            continue;
        QCommandLineParser parser;
        parser.addOptions(subcommand.options);
        parser.addOption(
            {"language",
             Text::tr("The language of messages, of the course and of what is printed, such as en, es or zh_CN."),
             "CODE"});
        parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
        if (!parser.parse(arguments))
            throw Error(parser.errorText());
        if (parser.isSet("help")) {
            print(Text::tr("Usage: mazewright-cli %1 %2 [options]\n%3")
                      .arg(name, subcommand.arguments, subcommand.summary));
            print(parser.helpText().section('\n', 1) +
                  Text::tr("\nExample:\n  mazewright-cli %1 %2").arg(name, subcommand.example));
            return Exit::Yes;
        }
        Invocation call(parser);
        // The last argument of `convert` is its output, so it protects its own inputs.
        if (name != "convert")
            call.protectInputs(parser.positionalArguments());
        return subcommand.run(call);
    }
    throw Error(name.isEmpty() ? Text::tr("name a subcommand: %1; or see --help").arg(names.join(", "))
                               : unknownName(Text::tr("subcommand"), name, names));
}

} // namespace
} // namespace mw::cli

#ifdef Q_OS_WIN
// PLATFORM: MinGW's runtime reads this, and expands *.txt as a shell would. The manifest has `argv` be UTF-8.
extern "C" {
int _dowildcard = -1;
}
// The offscreen platform finds no fonts there.
constexpr const char* drawingPlatform = "windows";
#else
constexpr const char* drawingPlatform = "offscreen";
#endif

int main(int argc, char** argv)
{
    using namespace mw::cli;
    const QStringList arguments(argv, argv + argc);
    // Standard error holds the one line that says what is wrong, and none of Qt's remarks on the machine.
    // The reader of pictures takes in the warnings about a JPEG, to learn that it was cut short.
    QLoggingCategory::setFilterRules("*.warning=false\nqt.gui.imageio.jpeg.warning=true");
    int qtArgumentCount = 3;
    std::array<std::string, 2> platform{"-platform", drawingPlatform};
    std::array<char*, 4> qtArguments{argv[0], platform[0].data(), platform[1].data(), nullptr};
    const std::unique_ptr<QCoreApplication> application(
        needsFonts(arguments) ? new QGuiApplication(qtArgumentCount, qtArguments.data())
                              : new QCoreApplication(qtArgumentCount, qtArguments.data()));

    Exit exit = Exit::BadInput;
    auto failure = mw::failureOf([&] { mw::withinMemory([&] { exit = dispatch(arguments); }); });
    if (!failure)
        failure = printingFailure();
    if (failure)
        complain(*failure);
    return mw::endProgramWith(static_cast<int>(failure ? Exit::BadInput : exit));
}
