#pragma once

#include "ui/model/play/PlaySession.h"

#include <QFile>

namespace mw {

/// What happens in play, as a JSON object a line: for `--log` and the log panel.
class EventLog : public QObject {
    Q_OBJECT
public:
    /// Throws where the file cannot be appended to.
    void writeTo(const QString& path);
    bool hasFile() const { return m_file.isOpen(); }
    void watch(const PlaySession& session);
    QStringList recentLines() const;
    /// How many events there have been.
    qint64 count() const { return m_count; }

signals:
    /// The file takes no more, and has been closed.
    void failed(const QString& message);

private:
    /// It becomes text only for a file or the panel.
    struct Entry {
        const char* event;
        QPoint position;
        QString command;

        QByteArray json() const;
    };

    void closeAfterFailure();
    void add(const char* event, QPoint position, const QString& command = {});

    QFile m_file;
    QList<Entry> m_recent;
    qint64 m_count = 0;
};

} // namespace mw
