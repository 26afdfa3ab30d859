#include "ui/model/assist/Tutor.h"

#include "ui/model/jobs/TimeLimit.h"

namespace mw {

namespace {

/// A learner who clicks knows a command by the words on its button and its block, and not by its name in the code.
QString adviceFor(const StatementEdit& edit, const Program& program)
{
    using Kind = StatementEdit::Kind;
    QString change = edit.changeText(program);
    const bool namesLine = edit.kind == Kind::Insert || edit.kind == Kind::InsertElse || edit.kind == Kind::Change;
    const Command command = edit.line.command;
    if (!namesLine || edit.line.kind != LineKind::Command || wordsOf(command) == commandNames(command))
        return change;
    return Text::tr("%1 That is the block '%2'.").arg(change, wordsOf(command));
}

} // namespace

Tutor::Tutor(ProgramEditor& editor) : m_editor(editor), m_player(editor.player())
{
    const PlaySession* session = &m_player.session();
    const auto forget = [this] { m_repair.reset(); };
    connect(&m_player, &Player::stopped, &m_searching, &Job::cancel);
    connect(session, &PlaySession::changed, &m_searching, &Job::cancel);
    connect(&m_player.session().history(), &QUndoStack::indexChanged, this, forget);
    connect(session, &PlaySession::wasReset, this, [this] {
        m_repair.reset();
        m_authorsHintsGiven = 0;
        emit authorsHintsChanged();
    });
}

void Tutor::hint()
{
    if (!level().allows(Aid::Hints))
        throw Error(tr("Your teacher has turned hints off here."));
    m_player.game().checkRunnable({});
    m_player.transport().yieldToPlayer();
    if (m_authorsHintsGiven < level().teaching.hints.size()) {
        ++m_authorsHintsGiven;
        countHelp();
        emit authorsHintsChanged();
    } else if (level().isPrediction()) {
        emit advised(tr("Put your finger on the bot. Move it as the program says, one command at a time."),
                     Sequel::None);
    } else if (m_repair) {
        if (!m_isChangeTold)
            countHelp();
        m_isChangeTold = true;
        emit advised(adviceFor(m_repair->first, m_editor.queue()), Sequel::MakeChange);
    } else {
        search();
    }
}

void Tutor::makeChange()
{
    if (m_repair)
        m_editor.change(m_repair->first.spliceFor(m_editor.queue()));
}

void Tutor::countHelp()
{
    m_player.perform(Move::Kind::Hint);
    emit helped();
}

void Tutor::search()
{
    constexpr std::chrono::milliseconds repairTime(2500);
    const bool isDirect = m_player.isDirect();
    Game game = m_player.game();
    if (isDirect)
        game.apply(game.planEdit({0, static_cast<int>(game.queue().size())}, Help::None));
    game.checkRunnable(game.queue());
    emit advised(tr("Let me think…"), Sequel::None);
    m_searching.start(
        [game, history = m_player.session().changesSoFar(!isDirect), repairTime](const Task& task) {
            return adviceFor(game, history, limitedTo(repairTime, task), limitedTo(limits::searchTime, task));
        },
        [this](const Advice& advice) { take(advice); });
}

void Tutor::take(const Advice& advice)
{
    if (advice.isHelp)
        countHelp();
    m_repair = advice.repair;
    m_isChangeTold = false;
    if (m_repair)
        showPlace();
    else
        emit advised(advice.text, Sequel::None);
}

void Tutor::showPlace()
{
    const StatementEdit& edit = m_repair->first;
    // The insertion mark shows where a missing line goes.
    if (edit.rows.size() == 0)
        m_editor.setCaret(edit.rows.first < m_editor.queue().size() ? std::optional(edit.row()) : std::nullopt);
    emit pointed(edit.row());
    const QString distance = m_repair->isOneChangeOf(m_editor.queue())
                                 ? tr("You are one change away from a win.")
                                 : tr("You are %n change(s) away from a win.", nullptr, m_repair->edits);
    emit advised(distance + ' ' + edit.placeText(), Sequel::TellMore);
}

} // namespace mw
