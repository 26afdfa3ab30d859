#include "ui/widgets/tabs/Workspace.h"

#include "core/base/Files.h"
#include "core/base/ListText.h"
#include "core/language/Parser.h"
#include "core/language/ProgramFile.h"
#include "ui/drawing/formats/Export.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/widgets/common/LargeWork.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Prompts.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QDir>
#include <QSettings>
#include <Qt>

namespace mw {
namespace {

void rememberFile(const QString& path)
{
    QStringList files = Workspace::recentFiles();
    if (files.value(0) == path)
        return; // Storing the settings would wait for the disk, which has just been given the file.
    files.removeAll(path);
    QSettings().setValue("recent", (QStringList{path} + files).mid(0, 10));
}

qint64 cellCountOf(const Pack& pack)
{
    qint64 cells = 0;
    for (const Level& level : pack.levels) {
        for (const Maze& maze : level.mazes)
            cells += maze.grid.cellCount();
    }
    return cells;
}

bool isProgramFileName(const QString& path)
{
    return path.endsWith(".bot", Qt::CaseInsensitive) || path.endsWith(".bot.txt", Qt::CaseInsensitive);
}

} // namespace

Workspace::Workspace(const Shared& shared) : m_shared(shared)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setTabBarAutoHide(true);
    // Through this widget, the Tab key would reach the bar even while that is hidden, and never leave it.
    setFocusProxy(nullptr);
    setFocusPolicy(Qt::NoFocus);

    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(*tabs().at(index)); });
}

QList<Tab*> Workspace::tabs() const
{
    QList<Tab*> all;
    for (int index = 0; index < count(); ++index)
        all.append(static_cast<Tab*>(widget(index)));
    return all;
}

Tab& Workspace::add(std::unique_ptr<Document> document, Mode mode, std::optional<int> campaignIndex)
{
    for (int number = 2;
         document->source().isEmpty() && !document->hasTitle() &&
         std::ranges::any_of(tabs(), [&](Tab* other) { return other->document().name() == document->name(); });
         ++number)
        document->untitledName = tr("Untitled %1").arg(number);
    auto* added = new Tab(std::move(document), m_shared, mode, campaignIndex);
    connect(&added->document(), &Document::stateChanged, this, [this, added] { retitle(*added); });
    emit tabAdded(added);
    setCurrentIndex(addTab(added, {}));
    retitle(*added);
    m_watcher.renew();
    return *added;
}

Tab& Workspace::add(const Level& level, Mode mode, std::optional<int> campaignIndex)
{
    return add(std::make_unique<Document>(Imported{.pack = {.levels = {level}}}), mode, campaignIndex);
}

