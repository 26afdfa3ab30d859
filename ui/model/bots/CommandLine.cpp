#include "ui/model/bots/CommandLine.h"

#include <QProcess>
#include <QRegularExpression>

namespace mw {

#ifdef Q_OS_WIN

// PLATFORM: only double quotes group words, since backslashes and apostrophes stand in paths.
QStringList splitCommand(const QString& command)
{
    return QProcess::splitCommand(command);
}

QString quoteArgument(const QString& argument)
{
    static const QRegularExpression special(R"([\s"])");
    return argument.contains(special) ? '"' + QString(argument).replace('"', R"(""")") + '"' : argument;
}

#else

// QProcess::splitCommand knows neither single quotes nor backslashes, which is how people quote a path in a shell.
QStringList splitCommand(const QString& command)
{
    static const QRegularExpression piece(R"re((\s+)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|(.))re",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression escape(R"(\\(["\\$`]))");
    enum Group : std::uint8_t { Space = 1, SingleQuoted, DoubleQuoted };
    QStringList arguments;
    bool isInArgument = false;
    for (const QRegularExpressionMatch& match : piece.globalMatch(command)) {
        const int group = match.lastCapturedIndex();
        if (group != Space && !isInArgument)
            arguments.append(QString());
        isInArgument = group != Space;
        QString text = match.captured(group);
        if (group == DoubleQuoted)
            text.replace(escape, "\\1");
        if (isInArgument)
            arguments.back() += text;
    }
    return arguments;
}

QString quoteArgument(const QString& argument)
{
    static const QRegularExpression plain(R"(^[\w./+-]+\z)");
    return plain.match(argument).hasMatch() ? argument : '\'' + QString(argument).replace('\'', R"('\'')") + '\'';
}

#endif

} // namespace mw
