#include "ui/model/bots/BotSetup.h"

#include "core/base/Files.h"
#include "ui/model/bots/CommandLine.h"

#include <QDir>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace mw {

namespace {

// PLATFORM: the usual names of programs.
constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// The source files of a C or C++ bot: the one that was picked, and those beside it that are tied to it by a header.
/// A second file with a `main` is another bot.
QStringList sourcesOf(const QFileInfo& picked)
{
    static const QRegularExpression include(R"re(^\s*#\s*include\s*"([^"/]+)\.h(?:pp|h)?")re",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression main(R"(\bmain\s*\()");
    const auto textOf = [&](const QString& name) {
        QString text;
        failureOf([&] { text = QString::fromUtf8(readFile(picked.dir().filePath(name))); });
        return text;
    };
    const QStringList siblings = picked.dir().entryList({"*.c", "*.cc", "*.cpp"}, QDir::Files, QDir::Name);
    QStringList sources{picked.fileName()};
    const auto startsIt = [&](const QString& name) {
        const QString text = textOf(name);
        return text.contains(main) && text.contains('"' + picked.completeBaseName() + '.');
    };
    if (const auto found = std::ranges::find_if(siblings, startsIt);
        !textOf(picked.fileName()).contains(main) && found != siblings.end())
        sources.append(*found);

    QStringList headers;
    for (QStringList unread = sources; !unread.isEmpty();) {
        const QString text = textOf(unread.takeFirst());
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            if (headers.contains(match.captured(1)))
                continue;
            headers.append(match.captured(1));
            unread.append(match.captured().section('"', 1, 1));
            for (const QString& name : siblings) {
                if (QFileInfo(name).completeBaseName() == match.captured(1) && !sources.contains(name) &&
                    !textOf(name).contains(main)) {
                    sources.append(name);
                    unread.append(name);
                }
            }
        }
    }
    return sources;
}

} // namespace

QString BotSetup::python()
{
    if (!isWindows)
        return "python3";
    return QStandardPaths::findExecutable("py").isEmpty() ? "python" : "py";
}

BotSetup BotSetup::suggestedFor(const QString& file)
{
    static const QHash<QString, QString> interpreters{
        {"py", python()}, {"js", "node"}, {"mjs", "node"},  {"rb", "ruby"},       {"sh", "sh"},
        {"lua", "lua"},   {"pl", "perl"}, {"java", "java"}, {"jar", "java -jar"}, {"go", "go run"}};
    static const QString cpp = QString(isWindows ? "g++" : "c++") + " -std=c++17 -O2";
    static const QHash<QString, QString> compilers{
        {"c", isWindows ? "gcc -O2" : "cc -O2"}, {"cpp", cpp}, {"cc", cpp}, {"rs", "rustc -O"}};
    const QFileInfo info(file);
    const QString ending = info.suffix().toLower();
    const QString source = quoteArgument("./" + info.fileName());
    BotSetup setup{info.fileName(), source, {}, info.absolutePath()};
    if (interpreters.contains(ending))
        setup.command = interpreters[ending] + ' ' + source;
    if (compilers.contains(ending)) {
        setup.command = quoteArgument("./" + info.completeBaseName() + (isWindows ? ".exe" : ".out"));
        setup.build = compilers[ending];
        for (const QString& name : ending == "rs" ? QStringList{info.fileName()} : sourcesOf(info))
            setup.build += ' ' + quoteArgument("./" + name);
        setup.build += " -o " + setup.command;
    }
    return setup;
}

BotSetup BotSetup::example(const QString& fileName, const QString& folder)
{
    const QString path = folder + '/' + fileName;
    makeFolder(folder);
    if (!QFile::exists(path))
        writeFile(path, readFile(":/bots/" + fileName));
    return suggestedFor(path);
}

QList<BotSetup> BotSetup::remembered()
{
    QSettings settings;
    QList<BotSetup> bots;
    for (int index = 0, count = settings.beginReadArray("bots"); index < count; ++index) {
        settings.setArrayIndex(index);
        bots.append({settings.value("name").toString(), settings.value("command").toString(),
                     settings.value("build").toString(), settings.value("folder").toString()});
    }
    return bots;
}

void BotSetup::remember(const QList<BotSetup>& bots)
{
    QSettings settings;
    settings.beginWriteArray("bots", static_cast<int>(bots.size()));
    for (int index = 0; const BotSetup& bot : bots) {
        settings.setArrayIndex(index++);
        settings.setValue("name", bot.name);
        settings.setValue("command", bot.command);
        settings.setValue("build", bot.build);
        settings.setValue("folder", bot.folder);
    }
}

} // namespace mw
