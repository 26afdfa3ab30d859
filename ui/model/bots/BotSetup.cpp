#include "ui/model/bots/BotSetup.h"

#include "core/base/Files.h"
#include "ui/model/bots/CommandLine.h"

#include <QFileInfo>
#include <QSettings>

namespace mw {

BotSetup BotSetup::suggestedFor(const QString& file)
{
    static const QHash<QString, QString> interpreters{
        {"py", "python3"}, {"js", "node"}, {"mjs", "node"},  {"rb", "ruby"},       {"sh", "sh"},
        {"lua", "lua"},    {"pl", "perl"}, {"java", "java"}, {"jar", "java -jar"}, {"go", "go run"}};
    static const QHash<QString, QString> compilers{
        {"c", "cc -O2"}, {"cpp", "c++ -std=c++17 -O2"}, {"cc", "c++ -std=c++17 -O2"}, {"rs", "rustc -O"}};
    const QFileInfo info(file);
    const QString ending = info.suffix().toLower();
    const QString source = quoteArgument("./" + info.fileName());
    BotSetup setup{info.fileName(), source, {}, info.absolutePath()};
    if (interpreters.contains(ending))
        setup.command = interpreters[ending] + ' ' + source;
    if (compilers.contains(ending)) {
        setup.command = quoteArgument("./" + info.completeBaseName() + ".out");
        setup.build = compilers[ending] + ' ' + source + " -o " + setup.command;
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
