#include "ui/widgets/window/MainWindow.h"

#include "core/generate/Generator.h"
#include "core/rules/Links.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/editor/Clipboard.h"
#include "ui/widgets/editor/tools/Tools.h"
#include "ui/widgets/tabs/SessionRestore.h"
#include "ui/widgets/window/Menus.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace mw {
namespace {

QString countersText(Tab& tab)
{
    QStringList counters;
    if (tab.mode() == Mode::Play) {
        const World& world = tab.playScene().world();
        const int gems = world.startState().gemsLeft;
        if (!tab.player().game().level().needsOneRun())
            counters << Text::tr("Commands used %1").arg(tab.player().game().tally().counted);
        counters << tab.referee().parText();
        if (gems > 0)
            counters << Text::tr("Gems %1/%2").arg(gems - world.bot().gemsLeft).arg(gems);
        if (world.bot().emptyPlates != noPlates)
            counters << Text::tr("Empty plates %1").arg(world.bot().emptyPlates);
        if (world.bot().ammo != unlimitedAmmo)
            counters << Text::tr("Shots left %1").arg(world.bot().ammo);
    } else {
        const Grid& grid = tab.document().grid();
        const QRect selection = tab.editor().selection();
        counters << (selection.isEmpty() ? describeSize(grid.shape().kind(), grid.size())
                                         : Text::tr("Selected %1×%2").arg(selection.width()).arg(selection.height()));
    }
    if (!tab.campaignIndex || tab.mode() == Mode::Edit)
        counters << Text::tr("Zoom %1 %").arg(tab.view().zoomPercent());
    counters.removeAll(QString());
    return counters.join("      ") + ' ';
}

} // namespace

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
    m_note = plainLabel({}, false);
    m_counters = plainLabel({}, false);
    statusBar()->addWidget(m_note, 1);
    statusBar()->addPermanentWidget(m_counters);
    statusBar()->setSizeGripEnabled(false);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setIndent(6);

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
        offerRecovery(*m_workspace);
    });
}

void MainWindow::adopt(Tab* added)
{
    m_log.watch(added->player().session());
    added->player().playback().setAnnouncesEveryStep(m_log.hasFile());
    connect(added, &Tab::changed, this, &MainWindow::refresh);
    connect(&added->program(), &ProgramEditor::selectionChanged, this, &MainWindow::refresh, Qt::QueuedConnection);
    connect(added, &Tab::noted, m_note, &QLabel::setText);
    connect(added, &Tab::won, this, [this, added](const Verdict& verdict) { celebrate(*added, verdict); });
    connect(&added->check(), &LiveCheck::changed, this, &MainWindow::refresh);
    connect(&added->view(), &MazeView::zoomChanged, this,
            [this, added] { m_counters->setText(countersText(m_current ? *m_current : *added)); });
    connect(&added->view(), &MazeView::hovered, this, [this, added](QPoint cell) {
        const Grid& grid = added->mode() == Mode::Edit ? added->editor().shownGrid() : added->playScene().shownGrid();
        const BotState bot = added->mode() == Mode::Edit ? BotState() : added->playScene().world().bot();
        QString advice = added->mode() == Mode::Edit ? m_toolState.tool().advice() : QString();
        if (added->player().bot())
            advice =
                tr("In the bot's own coordinates, this cell is %1 %2").arg(cell.x()).arg(grid.height() - 1 - cell.y());
        m_note->setText(grid.contains(cell)
                            ? positionText(cell) + "  " + describeCell(grid, cell, bot) + "      " + advice
                            : QString());
    });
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
    m_note->clear();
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
    m_counters->setText(countersText(tab()));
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

void MainWindow::celebrate(Tab& winner, const Verdict& verdict)
{
    const Level& level = winner.player().game().level();
    const bool hasNext = &winner == m_current && hasLevelAt(1);
    const bool canDoBetter = verdict.stars < 3 || (level.teaching.medal && !verdict.hasMedal);
    QList<Banner::Choice> choices;
    if (hasNext)
        choices.append({tr("Next Level"), [this] { stepLevel(1); }, true});
    if (canDoBetter || (!hasNext && !level.isPrediction()))
        choices.append({tr("Try Again"), [&winner] { winner.tryAgain(); }});
    choices.append({tr("Watch Again"), [this, &winner] {
                        m_workspace->openReplay(withoutPauses(winner.player().session().recording()));
                    }});
    if (winner.playScene().attemptCount() > 1 && !m_settings.has(Option::ReducedMotion))
        choices.append({tr("All My Tries"), [&winner] { winner.playScene().showAllAttempts(); }});

    const QList<Level> levels = winner.levelSet().levels;
    const bool endsChapter = verdict.stars && levels.size() > 1 && !level.teaching.chapter.isEmpty() &&
                             chapterAround(levels, winner.placeInSet()).end == winner.placeInSet() + 1;
    QString heading = verdict.stars ? tr("Well done!") : tr("The bot got there");
    if (endsChapter)
        heading = hasNext ? tr("That was the last level of this chapter!") : tr("That was the very last level!");
    winner.winCard().celebrate(verdict, heading, choices);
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
