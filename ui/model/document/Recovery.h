#pragma once

#include "ui/model/document/Document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace mw {

/// Keeps a copy of a document's unsaved work, under a lock that lasts as long as this process does.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Document& document, QString folder);
    /// Removes the copy: by now the work is saved, or the user has let it go.
    ~Recovery() override;

    /// Writes the copy now, and tells whether it is on disk.
    bool flush();

    /// Work that a process which is gone left behind. Holding it keeps other processes from taking it too.
    struct Orphan {
        QString file;
        QString name;
        std::shared_ptr<QLockFile> lock;

        std::unique_ptr<Document> restore() const;
        void discard() const;
    };
    static QList<Orphan> orphans(const QString& folder);

signals:
    void failed(const QString& message);

private:
    void write();

    Document& m_document;
    QString m_folder;
    QString m_file;
    QLockFile m_lock;
    QTimer m_timer;
    std::atomic<bool> m_lastWriteFailed = false;
    QThreadPool m_writer;
};

} // namespace mw
