#include "ui/model/play/EventLog.h"

#include "core/base/Error.h"
#include "core/formats/Json.h"

namespace mw {
namespace {

constexpr int mostRecentLines = 1000;

} // namespace

void EventLog::writeTo(const QString& path)
{
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::Append))
        throw Error(tr("%1: cannot be written: %2").arg(path, m_file.errorString()));
}

void EventLog::watch(const PlaySession& session)
{
    const auto position = [&session] { return session.world().bot().position; };
    connect(&session, &PlaySession::queued, this, [this, position](const Program& lines) {
        for (const Line& line : hasFile() ? lines : lines.mid(std::max<qsizetype>(lines.size() - mostRecentLines, 0)))
            add("queued", position(), line.code());
    });
    connect(&session, &PlaySession::executed, this,
            [this](const StepEvent& event) { add("executed", event.after.position, commandNames(event.command)); });
    connect(&session, &PlaySession::runEnded, this, [this, position](Outcome outcome, bool returned) {
        if (outcome == Outcome::Won || returned)
            add(returned ? "returned" : "won", position());
    });
    connect(&session, &PlaySession::undone, this,
            [this, position](const QString& command) { add("undone", position(), command); });
    connect(&session, &PlaySession::redone, this,
            [this, position](const QString& command) { add("redone", position(), command); });
    connect(&session, &PlaySession::changed, this, [this] {
        if (hasFile() && !m_file.flush())
            closeAfterFailure();
    });
}

void EventLog::closeAfterFailure()
{
    const QString cause = m_file.errorString();
    m_file.close();
    emit failed(tr("The log ends here, because %1 cannot be written: %2").arg(m_file.fileName(), cause));
}

void EventLog::add(const char* event, QPoint position, const QString& command)
{
    QByteArray line =
        QByteArray(R"({"event":")") + event + R"(","position":[)" + positionText(position).toLatin1() + ']';
    if (!command.isEmpty())
        line += R"(,"command":)" + JsonWriter::compact(command);
    line += '}';
    if (hasFile() && m_file.write(line + '\n') != line.size() + 1)
        closeAfterFailure();
    m_recent.append(QString::fromUtf8(line));
    if (m_recent.size() > mostRecentLines)
        m_recent.removeFirst();
}

} // namespace mw
