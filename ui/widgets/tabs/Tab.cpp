#include "ui/widgets/tabs/Tab.h"

#include "core/language/Parser.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/model/profile/Wins.h"
#include "ui/model/settings/UserFolders.h"
#include "ui/widgets/common/LargeWork.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QSlider>
#include <QTabBar>
#include <QTimer>

namespace mw {

Tab::Tab(std::unique_ptr<Document> document, const Shared& shared, Mode mode, std::optional<int> campaignPlace)
    : campaignIndex(campaignPlace), m_document(std::move(document)), m_settings(shared.settings),
      m_profile(shared.profile), m_recovery(*m_document, recoveryFolder()),
      m_editor(*m_document, m_view, m_settings, shared.toolState, m_check), m_brief(new Brief), m_mazes(new QTabBar),
      m_timeline(new QSlider(Qt::Horizontal)), m_clock(plainLabel({}, false)), m_banner(new Banner(&m_view))
{
    m_clock->setForegroundRole(QPalette::PlaceholderText);
    m_mazes->setAccessibleName(tr("Mazes of this level"));
    m_mazes->setObjectName("mazes");
    m_mazes->setDrawBase(false);
    m_mazes->setExpanding(false);
    m_timeline->setAccessibleName(tr("Timeline"));
    m_timeline->setFocusPolicy(Qt::TabFocus);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setFocusProxy(&m_view);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 10, 14, 6);
    layout->setVerticalSpacing(3);
    layout->addWidget(m_brief, 0, 0, 1, 2);
    layout->addWidget(m_mazes, 1, 0, 1, 2);
    auto* mazes = new QHBoxLayout;
    mazes->addWidget(&m_view, 1);
    mazes->addWidget(&m_mazeStrip);
    layout->addLayout(mazes, 2, 0, 1, 2);
    layout->setRowStretch(2, 1);
    layout->addWidget(m_timeline, 3, 0);
    layout->addWidget(m_clock, 3, 1);

    const auto outdate = [this] {
        m_playIsStale = true;
        if (m_mode == Mode::Edit && !mayEdit())
            setMode(Mode::Play);
        else if (m_mode == Mode::Play)
            startPlay();
        else if (!m_banner->offersChoices())
            m_banner->hide();
        refresh();
    };
    connect(m_document.get(), &Document::edited, this, outdate);
    connect(m_document.get(), &Document::replaced, this, outdate);
    connect(m_document.get(), &Document::replaced, this, [this] { emit noted({}); });
    connect(m_document.get(), &Document::stateChanged, this, &Tab::refresh);
    connect(m_banner, &Banner::coverChanged, &m_view, &MazeView::setCovered);
    connect(&m_check, &LiveCheck::changed, &m_view, &MazeView::redraw);
    connect(&m_editor, &Editor::changed, this, &Tab::changed);
    // It is queued, so that the editor is done with the press before the mode changes.
    connect(
        &m_editor, &Editor::playWanted, this,
        [this](QPoint cell) {
            if (const auto failure = failureOf([&] { playFrom(cell); }))
                m_banner->say(*failure);
        },
        Qt::QueuedConnection);
    connect(&m_player, &Player::changed, this, &Tab::refresh);
    connect(&m_playScene, &PlayScene::clicked, this, &Tab::clickCell);
    connect(&m_playScene, &PlayScene::hovered, this, [this](QPoint cell) {
        if (!keepsAnswerBack())
            m_assistant.offerRoute(cell);
    });
    connect(&m_assistant, &Assistant::routeTaken, this, [this] { m_referee.noteEffort({.routes = 1}); });
    connect(&m_assistant, &Assistant::solverDrove, this, [this] { m_referee.noteEffort({.sawAnswer = true}); });
    connect(&m_tutor, &Tutor::helped, this, [this] { m_referee.noteEffort({.hints = 1}); });
    connect(&m_tutor, &Tutor::pointed, &m_listing, &Listing::pointAt);
    connect(&m_referee, &Referee::changed, this, &Tab::changed);
    connect(&m_referee, &Referee::queuesArrived, this, &Tab::offerOtherQueue);
    connect(&m_referee, &Referee::won, this, &Tab::won);
    connect(&m_referee, &Referee::ghostFound, &m_playScene, &PlayScene::setGhost);
    for (const QUndoStack* stack : {&m_document->history(), &m_player.session().history()})
        connect(stack, &QUndoStack::indexChanged, this, &Tab::changed);
    connect(m_timeline, &QSlider::valueChanged, this, [this](int position) { m_player.transport().seek(position); });
    connect(m_mazes, &QTabBar::currentChanged, this, &Tab::showMaze);
    connect(&m_mazeStrip, &MazeStrip::chosen, this, &Tab::showMaze);
    connect(&m_settings, &Settings::changed, this, &Tab::applySettings);
    connect(&m_profile, &Profile::playerChanged, this, [this, outdate] {
        m_playedName.reset();
        // A replay belongs to nobody, but behind an external bot lies the last player's work.
        if (m_player.bot() && !m_player.bot()->isReplay())
            m_player.takeOver();
        if (!m_player.isWatching())
            outdate();
    });
    connectMessages();
    connectSounds(shared.speaker);
    if (campaignIndex && *campaignIndex < chapterAround(campaign().levels, 0).end)
        m_listing.offerOnlyCommands();
    applySettings();
    setMode(mode);
}

