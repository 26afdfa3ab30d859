#include "ui/window/Workspace.h"

#include "core/base/Files.h"
#include "core/language/Parser.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/files/LevelIo.h"
#include "ui/widgets/Prompts.h"

#include <QApplication>
#include <QDir>
#include <QSettings>

namespace mw {
namespace {

void rememberFile(const QString& path)
{
    QStringList files = Workspace::recentFiles();
    files.removeAll(path);
    QSettings().setValue("recent", (QStringList{path} + files).mid(0, 10));
}

} // namespace

Workspace::Workspace(Preferences& preferences) : m_preferences(preferences)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setTabBarAutoHide(true);
    m_diskDelay.setSingleShot(true);
    m_diskDelay.setInterval(200);
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(*tabs().at(index)); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_diskDelay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_diskDelay, qOverload<>(&QTimer::start));
    connect(&m_diskDelay, &QTimer::timeout, this, &Workspace::checkDisk);
}

QList<Tab*> Workspace::tabs() const
{
    QList<Tab*> all;
    for (int index = 0; index < count(); ++index)
        all.append(static_cast<Tab*>(widget(index)));
    return all;
}

Tab& Workspace::add(std::unique_ptr<Document> document, Mode mode)
{
    auto* added = new Tab(std::move(document), m_preferences, mode);
    connect(&added->document(), &Document::stateChanged, this, [this, added] { retitle(*added); });
    emit tabAdded(added);
    setCurrentIndex(addTab(added, {}));
    retitle(*added);
    watchFiles();
    return *added;
}

Tab& Workspace::add(const Level& level, Mode mode)
{
    return add(std::make_unique<Document>(Imported{.pack = {.levels = {level}}}), mode);
}

void Workspace::retitle(Tab& tab)
{
    setTabText(indexOf(&tab), plainCaption(tab.document().name().left(40)) + (tab.document().isModified() ? " *" : ""));
    setTabToolTip(indexOf(&tab), plainToolTip(QDir::toNativeSeparators(tab.document().source())));
}

QStringList Workspace::recentFiles()
{
    return QSettings().value("recent").toStringList();
}

