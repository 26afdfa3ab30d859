#include "ui/model/bots/BotLog.h"

namespace mw {

void BotLog::add(int position, const QByteArray& output)
{
    if (!output.isEmpty())
        append({position, QString::fromUtf8(output)});
}

void BotLog::check(int position, std::string_view request, const Protocol::Answer& answer)
{
    constexpr int mostChecked = 5000; // Looking for what was meant would slow down a bot that chatters.
    if ((answer.kind != Protocol::Kind::Unknown && !answer.isOutside) || ++m_checked > mostChecked)
        return;
    const QString complaint = Protocol::complaintAbout(request, answer);
    if (complaint.isEmpty())
        return;
    const QString text = quoted(QString::fromUtf8(QByteArrayView(request)).trimmed()) + ": " + complaint;
    if (m_complaints++ == 0)
        m_firstComplaint = text;
    append({position, text + '\n', true});
}

void BotLog::append(Entry entry)
{
    constexpr qsizetype mostKept = 2'000'000;
    m_length += entry.text.size();
    m_entries.push_back(std::move(entry));
    for (; m_length > mostKept; m_entries.pop_front())
        m_length -= m_entries.front().text.size();
}

QList<BotLog::Entry> BotLog::upTo(int position, qsizetype length) const
{
    QList<Entry> entries;
    for (auto entry = std::ranges::upper_bound(m_entries, position, {}, &Entry::position);
         entry != m_entries.begin() && length > 0;) {
        --entry;
        entries.prepend({entry->position, entry->text.right(length), entry->isComplaint});
        length -= entry->text.size();
    }
    return entries;
}

} // namespace mw
