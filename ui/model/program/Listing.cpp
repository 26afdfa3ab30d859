#include "ui/model/program/Listing.h"

#include <tuple>

namespace mw {

Listing::Listing(ProgramEditor& editor, const FailureWatch& failures) : m_editor(editor), m_failures(failures)
{
    const PlaySession* session = &editor.player().session();
    const auto outdate = [this] { m_isOutdated = true; };
    connect(session, &PlaySession::queueChanged, this, outdate);
    connect(session, &PlaySession::wasReset, this, outdate);
    connect(session, &PlaySession::runBegan, this, [this] { m_hintedRow.reset(); });
    connect(&editor.player(), &Player::changed, this, &Listing::refresh);
    refresh();
}

const Machine* Listing::machine() const
{
    const PlaySession& session = m_editor.player().session();
    return session.showsRun() ? &session.run()->run->machine() : nullptr;
}

const Program& Listing::program() const
{
    return machine() ? m_editor.player().session().run()->program : m_editor.queue();
}

void Listing::refresh()
{
    const bool showsDrive = machine() && m_editor.player().session().run()->direct;
    m_isOutdated = m_isOutdated || showsDrive != m_showsDrive;
    m_showsDrive = showsDrive;
    if (m_isOutdated) {
        study();
        emit linesChanged();
    }
    followRun();
    emit changed();
}

void Listing::study()
{
    constexpr int longestStudied = 20'000; // A longer program would make each edit wait.
    const Game& game = m_editor.player().game();
    const LineCounts counts = m_showsDrive ? countLines(program()) : game.counts();
    const bool hasControls = counts.controls > 0;
    const bool isStudied = program().size() <= longestStudied;
    m_outline = hasControls ? Outline(program()) : Outline();
    m_hasDefs = counts.defs > 0;
    m_remarks = hasControls && isStudied ? findRemarks(program()) : std::vector<Remark>();
    m_fault = isStudied ? findFault(program(), game.level()) : std::nullopt;
    m_hintedRow.reset();
    m_isOutdated = false;
    ++m_revision;
}

void Listing::followRun()
{
    const Player& player = m_editor.player();
    const Machine* running = machine();
    m_badges.clear();
    m_litRow = -1;
    m_firstRow = 0;
    if (!running)
        return;
    const bool showsNext = !running->last() || (!player.transport().isPlaying() && !running->outcome());
    if (!showsNext)
        m_litRow = running->last()->row;
    else if (!running->outcome())
        m_litRow = running->next().row;
    if (player.session().isRunning() && m_outline.isFlat() && !player.game().level().needsOneRun())
        m_firstRow = std::max(m_litRow, 0);

    for (const Machine::LoopCounter& loop : running->loops())
        m_badges[loop.row] =
            loop.passes > 0 ? QString("%1/%2").arg(loop.pass).arg(loop.passes) : QString("×%1").arg(loop.pass);
    // After a call returns, the last test may be one that the inner call made, and this one passed.
    if (const auto [row, holds] = running->lastTest();
        row >= 0 && (holds || m_litRow <= row || m_litRow >= closerOf(program(), row)))
        m_badges[row] = (m_badges[row] + ' ' + (holds ? tr("true") : tr("false"))).trimmed();
}

int Listing::troubledRow() const
{
    if (machine())
        return -1;
    return m_fault ? m_fault->row : m_hintedRow.value_or(m_failures.row());
}

/// The line at which a run failed is seldom the one that is wrong, so it does not say "look here".
QString Listing::troubleText() const
{
    const std::optional<Failure>& failure = m_failures.failure();
    if (m_fault || m_hintedRow || !failure)
        return tr("look here");
    switch (failure->kind) {
    case Failure::Kind::Fell: return tr("fell here");
    case Failure::Kind::Bumped: return tr("bumped here");
    case Failure::Kind::MissedGems:
    case Failure::Kind::StoppedShort: return tr("stopped here");
    default: return tr("look here");
    }
}

void Listing::pointAt(int row)
{
    m_hintedRow = row;
    emit changed();
}

LineNote Listing::noteOn(int row) const
{
    if (m_badges.contains(row))
        return {m_badges[row]};
    if (row == troubledRow())
        return {troubleText(), LineNote::Kind::Trouble};
    if (remarkOn(row) == Remark::NeverCalled && program()[row].kind == LineKind::Def)
        return {tr("never used"), LineNote::Kind::Remark};
    if (remarkOn(row) == Remark::NeverRuns && remarkOn(row - 1) != Remark::NeverRuns)
        return {tr("never runs"), LineNote::Kind::Remark};
    return {};
}

const QList<Offer>& Listing::offers()
{
    const int caret = m_editor.caret().value_or(-1);
    if (const std::tuple key(m_revision, caret, offersOnlyCommands()); key != m_offersKey) {
        const Offers found = m_editor.offersAt(caret);
        m_offers = found.statements() + found.terms();
        m_offers.removeIf(
            [&](const Offer& offer) { return isFixed() || (offersOnlyCommands() && !offer.isCommand()); });
        m_offersKey = key;
    }
    return m_offers;
}

} // namespace mw
