#include "ui/widgets/window/MainWindow.h"

#include "ui/model/document/BuiltIn.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/editor/Clipboard.h"
#include "ui/widgets/editor/tools/Tools.h"
#include "ui/widgets/tabs/SessionRestore.h"
#include "ui/widgets/window/Celebration.h"
#include "ui/widgets/window/Menus.h"
#include "ui/widgets/window/StatusBar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSettings>

namespace mw {

MainWindow::MainWindow() : m_toolState(allTools())
{
    followTheme();
    setWindowIcon(themedIcon("mazewright"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_workspace = new Workspace({m_settings, m_profile, m_toolState, m_speaker});
    setCentralWidget(m_workspace);
    m_programPane = new ProgramPane(m_actions, m_settings);
    m_programPane->setParent(this);
    m_programPane->hide();
    for (const auto addMenu : {addFileMenu, addEditMenu, addViewMenu, addLevelMenu, addMazeMenu, addBotMenu,
                               addExternalMenu, addClassMenu, addSettingsMenu, addHelpMenu})
        addMenu(*this);
    m_refreshToolBar = mw::addToolBar(*this);
    addDocks();
    m_statusBar = new StatusBar(m_toolState);
    setStatusBar(m_statusBar);

    connect(m_workspace, &Workspace::tabAdded, this, &MainWindow::adopt);
    connect(m_workspace, &Workspace::folderOpened, this, [this](const QString& folder, const QStringList& files) {
        m_docks.showOnce("folder", plainCaption(QDir::toNativeSeparators(folder)),
                         makeFolderPanel(files, *m_workspace, lookOf(m_settings)));
    });
    connect(m_workspace, &QTabWidget::currentChanged, this, &MainWindow::switchTab);
    connect(&m_settings, &Settings::changed, this, &MainWindow::refresh);
    connect(&m_profile, &Profile::progressChanged, this, &MainWindow::refresh);
    connect(&m_toolState, &ToolState::changed, this, &MainWindow::refresh);
    connect(&m_profile, &Profile::renamed, this, &MainWindow::refresh);
    connect(
        &m_profile, &Profile::trouble, this, [this](const QString& message) { showError(this, message); },
        Qt::QueuedConnection);
    connect(
        &m_log, &EventLog::failed, this, [this](const QString& message) { showError(this, message); },
        Qt::QueuedConnection);
    connect(&m_actions, &Actions::ran, this, &MainWindow::refresh);
    connect(&m_actions, &Actions::keysChanged, this, &MainWindow::refresh);
    connect(&m_actions, &Actions::refused, this, [this](const QString& message) { tab().banner().say(message); });
    connect(&m_actions, &Actions::aboutToRun, this, [this] { tab().settle(); });
    connect(m_programPane, &ProgramPane::left, this, [this] { tab().view().setFocus(); });

    m_profile.reloadMacros();

    constexpr QSize roomForFrame(8, 40);
    resize(QSize(1280, 780).boundedTo(screen()->availableSize() - roomForFrame));
    m_firstLayout = saveState();
    const QSettings stored;
    restoreGeometry(stored.value("geometry").toByteArray());
    restoreState(stored.value("layout").toByteArray());
}

MainWindow::~MainWindow()
{
    // The tabs and panels go before the members that they refer to.
    m_refreshing = true;
    m_workspace->disconnect(this);
    m_docks.deleteAll();
    delete m_workspace;
}

void MainWindow::followTheme()
{
    const std::pair theme(m_settings.has(Option::Dark), m_settings.textPercent());
    if (m_theme == theme)
        return;
    const bool isResized = m_theme && m_theme->second != theme.second;
    m_theme = theme;
    applyTheme(theme.first, theme.second);
    if (isResized) {
        m_programPane->followTextSize();
        m_docks.forgetSizes();
    }
}

void MainWindow::addDocks()
{
    const auto editing = [this] { return isEditing(); };
    const auto isInSet = [this] { return tab().homeTab().document().isPack() || tab().homeTab().campaignIndex; };
    const auto shows = [this](Option option) { return showsPanel(option); };
    m_docks.add("tiles", tr("Tiles"), Qt::LeftDockWidgetArea, editing,
                [this] { return makeTilePalette(m_settings, m_toolState, m_actions); });
    m_docks.add(
        "levels", tr("Levels"), Qt::LeftDockWidgetArea,
        [=, this] { return shows(Option::LevelsPanel) && (isEditing() ? document().isPack() : isInSet()); },
        [this] { return makeLevelsPanel(*m_workspace, m_settings, m_profile, m_actions); });
    m_docks.add(
        "commands", tr("Commands"), Qt::RightDockWidgetArea, [this] { return !isEditing() && !player().bot(); },
        [this] { return makeCommandsPanel(*m_programPane, m_settings, m_actions); });
    m_docks.add(
        "bot", tr("External Bot"), Qt::RightDockWidgetArea, [this] { return player().bot() != nullptr; },
        [this] { return makeBotPanel(m_actions); });
    m_docks.add("properties", tr("Level"), Qt::RightDockWidgetArea, editing,
                [this] { return makePropertiesPanel(m_actions); });
    m_docks.add("check", tr("Check"), Qt::RightDockWidgetArea, editing,
                [this] { return makeCheckPanel(*m_workspace, m_settings); });
    // In Edit, the right side is full, and the left has room unless a pack's levels are listed there.
    const auto hasRoomOnLeft = [this] { return isEditing() && !document().isPack(); };
    m_docks.add(
        "history", tr("History"), Qt::RightDockWidgetArea,
        [=, this] { return shows(Option::HistoryPanel) && !player().bot() && !hasRoomOnLeft(); }, makeHistoryPanel);
    m_docks.add(
        "editHistory", tr("History"), Qt::LeftDockWidgetArea,
        [=] { return shows(Option::HistoryPanel) && hasRoomOnLeft(); }, makeHistoryPanel);
    m_docks.add(
        "log", tr("Log"), Qt::BottomDockWidgetArea, [=] { return shows(Option::LogPanel); },
        [this] { return makeLogPanel(m_log); });
}

bool MainWindow::showsPanel(Option option)
{
    const bool isNeedless =
        option == Option::LevelsPanel ? tab().campaignIndex.has_value() : tab().campaignIndex && !isEditing();
    return m_settings.has(option) && (m_settings.isChosen(option) || !isNeedless);
}

void MainWindow::launch(const QStringList& files, Mode mode)
{
    QStringList programs;
    for (const QString& file : files) {
        if (Workspace::needsTab(file))
            programs.append(file);
        else
            m_workspace->open(file, mode);
    }
    if (files == programs)
        reopenLastTabs(*m_workspace);
    if (m_workspace->count() == 0)
        m_workspace->showCampaign();
    if (mode == Mode::Edit)
        tab().setMode(mode);
    switchTab();
    show();
    tab().view().setFocus();
    QTimer::singleShot(0, m_workspace, [this, programs] {
        for (const QString& program : programs)
            m_workspace->open(program, Mode::Play);
        if (tab().mayEdit())
            m_docks.makeAhead({"tiles", "properties", "check"});
        offerRecovery(*m_workspace);
    });
}

void MainWindow::adopt(Tab* added)
{
    m_log.watch(added->player().session());
    added->player().playback().setAnnouncesEveryStep(m_log.hasFile());
    connect(added, &Tab::changed, this, &MainWindow::refresh);
    connect(&added->program(), &ProgramEditor::selectionChanged, this, &MainWindow::refresh, Qt::QueuedConnection);
    m_statusBar->listenTo(*added);
    connect(added, &Tab::won, this, [this, added](const Verdict& verdict) { celebrate(*this, *added, verdict); });
    connect(&added->check(), &LiveCheck::changed, this, &MainWindow::refresh);
}

void MainWindow::switchTab()
{
    if (m_workspace->count() == 0)
        return;
    const QPointer<Tab> old = m_current;
    m_current = &tab();
    if (old && old != m_current)
        old->settle();
    m_programPane->setListing(&tab().listing());
    refresh();
    tab().view().setFocus();
}

void MainWindow::refresh()
{
    if (m_refreshing || !m_current || m_current != m_workspace->currentWidget())
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    followTheme();
    const QUndoStack& history = tab().history();
    m_actions.rename("edit.undo",
                     history.canUndo() ? tr("&Undo %1").arg(plainCaption(history.undoText().left(60))) : tr("&Undo"));
    m_actions.rename("edit.redo",
                     history.canRedo() ? tr("&Redo %1").arg(plainCaption(history.redoText().left(60))) : tr("&Redo"));
    m_actions.rename("bot.record", tab().replayRecorder().isRecording() ? tr("End Rec&ording") : tr("Rec&ord"));
    m_actions.setMode(tab().mode());
    m_actions.refresh();
    m_refreshToolBar();
    m_docks.present(tab());
    m_statusBar->present(tab());
    setWindowTitle(document().name().replace("[*]", "[*][*]") + "[*] – Mazewright");
    setWindowModified(document().isModified());
}

std::optional<int> MainWindow::levelAt(int step)
{
    const bool inPack = document().isPack();
    const std::optional<int> current = inPack ? document().position().level : tab().campaignIndex;
    if (!current || *current + step < 0 || *current + step >= (inPack ? document().pack() : campaign()).levels.size())
        return std::nullopt;
    return *current + step;
}

void MainWindow::stepLevel(int step)
{
    if (const std::optional<int> index = levelAt(step))
        m_workspace->goToLevel(*index);
}

void MainWindow::resetLayout()
{
    restoreState(m_firstLayout);
    for (const Option option : {Option::LevelsPanel, Option::HistoryPanel, Option::LogPanel})
        m_settings.forget(option);
    m_docks.forgetSizes();
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_profile.reloadMacros();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    Tab& current = tab();
    event->setAccepted(m_workspace->mayDiscardAll());
    if (!event->isAccepted())
        return;
    rememberTabs(*m_workspace, current);
    QSettings stored;
    stored.setValue("geometry", saveGeometry());
    stored.setValue("layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!event->source() &&
        (event->mimeData()->hasUrls() || event->mimeData()->hasText() || event->mimeData()->hasImage()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QMimeData* dropped = event->mimeData();
    QStringList files;
    for (const QUrl& url : dropped->urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    const QByteArray bytes = files.isEmpty() ? bytesOf(*dropped) : QByteArray();
    // The program that drags waits until this returns, so any question comes afterwards.
    QTimer::singleShot(0, this, [this, files, bytes] {
        for (const QString& file : files)
            m_workspace->open(file, tab().mode());
        if (files.isEmpty())
            m_workspace->openContent(bytes, tab().mode());
    });
}

} // namespace mw
