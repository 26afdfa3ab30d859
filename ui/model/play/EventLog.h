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
    const QStringList& recentLines() const { return m_recent; }

signals:
    /// The file takes no more, and has been closed.
    void failed(const QString& message);

private:
    void closeAfterFailure();
    void add(const char* event, QPoint position, const QString& command = {});

    QFile m_file;
    QStringList m_recent;
};

} // namespace mw