std::optional<Imported> Workspace::import(const QString& source, const std::function<QByteArray()>& read)
{
    struct Attempt {
        QByteArray bytes;
        Imported imported;
        std::optional<Ambiguity> doubt;
    };
    const auto work = [source, read](const Task&) {
        Attempt result;
        try {
            within(source, [&] { result.imported = importContent(result.bytes = read()); });
        } catch (const Ambiguity& doubt) {
            result.doubt = doubt;
        }
        return result;
    };
    // A small file is read before a worker could start.
    std::optional<Attempt> result;
    if (const QFileInfo file(source); file.isFile() && file.size() < 50'000)
        attempt(this, [&] { result = work({}); });
    else
        result = await(this, tr("Opening…"), work);
    if (result && result->doubt)
        return askImportChoice(this, result->bytes, *result->doubt, m_preferences.look());
    return result ? std::optional(result->imported) : std::nullopt;
}

void Workspace::adopt(const Imported& imported, const QString& source, Mode mode)
{
    Tab& opened = add(std::make_unique<Document>(imported, source), mode);
    if (!imported.notes.isEmpty())
        opened.banner().say(imported.notes.join(' '));
}

bool Workspace::open(const QString& path, Mode mode)
{
    if (path.endsWith(".bot", Qt::CaseInsensitive) || path.endsWith(".bot.txt", Qt::CaseInsensitive))
        return count() > 0 && attempt(this, [&] { openProgram(path); });
    for (Tab* other : tabs()) {
        if (QFileInfo::exists(path) && !other->document().path().isEmpty() &&
            QFileInfo(other->document().path()) == QFileInfo(path)) {
            setCurrentWidget(other);
            return true;
        }
    }
    const auto imported = import(QDir::toNativeSeparators(path), [path] { return readFile(path); });
    if (!imported)
        return false;
    rememberFile(QFileInfo(path).absoluteFilePath());
    if (imported->kind == FileKind::Replay)
        return attempt(this, [&] { openReplay(readRecordingFile(path)); });
    adopt(*imported, path, mode);
    return true;
}

void Workspace::openContent(const QByteArray& bytes, Mode mode)
{
    if (const auto imported = import(tr("The pasted maze"), [bytes] { return bytes; }))
        adopt(*imported, {}, mode);
}

void Workspace::openCampaignLevel(int index)
{
    Tab* old = count() > 0 ? &tab() : nullptr;
    add(campaign().levels[index], Mode::Play).campaignIndex = index;
    if (old && old->campaignIndex && !old->document().isModified() && old->document().path().isEmpty())
        closeTab(*old);
    emit currentChanged(currentIndex());
}

void Workspace::openReplay(const Recording& recording)
{
    Level level = recording.level;
    level.title = tr("Replay: %1").arg(level.caption());
    Tab& opened = add(level, Mode::Play);
    opened.player().watch(recording);
}

void Workspace::openProgram(const QString& path)
{
    tab().setMode(Mode::Play);
    Player& player = tab().player();
    const Program program = within(QDir::toNativeSeparators(path), [&] {
        return readProgram(readFile(path, limits::programBytes), player.game().level());
    });
    player.edit({0, static_cast<int>(player.game().queue().size()), program});
}

bool Workspace::save(Tab& tab, bool asksForPath)
{
    tab.settle();
    Document& document = tab.document();
    QString path = document.path();
    if (!asksForPath && document.changedOnDisk()) {
        const int choice = ask(this, tr("%1 was changed by another program.").arg(document.name()),
                               {tr("Save &As…"), tr("&Overwrite"), tr("Cancel")});
        if (choice == 2)
            return false;
        asksForPath = choice == 0;
    }
    if (asksForPath || path.isEmpty()) {
        const QFileInfo source(document.source().isEmpty() ? safeFileName(document.name()) + '.' : document.source());
        const QString stem =
            (document.source().isEmpty() ? QString() : source.path() + '/') + source.completeBaseName();
        path = askSavePath(this, tr("Save As"), stem + (document.isPack() ? ".mwpack" : ".mwlevel"),
                           {document.isPack() ? tr("Pack (*.mwpack)") : tr("Level (*.mwlevel)")});
    }
    if (path.isEmpty() || !attempt(this, [&] { document.save(path); }))
        return false;
    rememberFile(document.path());
    watchFiles();
    return true;
}

bool Workspace::mayDiscard(Tab& tab)
{
    tab.settle();
    tab.document().noticeDeletion();
    if (!tab.document().isModified())
        return true;
    setCurrentWidget(&tab);
    const int choice = ask(this, tr("Save the changes to %1?").arg(tab.document().name()),
                           {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return choice == 1 || (choice == 0 && save(tab, false));
}

bool Workspace::closeTab(Tab& tab)
{
    if (!mayDiscard(tab))
        return false;
    if (count() == 1)
        add(campaign().levels.front(), Mode::Play).campaignIndex = 0;
    tab.player().takeOver();
    removeTab(indexOf(&tab));
    tab.deleteLater();
    watchFiles();
    return true;
}

bool Workspace::prepareToQuit()
{
    const int current = currentIndex();
    if (!std::ranges::all_of(tabs(), [this](Tab* open) { return mayDiscard(*open); }))
        return false;
    QSettings settings;
    settings.remove("tabs");
    settings.beginWriteArray("tabs");
    for (int index = 0; Tab * open : tabs()) {
        settings.setArrayIndex(index);
        settings.setValue("file", open->document().source());
        settings.setValue("campaign", open->campaignIndex.value_or(-1));
        settings.setValue("level", open->document().spot().level);
        settings.setValue("edit", open->mode() == Mode::Edit);
        settings.setValue("current", index++ == current);
    }
    settings.endArray();
    return true;
}

void Workspace::reopenLastFiles()
{
    QSettings settings;
    QWidget* current = nullptr;
    for (int index = 0, total = settings.beginReadArray("tabs"); index < total; ++index) {
        settings.setArrayIndex(index);
        const QString file = settings.value("file").toString();
        const int builtIn = settings.value("campaign").toInt();
        const Mode mode = settings.value("edit").toBool() ? Mode::Edit : Mode::Play;
        if (file.isEmpty() && builtIn >= 0 && builtIn < campaign().levels.size())
            add(campaign().levels[builtIn], mode).campaignIndex = builtIn;
        else if (!QFile::exists(file) || !open(file, mode))
            continue;
        tab().document().show(
            {std::clamp<int>(settings.value("level").toInt(), 0, tab().document().pack().levels.size() - 1)});
        current = settings.value("current").toBool() ? currentWidget() : current;
    }
    if (current)
        setCurrentWidget(current);
}

void Workspace::offerRecovery()
{
    const QList<Recovery::Orphan> orphans = Recovery::orphans(Preferences::dataFolder() + "/recovery");
    if (orphans.isEmpty())
        return;
    QStringList names;
    for (const Recovery::Orphan& orphan : orphans)
        names.append(orphan.name);
    const int choice = ask(this, tr("Mazewright ended before this work was saved:\n\n%1").arg(names.join('\n')),
                           {tr("&Restore"), tr("&Discard"), tr("&Later")});
    const QList<Tab*> before = tabs();
    for (const Recovery::Orphan& orphan : orphans) {
        const auto restore = [&] {
            Tab& restored = add(orphan.restore(), Mode::Edit);
            restored.recovery().flush();
            for (Tab* other : before) {
                if (indexOf(other) >= 0 && !other->document().path().isEmpty() &&
                    QFileInfo(other->document().path()) == QFileInfo(restored.document().path()))
                    closeTab(*other);
            }
        };
        if (choice == 1 || (choice == 0 && attempt(this, restore)))
            orphan.discard();
    }
}

void Workspace::watchFiles()
{
    // A file that is replaced rather than rewritten drops out of the watch, so its folder is watched too.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (Tab* open : tabs()) {
        if (const QString& path = open->document().path(); !path.isEmpty())
            m_watcher.addPaths({path, QFileInfo(path).path()});
    }
}

void Workspace::checkDisk()
{
    // An open dialog is about to change the document as it saw it.
    if (QApplication::activeModalWidget())
        return m_diskDelay.start();
    for (Tab* open : tabs()) {
        Document& document = open->document();
        if (document.noticeDeletion())
            open->banner().say(tr("%1 is gone from the disk. Save to keep it.").arg(document.name()));
        if (!document.changedOnDisk())
            continue;
        open->settle();
        if (document.isModified())
            open->banner().say(tr("%1 was changed by another program.").arg(document.name()),
                               {{tr("Reload"), [&document] { document.reload(); }}, {tr("Keep mine"), [] {}}});
        else
            open->banner().say(
                failureOf([&] {
                    document.reload();
                }).value_or(tr("Reloaded, as it changed on disk. Undo in Edit brings the old one back.")));
    }
    watchFiles();
}

} // namespace mw