Tab::~Tab()
{
    const QSignalBlocker quiet(this);
    m_banner->disconnect(&m_view);
    m_referee.keep();

    m_view.setModeScene(nullptr);
}

void Tab::applySettings()
{
    if (m_view.renderer().look() != lookOf(m_settings))
        m_view.renderer().setLook(lookOf(m_settings));
    m_view.setShowsMinimap(m_settings.has(Option::Minimap));
    m_view.redraw();
    noteAnswerInEdit();
}

void Tab::noteAnswerInEdit()
{
    const Level& level = m_document->level();
    const bool isInEdit = m_wasInEdit && m_mode == Mode::Edit; // A tab that is being made has no mode yet.
    const bool showsAnswer = isInEdit && (m_settings.has(Option::Solution) || level.isPrediction());
    if (!showsAnswer || m_answerShownFor == level.name)
        return;
    m_answerShownFor = level.name;
    noteAnswerShown();
}

WinCard& Tab::winCard()
{
    if (!m_winCard) {
        m_winCard = new WinCard(&m_view, m_settings);
        connect(m_winCard, &WinCard::refused, this, [this](const QString& text) { m_banner->say(text); });
    }
    return *m_winCard;
}

bool Tab::isAtBeginning() const
{
    return m_mode == Mode::Play && campaignIndex && *campaignIndex < chapterAround(campaign().levels, 0).end;
}

void Tab::startOver()
{
    if (m_player.game().isWon())
        m_player.perform(Move::Kind::Restart);
    m_program.replaceAll(starterOf(m_player.game().level()));
    showGapInStarter();
}

/// A comment in code that is to be finished stands where the missing lines go.
void Tab::showGapInStarter()
{
    const Game& game = m_player.game();
    const Program& queue = game.queue();
    const bool isUntouched = game.level().teaching.task == TaskKind::Finish && queue == starterOf(game.level());
    const auto comment = isUntouched ? std::ranges::find(queue, LineKind::Comment, &Line::kind) : queue.end();
    m_program.setCaret(comment == queue.end() ? std::nullopt
                                              : std::optional(static_cast<int>(comment - queue.begin())));
}

void Tab::giveHint()
{
    // A hint is about the program that has just run, so that comes back first.
    if (m_failures.canTakeBack() || m_player.game().isWon())
        m_player.perform(Move::Kind::Undo);
    m_tutor.hint();
}

