#pragma once

#include "core/edit/Patch.h"
#include "core/edit/Sketch.h"
#include "core/formats/OwnFiles.h"

#include <QUndoStack>

namespace mw {

/// Which level of a pack, and which of its mazes.
struct PackPosition {
    int level = 0;
    int maze = 0;
    bool operator==(const PackPosition&) const = default;
};

/// A level or a pack being edited. Only its history's commands alter it, and a change that changes nothing is none.
class Document : public QObject {
    Q_OBJECT
public:
    /// `source` is the file that it came from, if any. Only a level or pack file becomes its path.
    explicit Document(const Imported& imported, const QString& source = {});
    ~Document() override;

    const Pack& pack() const { return m_pack; }
    bool isPack() const { return m_isPack; }
    PackPosition position() const { return m_position; }
    const Level& level() const { return m_pack.levels[m_position.level]; }
    const Maze& maze() const { return level().mazes[m_position.maze]; }
    const Grid& grid() const { return maze().grid; }
    void show(PackPosition position);

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    /// The sketch must have begun from grid().
    void changeCells(const Sketch& sketch, const std::function<QString(const Patch&)>& name);
    void changeProperties(const Properties& properties, const QString& name);
    void changeMaze(const Maze& maze, const QString& name);
    void changeLevel(const Level& level, int maze, const QString& name);
    void changePack(const Pack& pack, PackPosition position, const QString& name);

    const QString& path() const { return m_path; }
    const QString& source() const { return m_source; }
    /// The id of the source's format, where writing the level back would drop nothing that the source holds besides.
    const QString& wholeSourceFormat() const { return m_wholeSourceFormat; }
    /// Has `write` replace the source, unless another program has changed that, and then counts as saved.
    void saveToSource(const std::function<void()>& write);
    /// For a tab: the file's name, else the title.
    QString name() const;
    bool hasTitle() const { return !title().isEmpty(); }
    QString untitledName = tr("Untitled");
    /// Tells one state of the file on disk from another.
    const QString& diskStamp() const { return m_diskStamp; }
    bool changedOnDisk() const;
    /// Whether the file has changed since this was last asked, so that the user hears of each change once.
    bool noticeChangeOnDisk();
    /// Where the file that it came from has vanished, or `read` now throws for it, makes this the only copy, and so
    /// modified. Tells whether it just did.
    bool noticeLoss(const std::function<void(const QString& path)>& read);
    /// For recovered work, which is modified from the start.
    void resume(const QString& path, const QString& diskStamp);
    /// The same for a maze that came from a file of another format, which Save must not replace.
    void resumeImport(const QString& source, const QString& wholeSourceFormat, const QString& diskStamp);
    /// These throw an Error that names the file, and then leave the content as it was.
    /// `carryOut` gets the writing, which owns all that it reads and so may go to a worker. It throws unless that
    /// succeeded.
    using CarryOut = std::function<void(const std::function<void()>&)>;
    void save(
        const QString& path, const CarryOut& carryOut = [](const std::function<void()>& write) { write(); });
    void reload();

    static QByteArray bytesOf(const Pack& pack, bool isPack);

signals:
    void cellsChanged(QRect area);
    void propertiesChanged();
    /// Another level or maze is shown, or this one was replaced whole.
    void replaced();
    /// Follows each of the three above, unless only the position changed.
    void edited();
    /// The name, the path or the modified mark.
    void stateChanged();

private:
    QString title() const { return (m_isPack ? m_pack.title : level().title).simplified(); }
    Level& mutableLevel() { return m_pack.levels[m_position.level]; }
    void push(const QString& name, std::function<void()> toggle);

    Pack m_pack;
    bool m_isPack;
    PackPosition m_position;
    QString m_path;
    QString m_source;
    QString m_wholeSourceFormat;

    QString m_diskStamp;
    QString m_noticedStamp;
    Patch m_lastPatch;
    QUndoStack m_history;
};

} // namespace mw
