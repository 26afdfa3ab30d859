#include "ui/model/document/Document.h"

#include "core/base/Files.h"
#include "core/formats/LevelFile.h"

#include <QDateTime>
#include <QDir>

namespace mw {
namespace {

/// Every edit is its own undo: a patch applied again, or a value swapped back.
class ToggleCommand : public QUndoCommand {
public:
    ToggleCommand(const QString& name, std::function<void()> toggle) : QUndoCommand(name), m_toggle(std::move(toggle))
    {
    }
    void redo() override { m_toggle(); }
    void undo() override { m_toggle(); }

private:
    std::function<void()> m_toggle;
};

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) : QString();
}

} // namespace

Document::Document(const Imported& imported, const QString& source)
    : m_pack(imported.pack), m_isPack(imported.kind == FileKind::Pack),
      m_source(source.isEmpty() ? source : QFileInfo(source).absoluteFilePath())
{
    if (m_isPack || imported.kind == FileKind::Level)
        m_path = m_source;
    m_diskStamp = stampOf(m_source);
    m_wholeSourceFormat = imported.leftNothingOut && !source.isEmpty() ? imported.format : QString();
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document()
{
    m_history.disconnect();
}

void Document::show(PackPosition position)
{
    if (position == m_position)
        return;
    m_position = position;
    emit replaced();
}

void Document::push(const QString& name, std::function<void()> toggle)
{
    m_history.push(new ToggleCommand(name, [this, toggle = std::move(toggle)] {
        toggle();
        emit edited();
    }));
}

void Document::changeCells(const Sketch& sketch, const std::function<QString(const Patch&)>& name)
{
    const Patch patch(sketch.base(), sketch.grid(), sketch.touched(), m_lastPatch);
    if (patch.isEmpty())
        return;
    m_lastPatch = patch;
    // The first time, taking over the sketch's cells spares a copy of the grid.
    push(name(patch), [this, patch, position = m_position, drawn = std::optional(sketch.grid())]() mutable {
        show(position);
        Grid& cells = mutableLevel().mazes[position.maze].grid;
        if (drawn)
            cells = *drawn;
        else
            patch.applyTo(cells);
        drawn.reset();
        emit cellsChanged(patch.area());
    });
}

void Document::changeProperties(const Properties& properties, const QString& name)
{
    if (properties == static_cast<const Properties&>(level()))
        return;
    push(name, [this, other = properties, position = m_position]() mutable {
        show(position);
        std::swap<Properties>(mutableLevel(), other);
        emit propertiesChanged();
        emit stateChanged();
    });
}

void Document::changeMaze(const Maze& maze, const QString& name)
{
    Level changed = level();
    changed.mazes[m_position.maze] = maze;
    changeLevel(changed, m_position.maze, name);
}

void Document::changeLevel(const Level& level, int maze, const QString& name)
{
    Pack changed = m_pack;
    changed.levels[m_position.level] = level;
    changePack(changed, {m_position.level, maze}, name);
}

void Document::changePack(const Pack& pack, PackPosition position, const QString& name)
{
    if (pack == m_pack)
        return;
    push(name, [this, other = pack, position, otherPosition = m_position]() mutable {
        std::swap(m_pack, other);
        m_position = position;
        std::swap(position, otherPosition);
        emit replaced();
        emit stateChanged();
    });
}

QString Document::name() const
{
    if (!m_source.isEmpty())
        return QFileInfo(m_source).fileName();
    return hasTitle() ? title() : untitledName;
}

void Document::saveToSource(const std::function<void()>& write)
{
    if (const QString stamp = stampOf(m_source); !stamp.isEmpty() && stamp != m_diskStamp)
        throw Error(tr("%1 was changed by another program, and was left as it is. Use Export to write another file.")
                        .arg(name()));
    write();
    m_diskStamp = stampOf(m_source);
    m_history.setClean();
}

bool Document::changedOnDisk() const
{
    const QString stamp = stampOf(m_path);
    return !stamp.isEmpty() && stamp != m_diskStamp;
}

bool Document::noticeChangeOnDisk()
{
    const QString stamp = stampOf(m_path);
    const bool isNews = changedOnDisk() && stamp != m_noticedStamp;
    m_noticedStamp = stamp;
    return isNews;
}

bool Document::noticeLoss(const std::function<void(const QString&)>& read)
{
    const QString stamp = stampOf(m_source);
    if (m_diskStamp.isEmpty() || stamp == m_diskStamp)
        return false;
    if (stamp.isEmpty())
        m_diskStamp.clear();
    else if (m_history.cleanIndex() < 0 || !failureOf([&] { read(m_source); }))
        return false;
    m_history.resetClean();
    return true;
}

void Document::resume(const QString& path, const QString& diskStamp)
{
    m_path = path;
    m_source = path;
    m_diskStamp = diskStamp;
    m_history.resetClean();
}

void Document::resumeImport(const QString& source, const QString& wholeSourceFormat, const QString& diskStamp)
{
    resume({}, diskStamp);
    m_source = source;
    m_wholeSourceFormat = wholeSourceFormat;
}

QByteArray Document::bytesOf(const Pack& pack, bool isPack)
{
    return isPack ? writePack(pack) : writeLevel(pack.levels.front());
}

void Document::save(const QString& path, const CarryOut& carryOut)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    // A file that holds this already keeps its own layout.
    if (absolute == m_path && !isModified() && !m_diskStamp.isEmpty() && stampOf(m_path) == m_diskStamp)
        return;

    carryOut([path, pack = m_pack, isPack = m_isPack] { writeFile(path, bytesOf(pack, isPack)); });
    m_path = absolute;
    m_source = absolute;
    m_diskStamp = stampOf(m_path);
    m_history.setClean();
    emit stateChanged();
}

void Document::reload()
{
    const QString stamp = stampOf(m_path);
    // Unless the file can be read, this is the only good copy.
    m_history.resetClean();
    const Imported imported = parseFile(m_path, [this](const QByteArray& bytes) {
        Imported read = readOwnFile(bytes);
        if (read.kind != (m_isPack ? FileKind::Pack : FileKind::Level))
            throw Error(tr("it now holds another kind of file"));
        return read;
    });
    const int level = std::min<int>(m_position.level, imported.pack.levels.size() - 1);
    changePack(imported.pack, {level, 0}, tr("Reload from disk"));
    m_diskStamp = stamp;
    m_history.setClean();
}

} // namespace mw