void Tab::tryAgain()
{
    const Tally& tally = m_player.game().tally();
    const PreparedRun* last = m_player.session().run();
    const bool wasOneRun = last && !last->direct && tally.counted == last->run->commandCount();
    m_player.perform(wasOneRun || m_player.game().level().needsOneRun() ? Move::Kind::Undo : Move::Kind::Restart);
}

LevelSet Tab::levelSet() const
{
    if (m_document->isPack())
        return {m_document->pack().levels, {true, m_document->pack().title, m_document->source()}};
    if (m_document->source().isEmpty() && campaignIndex)
        return {campaign().levels, {true, campaign().title}};
    if (m_document->source().isEmpty() && !m_levelSet.levels.isEmpty())
        return m_levelSet;
    Level level = m_document->level();
    level.name = QFileInfo(m_document->name()).completeBaseName();
    return {{level}, {.path = m_document->source()}};
}

void Tab::setLevelSet(const LevelSet& levelSet, Tab* source)
{
    m_levelSet = levelSet;
    m_homeTab = source;
    emit changed();
}

void Tab::settle()
{
    emit settling();
    m_editor.finish();
}

void Tab::setMode(Mode mode)
{
    settle();
    if (!mayEdit())
        mode = Mode::Play;
    if (mode == Mode::Edit)
        m_player.takeOver();
    if (m_mode != mode) {
        m_mode = mode;
        hideMessages();
        emit noted({});
    }
    m_wasInEdit = m_wasInEdit || mode == Mode::Edit;
    m_check.setActive(mode == Mode::Edit);
    if (mode == Mode::Edit) {
        m_view.setModeScene(&m_editor);
        m_view.renderer().setBot({});
    } else {
        if (m_playIsStale)
            startPlay();
        m_view.setModeScene(&m_playScene);
        m_view.renderer().setBot(m_playScene.world().bot());
    }
    m_view.setFocus();
    refresh();
}

void Tab::startPlay()
{
    const Level& level = m_document->level();
    m_playIsStale = false;
    emit noted({});
    const bool isFirstLevel = !m_playedName;
    const bool isSameLevel = m_playedName == level.name;
    m_playedName = level.name;
    const LevelSet taught = levelSet();
    // Starter code that the author has not touched follows their edits of it.
    const Game& before = m_player.game();
    const Program queue = before.queue() == starterOf(before.level()) ? starterOf(level) : before.queue();
    m_referee.begin(taught.origin.inPack || !m_levelSet.levels.isEmpty() ? level : taught.levels.front(), taught.origin,
                    isSameLevel ? std::optional(queue) : std::nullopt);
    showGapInStarter();
    if (isFirstLevel)
        m_profile.changeProgress([taught](const Progress& progress) { return followEdits(progress, taught); });
    hideMessages();
    announce(&m_view,
             QStringList{level.caption(), level.hint, tr("The Bot menu can describe the maze in words.")}.join('\n'));
    if (m_referee.levelHasChanged())
        m_banner->say(tr("This level has changed since you played it. Your program is still here."));
    offerOtherQueue();
    if (!m_player.game().whyDraft().isEmpty())
        m_banner->say(tr("This draft cannot be played: %1.").arg(m_player.game().whyDraft()),
                      mayEdit() ? QList<Banner::Choice>{{tr("Edit"), [this] { setMode(Mode::Edit); }}}
                                : QList<Banner::Choice>());
}

bool Tab::isUsersOwn() const
{
    const bool isInSet = campaignIndex || m_document->isPack() || !m_levelSet.levels.isEmpty();
    return mayEdit() && (!isInSet || m_wasInEdit);
}

