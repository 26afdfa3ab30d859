#pragma once

#include "core/protocol/Protocol.h"

#include <deque>

namespace mw {

/// What a bot has written, and the requests that it got wrong, each with the number of actions that it had done by
/// then.
class BotLog {
public:
    struct Entry {
        int position = 0;
        QString text;
        bool isComplaint = false;

        bool operator==(const Entry&) const = default;
    };

    void add(int position, const QByteArray& output);
    /// Notes it if the request is mistyped or out of range.
    void check(int position, std::string_view request, const Protocol::Answer& answer);

    /// The last so many characters up to that position.
    QList<Entry> upTo(int position, qsizetype length) const;
    int complaints() const { return m_complaints; }
    const QString& firstComplaint() const { return m_firstComplaint; }

private:
    void append(Entry entry);

    std::deque<Entry> m_entries;
    qsizetype m_length = 0;
    int m_checked = 0;
    int m_complaints = 0;
    QString m_firstComplaint;
};

} // namespace mw
