#include "ui/model/bots/BotLink.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace mw {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype mostLogBytes = 1 << 14;
constexpr qint64 floodBytes = 1 << 24;

void keepTail(QByteArray& text, qsizetype size)
{
    if (text.size() > size)
        text = text.right(size);
}

/// "line 7: NameError: …", where the text ends in a Python traceback.
std::optional<QString> pythonError(const QString& errors, const QString& lastLine)
{
    static const QRegularExpression frame(R"re(^  File "(.*)", line (\d+))re", QRegularExpression::MultilineOption);
    std::optional<QString> message;
    for (const QRegularExpressionMatch& match : frame.globalMatch(errors)) {
        if (const QString file = QFileInfo(match.captured(1)).fileName(); file != "mazewright.py")
            message = Text::tr("Python found an error in line %1 of %2: %3").arg(match.captured(2), file, lastLine);
    }
    return message;
}

} // namespace

BotLink::BotLink(const QStringList& command, const QString& folder, Handler handler)
    : m_process(command, folder), m_handler(std::move(handler))
{
    m_sinceRequest.start();
}

void BotLink::log(QByteArrayView text)
{
    m_log.append(text);
    if (m_log.size() > 2 * mostLogBytes)
        keepTail(m_log, mostLogBytes);
    m_chatter += text.size();
    if (m_chatter > floodBytes)
        m_verdict = {BotEnd::Flood, Text::tr("it printed more than %1 MiB without a request").arg(floodBytes >> 20)};
}

void BotLink::readErrors()
{
    QByteArray text;
    m_process.read(BotProcess::Errors, text);
    log(text);
    m_errorTail += text;
    keepTail(m_errorTail, 4000);
}

void BotLink::receive(std::chrono::milliseconds patience)
{
    m_input.remove(0, m_served);
    m_served = 0;
    const auto [output, errors] = m_process.wait(patience);
    if (errors)
        readErrors();
    if (output && m_process.read(BotProcess::Output, m_input) >= 0)
        return;
    if (output && !m_input.isEmpty())
        m_input += '\n';
    else if (output || !errors)
        noteExit(output ? 30ms : 0ms);
}

void BotLink::noteExit(std::chrono::milliseconds patience)
{
    const auto code = m_process.exitCode(patience);
    // What it printed just before it ended is still to be served.
    if (!code || m_process.read(BotProcess::Output, m_input) > 0)
        return;
    readErrors();
    if (*code == 0) {
        m_verdict = {BotEnd::Exited,
                     m_heard ? Text::tr("the bot ended") : Text::tr("the bot ended without a single request")};
        return;
    }
    const QString lastWords = QString::fromUtf8(m_errorTail.trimmed().split('\n').back()).simplified().left(200);
    const QString how = *code < 0 ? Text::tr("it crashed") : Text::tr("it ended with exit code %1").arg(*code);
    m_verdict = {BotEnd::Crashed, pythonError(QString::fromUtf8(m_errorTail), lastWords)
                                      .value_or(lastWords.isEmpty() ? how : how + ": " + lastWords)};
}

std::optional<Protocol::Kind> BotLink::serve()
{
    const std::string_view rest(m_input.constData() + m_served, m_input.size() - m_served);
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (line.size() > limits::lineLength)
        m_verdict = {BotEnd::LongLine,
                     Text::tr("it printed a line longer than the limit of %1 characters").arg(limits::lineLength)};
    if (m_verdict || line.size() == rest.size())
        return std::nullopt;
    m_served += static_cast<qsizetype>(line.size()) + 1;

    const Protocol::Answer answer = m_handler(line);
    if (answer.kind == Protocol::Kind::Unknown) {
        m_unknown = QByteArrayView(line).toByteArray();
        log(m_unknown + '\n');
        return answer.kind;
    }
    if (!answer.reply.isEmpty() && !m_process.write(answer.reply))
        m_verdict = {BotEnd::NotReading, Text::tr("it keeps asking, and never reads the replies")};
    m_unknown.clear();
    m_chatter = 0;
    m_heard = true;
    if (answer.kind != Protocol::Kind::Drawing)
        m_sinceRequest.start();
    return answer.kind;
}

QString BotLink::explainSilence() const
{
    if (!m_unknown.isEmpty())
        return Text::tr("it may be waiting for a reply to %1, which is no request")
            .arg(quoted(QString::fromUtf8(m_unknown).trimmed()));
    if (m_served < m_input.size())
        return Text::tr("its last line has no line end");
    return m_heard ? Text::tr("it has stopped sending requests")
                   : Text::tr("it has sent no request; does it flush its output?");
}

} // namespace mw
