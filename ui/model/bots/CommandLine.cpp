#include "ui/model/bots/CommandLine.h"

#include <QRegularExpression>

namespace mw {

// QProcess::splitCommand knows neither single quotes nor backslashes, which is how people quote a path in a shell.
QStringList splitCommand(const QString& command)
{
    static const QRegularExpression piece(R"re((\s+)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|(.))re",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression escape(R"(\\(["\\$`]))");
    QStringList arguments;
    bool isNew = true;
    for (const QRegularExpressionMatch& match : piece.globalMatch(command)) {
        const int kind = match.lastCapturedIndex();
        if (std::exchange(isNew, kind == 1) && kind != 1)
            arguments.append(QString());
        if (kind != 1)
            arguments.back() += kind == 3 ? match.captured(kind).replace(escape, "\\1") : match.captured(kind);
    }
    return arguments;
}

QString quoteArgument(const QString& argument)
{
    static const QRegularExpression plain(R"(^[\w./+-]+\z)");
    return plain.match(argument).hasMatch() ? argument : '\'' + QString(argument).replace('\'', R"('\'')") + '\'';
}

} // namespace mw
