#include "ui/model/bots/BotProcess.h"

#include "core/base/Error.h"

#include <QDir>

#include <mutex>

namespace mw {

BotProcess::BotProcess(const QStringList& command, const QString& folder)
{
    if (command.isEmpty())
        throw Error(Text::tr("there is no command to run"));
    if (!folder.isEmpty() && !QDir(folder).exists())
        throw Error(Text::tr("the folder %1 does not exist").arg(folder));
    const QString& program = command.front();
    const QString path = QDir(folder).absoluteFilePath(program);
    m_process.setProgram(QDir::fromNativeSeparators(program).contains('/') ? path : program);
    m_process.setArguments(command.mid(1));
    m_process.setWorkingDirectory(folder);
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);

    // A bot that started at the same moment would inherit this one's pipes, and hold them open.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    if (!startWithPipes())
        throw Error(QFile::exists(path)
                        ? Text::tr("cannot start %1: give its path, and its interpreter if it is a script").arg(program)
                        : Text::tr("cannot start %1: there is no such program").arg(program));
}

BotProcess::~BotProcess()
{
    m_system.reset();
    m_process.kill();
    m_process.waitForFinished();
}

std::optional<int> BotProcess::exitCode(std::chrono::milliseconds patience)
{
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(static_cast<int>(patience.count())))
        return std::nullopt;
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

} // namespace mw
