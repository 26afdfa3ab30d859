// What a Tab tells of the play, in words and sounds, and the choices that it offers in its banner.

#include "core/base/ListText.h"
#include "core/language/Parser.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/tabs/Tab.h"

namespace mw {

namespace {

QString spliceInWords(const Splice& splice)
{
    if (splice.inserted.size() == 1 && splice.inserted.front().kind == LineKind::Command)
        return Text::tr("Line %1: %2").arg(QString::number(splice.at + 1), printProgram(splice.inserted).trimmed());
    if (!splice.inserted.isEmpty())
        return Text::tr("%n line(s) put in at line %1", nullptr, static_cast<int>(splice.inserted.size()))
            .arg(splice.at + 1);
    return splice.removed == 0
               ? QString()
               : Text::tr("%n line(s) taken out at line %1", nullptr, splice.removed).arg(splice.at + 1);
}

} // namespace

void Tab::connectMessages()
{
    const auto say = [this](const QString& text) { m_banner->say(text); };
    const auto note = [this](const QString& text) {
        announce(&m_view, text);
        emit noted(text);
    };
    const auto clearNote = [this] { emit noted({}); };
    const auto hideOnceOutdated = [this] {
        if (!m_player.isWatching())
            hideMessages();
    };
    const PlaySession* session = &m_player.session();
    connect(&m_recovery, &Recovery::failed, this, say);
    connect(&m_editor, &Editor::message, this, note);
    connect(&m_player, &Player::message, this, say);
    connect(&m_assistant, &Assistant::message, this, say);
    connect(&m_tutor, &Tutor::advised, this, &Tab::advise);
    connect(&m_tutor, &Tutor::authorsHintsChanged, this, [this] {
        announce(&m_view, m_tutor.authorsHintsGiven().value(m_tutor.authorsHintsGiven().size() - 1));
        refresh();
    });
    connect(&m_lossWatcher, &LossWatcher::lost, this, &Tab::offerWayBack);
    // The offer comes after the refusal, and takes its place.
    connect(&m_program, &ProgramEditor::forbidden, this,
            [this](const Allowance& needed, const std::function<void()>& retry) {
                QTimer::singleShot(0, this, [this, needed, retry] { offerToAllow(needed, retry); });
            });
    connect(session, &PlaySession::executed, this, [this, note](const StepEvent& event) {
        if (m_settings.speed().perTick() == 1 || m_player.session().run()->program.size() == 1)
            note(describe(event));
    });
    connect(session, &PlaySession::queueChanged, this, [this](const Splice& splice) {
        if (const QString words = spliceInWords(splice); !words.isEmpty() && !m_player.isDirect())
            announce(&m_view, words);
    });
    connect(session, &PlaySession::undone, this, clearNote);
    connect(session, &PlaySession::redone, this, clearNote);
    connect(session, &PlaySession::runBegan, this, clearNote);
    connect(session, &PlaySession::restarted, this, clearNote);
    connect(session, &PlaySession::restarted, this, &Tab::hideMessages);
    connect(session, &PlaySession::runBegan, this, hideOnceOutdated);
    connect(&m_player.session().history(), &QUndoStack::indexChanged, this, hideOnceOutdated);
    connect(&m_failures, &FailureWatch::failed, this, &Tab::explainFailure);
    connect(&m_failures, &FailureWatch::reachedFlag, this,
            [this] { m_banner->say(tr("The bot has reached a flag! Make a new list that goes on from there.")); });
    connect(&m_failures, &FailureWatch::listStopped, this, &Tab::offerStoppedList);
}

void Tab::connectSounds(Speaker& speaker)
{
    constexpr int shortestInterval = 60; // At a higher speed, the sounds would run into each other.
    connect(&m_player.session(), &PlaySession::executed, this, [this, &speaker](const StepEvent& event) {
        const Speed speed = m_settings.speed();
        const bool isSlow = !speed.isInstant() && speed.perTick() == 1 && speed.interval() >= shortestInterval;
        const std::optional<Sound> sound = soundOf(event);
        if (sound && isVisible() && (isSlow || m_player.isDirect()))
            speaker.play(*sound);
    });
    connect(&m_failures, &FailureWatch::failed, this, [this, &speaker] {
        if (m_failures.failure()->kind != Failure::Kind::Fell)
            speaker.play(Sound::Lose);
    });
    connect(&m_referee, &Referee::won, this,
            [&speaker](const Verdict& verdict) { speaker.play(verdict.hasMedal ? Sound::Medal : Sound::Win); });
}

void Tab::hideMessages()
{
    m_banner->hide();
    if (m_winCard)
        m_winCard->hide();
}

void Tab::clickCell(QPoint cell)
{
    const auto click = [&] {
        if (m_player.game().level().isPrediction()) {
            m_player.guess(cell);
            m_banner->say(tr("That is your guess. Run the program to find out!"));
            return;
        }
        m_assistant.requireRoutes();
        if (!keepsAnswerBack())
            return m_assistant.takeRoute(cell);
        m_banner->say(tr("Shall the bot find the way to that square by itself? That counts as help."),
                      {{tr("Find the Way"), [this, cell] { m_assistant.takeRoute(cell); }}});
    };
    if (const auto failure = m_playScene.shownGrid().contains(cell) ? failureOf(click) : std::nullopt)
        m_banner->say(*failure);
}

void Tab::advise(const QString& text, Tutor::Sequel sequel)
{
    QList<Banner::Choice> choices;
    if (sequel == Tutor::Sequel::TellMore)
        choices.append({tr("Tell Me More"), [this] { m_tutor.hint(); }});
    if (sequel == Tutor::Sequel::MakeChange)
        choices.append({tr("Do It for Me"), [this] { m_tutor.makeChange(); }});
    m_banner->say(text, choices);
}

void Tab::offerOtherQueue()
{
    if (!m_referee.hasOtherQueue())
        return;
    const auto show = [this] {
        m_referee.switchToOtherQueue();
        offerOtherQueue();
    };
    const auto discard = [this] {
        m_referee.deleteOtherQueue();
        offerOtherQueue();
    };
    m_banner->say(tr("You have another unfinished program for this level."),
                  {{tr("Show That One"), show}, {tr("Delete That One"), discard}});
}

void Tab::offerToAllow(const Allowance& needed, const std::function<void()>& retry)
{
    if (!isUsersOwn())
        return;
    const QString names = listText(needed.names());
    const QString action = tr("Allow %1").arg(names);
    const auto allow = [this, needed, action, retry] {
        Properties rules = m_document->level();
        needed.addTo(rules);
        m_document->changeProperties(rules, action);
        retry();
    };
    m_banner->say(tr("This level does not allow %1.").arg(names), {{action, allow}});
}

void Tab::offerWayBack()
{
    if (m_mode == Mode::Play)
        m_banner->say(tr("The level can no longer be won from here."),
                      {{tr("Undo %n Step(s)", nullptr, m_lossWatcher.stepsToUndo()),
                        [this] { m_lossWatcher.undoToWinnable(); }}});
}

void Tab::explainFailure()
{
    const Game& game = m_player.game();
    const Failure& failure = *m_failures.failure();
    QString message = failure.message;
    if (m_failures.row() >= 0)
        message = tr("Line %1: %2").arg(QString::number(failure.row + 1), message);
    if (game.level().playedMazes() > 1)
        message = tr("Maze %1. %2").arg(QString::number(game.maze() + 1), message);
    if (m_failures.costsCommands())
        message +=
            ' ' + tr("What the bot did in this run stays done, and its commands count, unless you take it back.");
    QList<Banner::Choice> choices;
    if (m_failures.canTakeBack())
        choices.append(takingRunBack());
    m_banner->say(message, choices);
}

void Tab::offerStoppedList()
{
    m_banner->say(tr("You stopped the bot, so it went back to its last flag, or to the start."), {takingRunBack()});
}

Banner::Choice Tab::takingRunBack()
{
    const QString text = m_player.game().queue().isEmpty() ? tr("Bring My List Back") : tr("Take the Run Back");
    return {text, [this] { m_player.perform(Move::Kind::Undo); }, true};
}

} // namespace mw