Tab& Workspace::addCampaignLevel(int index, Mode mode)
{
    return add(campaign().levels[index], mode, index);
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

/// However small its file, a picture may have millions of pixels.
bool Workspace::isPictureName(const QString& path)
{
    return QStringList{"png", "bmp", "gif", "jpg", "jpeg", "svg", "tif", "tiff", "webp"}.contains(
        QFileInfo(path).suffix().toLower());
}

std::optional<Imported> Workspace::import(const QString& source, const std::function<QByteArray()>& bytes)
{
    struct Attempt {
        QByteArray bytes;
        Imported imported;
        bool isDoubtful = false;
    };
    const auto work = [source, bytes](const Task&) {
        Attempt result;
        try {
            within(source, [&] {
                result.bytes = bytes();
                result.imported = importContent(result.bytes);
            });
        } catch (const Ambiguity&) {
            result.isDoubtful = true;
        }
        return result;
    };
    // A small file is read before a worker could start.
    std::optional<Attempt> result;
    if (const QFileInfo file(source); file.isFile() && file.size() < 50'000 && !isPictureName(source))
        attempt(this, [&] { result = work({}); });
    else
        result = await(this, tr("Opening…"), work);
    if (result && result->isDoubtful)
        return importDialog(this, result->bytes);
    return result ? std::optional(result->imported) : std::nullopt;
}

void Workspace::adopt(const Imported& imported, const QString& source, const std::function<QByteArray()>& bytes,
                      Mode mode)
{
    Tab& opened = add(std::make_unique<Document>(imported, source), mode);
    const auto correct = [this, &opened, bytes] {
        if (const auto corrected = importDialog(this, bytes()))
            opened.document().changeMaze(corrected->level().mazes.front(), tr("Read the file again"));
    };
    if (!imported.notes.isEmpty())
        opened.banner().say(imported.notes.join(' '), heeds(imported.format, Format::Option::Crop)
                                                          ? QList<Banner::Choice>{{tr("Correct…"), correct}}
                                                          : QList<Banner::Choice>());
}

std::optional<Imported> Workspace::read(const QString& path)
{
    return import(QDir::toNativeSeparators(path), [path] { return readFile(path); });
}

bool Workspace::needsTab(const QString& path)
{
    return isProgramFileName(path) || isWorkFileName(path) || QFileInfo(path).isDir();
}

bool Workspace::open(const QString& path, Mode mode)
{
    if (QFileInfo(path).isDir())
        return attempt(this, [&] { emit folderOpened(path, mazeFilesIn(path)); });
    if (needsTab(path))
        return attempt(this, [&] { isWorkFileName(path) ? openWork(path) : openProgram(path); });
    for (Tab* other : tabs()) {
        if (isSameFile(path, other->document().path())) {
            setCurrentWidget(other);
            return true;
        }
    }
    const auto imported = read(path);
    if (!imported)
        return false;
    rememberFile(QFileInfo(path).absoluteFilePath());
    if (imported->kind == FileKind::Replay) {
        const auto recording = await(this, tr("Opening…"), [path](const Task&) { return readRecordingFile(path); });
        return recording && attempt(this, [&] { openReplay(*recording); });
    }
    adopt(
        *imported, path, [path] { return readFile(path); }, mode);
    return true;
}

void Workspace::openContent(const QByteArray& bytes, Mode mode)
{
    const auto content = [bytes] { return bytes; };
    if (const auto imported = import(tr("The pasted maze"), content))
        adopt(*imported, {}, content, mode);
}

void Workspace::openCampaignLevel(int index)
{
    Tab* old = count() > 0 ? &tab() : nullptr;
    m_shared.profile.gatherWork();
    addCampaignLevel(index, Mode::Play);
    if (old && old->campaignIndex && !old->document().isModified() && old->document().path().isEmpty())
        closeTab(*old);
}

void Workspace::showCampaign()
{
    for (Tab* open : tabs()) {
        if (open->campaignIndex)
            return setCurrentWidget(open);
    }
    const QList<Level>& levels = campaign().levels;
    const Progress progress = m_shared.profile.progress();
    const auto isWon = [&](const Level& level) {
        const auto hasWin = [&](const QString& id) { return progress.hasWin(id); };
        return hasWin(contentId(level)) || std::ranges::any_of(level.earlierIds, hasWin);
    };
    const auto next = std::ranges::find_if_not(levels, isWon);
    openCampaignLevel(next == levels.end() ? 0 : static_cast<int>(next - levels.begin()));
}

void Workspace::goToLevel(int index)
{
    tab().settle();
    if (Tab& home = tab().homeTab(); home.document().isPack()) {
        setCurrentWidget(&home);
        home.document().show({index});
    } else if (tab().campaignIndex != index) {
        openCampaignLevel(index);
    }
}

Tab& Workspace::openReplay(const Recording& recording, const QString& whose)
{
    Level level = recording.level;
    level.title = whose + ": " + level.caption();
    Tab* source = count() > 0 ? &tab() : nullptr;
    Tab& opened = add(level, Mode::Play);
    opened.banner().hide();
    if (source)
        opened.setLevelSet(source->levelSet(), &source->homeTab());
    opened.player().watch(recording);
    return opened;
}

void Workspace::openProgram(const QString& path)
{
    tab().setMode(Mode::Play);
    ProgramEditor& editor = tab().program();
    const Properties rules = tab().isUsersOwn() ? anyRules() : Properties(tab().player().game().level());
    const auto program =
        await(this, tr("Opening…"), [path, rules](const Task&) { return readProgramFile(path, rules); });
    // The tab offers to allow what the program needs.
    if (const auto failure = program ? failureOf([&] { editor.replaceAll(*program); }) : std::nullopt)
        tab().banner().say(*failure);
}

void Workspace::openWork(const QString& path)
{
    const auto work = await(this, tr("Opening…"), [path](const Task&) { return parseFile(path, readWork); });
    if (!work)
        return;
    const QString question = tr("This file holds the work of %1. Do you want to bring it to this computer, and play on "
                                "as %1?\n\nA teacher who wants to mark it chooses Class > Mark a Class instead.");
    if (ask(this, question.arg(work->student), {tr("&Play On"), tr("Cancel")}) != 0)
        return;
    m_shared.profile.takeIn(*work);
    tab().banner().say(tr("You are playing as %1, and your work on %n level(s) is here.", nullptr,
                          static_cast<int>(work->levels.size()))
                           .arg(m_shared.profile.player()));
}

void Workspace::refuseOpenFile(const QString& path, const Tab* except) const
{
    for (Tab* open : tabs()) {
        const QString& held = open->document().path();
        if (open != except && !held.isEmpty() && (isSameFile(path, held) || QFileInfo(path).absoluteFilePath() == held))
            throw Error(
                tr("%1 is open in a tab, so it was not replaced. Choose another name.").arg(open->document().name()));
    }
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
    const auto write = [&] {
        refuseOpenFile(path, &tab);
        document.save(path, [&](const std::function<void()>& writing) {
            if (cellCountOf(document.pack()) < largeWorkSize)
                writing();
            else
                writeOnWorker(this, writing);
        });
    };
    if (path.isEmpty() || !attempt(this, write))
        return false;
    rememberFile(document.path());
    m_watcher.renew();
    return true;
}

void Workspace::saveToSource(Tab& tab)
{
    tab.settle();
    Document& document = tab.document();
    const Export written(document.level(), document.source(), {}, contestFormat(document.wholeSourceFormat()));
    if (written.needsConsent())
        throw Error(tr("%1 was left as it is, because its format cannot hold %2. Save keeps all of it as a level.")
                        .arg(document.name(), listText(written.losses())));
    document.saveToSource([&] { written.write(); });
    m_watcher.renew();
    tab.banner().say(tr("Saved as %1.").arg(QDir::toNativeSeparators(document.source())));
}

bool Workspace::mayDiscard(Tab& tab)
{
    tab.settle();
    constexpr int mostLinesStoredAtOnce = 50'000;
    if (tab.player().game().queue().size() > mostLinesStoredAtOnce)
        writeOnWorker(this, tab.referee().beginKeeping());
    if (const auto failure = tab.referee().keep()) {
        const QString question = tr("Your program for %1 cannot be stored. %2").arg(tab.document().name(), *failure);
        if (ask(this, question, {tr("&Close Anyway"), tr("Cancel")}) != 0)
            return false;
    }
    tab.document().noticeLoss([](const QString& path) { importFile(path); });
    if (!tab.document().isModified())
        return true;
    setCurrentWidget(&tab);
    const int choice = ask(this, tr("Save the changes to %1?").arg(tab.document().name()),
                           {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return choice == 1 || (choice == 0 && save(tab, false));
}

bool Workspace::mayDiscardAll()
{
    return std::ranges::all_of(tabs(), [this](Tab* open) { return mayDiscard(*open); });
}

bool Workspace::closeTab(Tab& tab)
{
    if (!mayDiscard(tab))
        return false;
    if (count() == 1)
        addCampaignLevel(0, Mode::Play);
    tab.player().takeOver();
    removeTab(indexOf(&tab));
    tab.deleteLater();
    m_watcher.renew();
    return true;
}

} // namespace mw