void Tab::playFrom(QPoint cell)
{
    settle();
    const int maze = m_mode == Mode::Edit ? m_document->position().maze : m_player.game().maze();
    if (maze >= m_document->level().playedMazes())
        throw Error(tr("Without a block limit, only the first maze is played."));
    // What cannot be done is refused before the mode changes.
    workOut(this, m_document->grid().cellCount(),
            [level = m_document->level().withOnlyMaze(maze), cell] { return Game(level).planPlacing(cell); });
    setMode(Mode::Play);
    m_player.takeOver();
    if (m_player.game().isWon())
        m_player.perform(Move::Kind::Restart);
    m_player.perform(Move::Kind::Maze, maze);
    m_player.placeBot(cell);
    m_banner->say(
        tr("You are trying the level from %1. Restart puts the bot back on the start.").arg(positionText(cell)));
}

void Tab::showMaze(int maze)
{
    if (m_mode == Mode::Edit) {
        settle();
        m_document->show({m_document->position().level, maze});
    } else if (const auto failure = failureOf([&] { m_player.perform(Move::Kind::Maze, maze); })) {
        m_banner->say(*failure);
    }
    refresh();
}

Brief::Content Tab::briefContent() const
{
    const Level& level = m_document->level();
    const bool inPack = m_document->isPack();
    Brief::Content content{.instruction = level.hint};
    content.title = (inPack || !level.title.isEmpty() ? level.caption() : m_document->name()) +
                    (m_document->isModified() && !inPack ? " *" : "");
    content.task = level.teaching.task;
    if (m_mode == Mode::Edit)
        return content;
    content.hints = m_tutor.authorsHintsGiven();
    content.lesson = level.teaching.lesson;
    content.opensLesson = !content.lesson.isEmpty() && !m_homeTab; // A replay needs the room for its maze.
    if ((!inPack && !campaignIndex) || level.teaching.chapter.isEmpty())
        return content;
    const QList<Level>& levels = (inPack ? m_document->pack() : campaign()).levels;
    const Chapter chapter = chapterAround(levels, placeInSet());
    content.chapter = tr("%1: %2 of %3")
                          .arg(chapter.title, QString::number(placeInSet() - chapter.first + 1),
                               QString::number(chapter.end - chapter.first));
    for (int earlier = placeInSet() - 1; earlier >= chapter.first && content.lesson.isEmpty(); --earlier) {
        if (const QString& lesson = levels[earlier].teaching.lesson; !lesson.isEmpty())
            content.lesson = tr("*This was the lesson of level %1.*").arg(earlier + 1) + "\n\n" + lesson;
    }
    return content;
}

void Tab::refresh()
{
    const Level& level = m_document->level();
    const bool plays = m_mode == Mode::Play;
    m_brief->present(briefContent());
    noteAnswerInEdit();

    const QSignalBlocker quietMazes(m_mazes);
    const int mazes = static_cast<int>(level.mazes.size());
    while (m_mazes->count() > mazes)
        m_mazes->removeTab(mazes);
    while (m_mazes->count() < mazes)
        m_mazes->addTab(tr("Maze %1").arg(m_mazes->count() + 1));
    m_mazes->setCurrentIndex(m_document->position().maze);
    m_mazes->setVisible(!plays && mazes > 1);
    m_mazeStrip.setVisible(plays && level.playedMazes() > 1 && !m_player.bot());

    const QSignalBlocker quietTimeline(m_timeline);
    m_timeline->setVisible(plays && !isAtBeginning());
    m_clock->setVisible(plays && !isAtBeginning());
    const Transport& transport = m_player.transport();
    m_timeline->setRange(0, transport.length());
    m_timeline->setValue(transport.position());
    m_timeline->setEnabled(transport.length() > 0);
    const QString end = transport.positionText(transport.length());
    m_clock->setText(transport.length() > 0 ? transport.positionText(transport.position()) + " / " + end
                                            : tr("Rewind"));
    const int widest =
        std::max(fontMetrics().horizontalAdvance(end + " / " + end), fontMetrics().horizontalAdvance(tr("Rewind")));
    m_clock->setMinimumWidth(widest + 4);
    emit changed();
}

} // namespace mw
