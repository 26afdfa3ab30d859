#include "ui/model/document/Recovery.h"

#include "core/base/Files.h"
#include "core/base/Memory.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace mw {
namespace {

// A recovery file is one line of JSON about the document, and then the document as it would be saved.
QJsonObject headerOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readLine()).object() : QJsonObject();
}

} // namespace

Recovery::Recovery(Document& document, QString folder)
    : m_document(document), m_folder(std::move(folder)),
      m_file(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".recovery"), m_lock(m_file + ".lock")
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
    m_lock.setStaleLockTime(0);
    m_timer.setSingleShot(true);
    m_timer.setInterval(700);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::edited, this, [this] {
        if (!m_timer.isActive())
            m_timer.start();
    });
    connect(&document, &Document::stateChanged, this, [this] {
        if (!m_document.isModified())
            write();
        else if (!m_timer.isActive())
            m_timer.start();
    });
}

Recovery::~Recovery()
{
    m_writer.clear();
    m_writer.waitForDone();
    QFile::remove(m_file);
}

bool Recovery::flush()
{
    write();
    m_writer.waitForDone();
    return !m_lastWriteFailed;
}

void Recovery::write()
{
    m_writer.clear();
    if (!m_document.isModified()) {
        if (m_lock.isLocked())
            m_writer.start([file = m_file] { QFile::remove(file); });
        return;
    }
    if (!m_lock.isLocked() && QDir().mkpath(m_folder))
        m_lock.tryLock(0);
    const QJsonObject header{{"name", m_document.name()},
                             {"path", m_document.path()},
                             {"stamp", m_document.diskStamp()},
                             {"source", m_document.source()},
                             {"sourceFormat", m_document.wholeSourceFormat()}};
    m_writer.start([this, header, pack = m_document.pack(), isPack = m_document.isPack()] {
        const auto failure = failureOf([&] {
            writeFile(m_file, [&](QIODevice& out) {
                out.write(QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n');
                withinMemory([&] { out.write(Document::bytesOf(pack, isPack)); });
            });
        });
        m_lastWriteFailed = failure.has_value();
        if (failure)
            emit failed(tr("The recovery copy is not up to date, so save soon. %1").arg(*failure));
    });
}

QList<Recovery::Orphan> Recovery::orphans(const QString& folder)
{
    QList<Orphan> found;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const auto lock = std::make_shared<QLockFile>(file.filePath() + ".lock");
        lock->setStaleLockTime(0);
        // Qt cannot tell whether a process on another computer lives, but it removes no lock that is still held open.
        const bool isFree = lock->tryLock(0) || lock->removeStaleLockFile();
        if (!lock->isLocked())
            lock->tryLock(0);
        if (isFree && QFile::exists(file.filePath()))
            found.append({file.filePath(), headerOf(file.filePath())["name"].toString(), lock});
    }
    return found;
}

std::unique_ptr<Document> Recovery::Orphan::restore() const
{
    return parseFile(file, [this](const QByteArray& bytes) {
        auto document = std::make_unique<Document>(readOwnFile(bytes.mid(bytes.indexOf('\n') + 1)));
        const QJsonObject header = headerOf(file);
        if (header["path"].toString().isEmpty())
            document->resumeImport(header["source"].toString(), header["sourceFormat"].toString(),
                                   header["stamp"].toString());
        else
            document->resume(header["path"].toString(), header["stamp"].toString());
        return document;
    });
}

void Recovery::Orphan::discard() const
{
    QFile::remove(file);
}

} // namespace mw
