#include "ui/model/program/ProgramEditor.h"

#include "core/language/Faults.h"
#include "core/language/Macros.h"
#include "core/language/Parser.h"
#include "core/language/Trail.h"
#include "core/play/Steering.h"

#include <QMap>
#include <QRegularExpression>

namespace mw {

namespace {

void refuse(const std::optional<Fault>& fault)
{
    if (fault)
        throw Error(fault->cause);
}

bool isOneCommand(const Program& lines)
{
    return lines.size() == 1 && lines.front().kind == LineKind::Command && lines.front().count == 0;
}

} // namespace

ProgramEditor::ProgramEditor(Player& player, const Profile& profile) : m_player(player), m_profile(profile)
{
    const PlaySession* session = &player.session();
    connect(session, &PlaySession::queueChanged, this, &ProgramEditor::shiftCaret);
    connect(session, &PlaySession::changed, this, &ProgramEditor::followQueue);
    connect(session, &PlaySession::wasReset, this, [this] { m_fit.reset(); });
    connect(session, &PlaySession::runBegan, this, [this, session] {
        // A learner who tries a loop goes on adding to it.
        if (!session->run()->direct && !session->game().hasControls())
            setCaret({});
    });
}

void ProgramEditor::shiftCaret(const Splice& splice)
{
    const int added = static_cast<int>(splice.inserted.size());
    if (m_caret >= splice.at + splice.removed)
        setCaret(*m_caret + added - splice.removed);
    else if (m_caret >= splice.at + added)
        setCaret(splice.at + added - 1);
}

void ProgramEditor::followQueue()
{
    if (m_caret && *m_caret >= queue().size())
        setCaret({});
    else if (std::ranges::any_of(m_picked, [this](RowRange range) { return range.end > queue().size(); }))
        setCaret(m_caret);
}

QStringList ProgramEditor::knownCalls() const
{
    return definedNames(queue()) + definedNames(m_profile.macros());
}

QStringList ProgramEditor::vocabulary() const
{
    const Level& level = m_player.game().level();
    QStringList words = namesOf(level.commands, commandNames) +
                        namesOf(level.controls - ControlSet{Control::Logic, Control::Variables}, controlNames) +
                        knownCalls();
    if (level.controls.hasAny({Control::If, Control::While}))
        words += namesOf(level.conditions, conditionNames) + QStringList{"else", "not"};
    if (level.controls.has(Control::Logic))
        words += {"and", "or"};
    return words + offersAt(m_caret.value_or(-1)).variables();
}

Offers ProgramEditor::offersAt(int row) const
{
    const Game& game = m_player.game();
    if (!m_fit)
        m_fit.emplace(game.level());
    // The queue may be very long, so it is searched for names only where it has some.
    const bool hasNames = game.counts().defs + game.counts().assignments > 0;
    return {game.level(), *m_fit, hasNames ? queue() : Program(), row};
}

void ProgramEditor::setCaret(std::optional<int> row)
{
    if (row == m_caret && m_picked.isEmpty())
        return;
    m_caret = row;
    m_picked.clear();
    emit selectionChanged();
}

void ProgramEditor::select(const QList<RowRange>& ranges)
{
    m_picked = ranges;
    m_caret = ranges.isEmpty() ? std::nullopt : std::optional(ranges.back().end - 1);
    emit selectionChanged();
}

void ProgramEditor::selectAll()
{
    if (!queue().isEmpty() && !m_player.isLocked())
        select({{0, static_cast<int>(queue().size())}});
}

QList<RowRange> ProgramEditor::selection() const
{
    QList<RowRange> ranges = m_picked;
    if (ranges.isEmpty() && m_caret >= 0)
        ranges.append({*m_caret, *m_caret + 1});
    const bool isOutdated = std::ranges::any_of(ranges, [this](RowRange range) { return range.end > queue().size(); });
    return isOutdated || m_player.session().showsRun() ? QList<RowRange>() : ranges;
}

RowRange ProgramEditor::selectedStatements() const
{
    const QList<RowRange> ranges = selection();
    if (ranges.isEmpty())
        return {0, static_cast<int>(queue().size())};
    RowRange rows = ranges.front();
    for (const RowRange range : ranges)
        rows = {std::min(rows.first, range.first), std::max(rows.end, range.end)};
    return wholeStatements(queue(), rows);
}

Program ProgramEditor::selectedLines() const
{
    QList<RowRange> ranges = selection();
    // Only in a plain list can lines be picked here and there.
    if (ranges.size() <= 1 || countControls(queue()) > 0)
        ranges = {selectedStatements()};
    std::ranges::sort(ranges, {}, &RowRange::first);
    Program lines;
    for (const RowRange range : std::as_const(ranges))
        lines += queue().mid(range.first, range.size());
    return lines;
}

std::optional<Command> ProgramEditor::commandFor(Command wanted) const
{
    static const QMap<Command, Command> standIns{{Command::MoveUp, Command::Forward},
                                                 {Command::MoveRight, Command::TurnRight},
                                                 {Command::MoveLeft, Command::TurnLeft}};
    const CommandSet allowed = m_player.game().level().commands;
    if (isMove(wanted) && steersByArrows())
        return wanted;
    if (!allowed.hasAny(moveCommands))
        wanted = standIns.value(wanted, wanted);
    return allowed.has(wanted) ? std::optional(wanted) : std::nullopt;
}

bool ProgramEditor::steersByArrows() const
{
    const Level& level = m_player.game().level();
    return !m_player.game().world().grid().shape().isSquare() && !level.maxBlocks &&
           level.commands.hasAll(steeringCommands) && !level.commands.hasAny(moveCommands);
}

void ProgramEditor::issue(Command wanted)
{
    if (isMove(wanted) && steersByArrows()) {
        constexpr int mostSteps = 1'000'000;
        m_player.transport().yieldToPlayer();
        Program before = m_player.isDirect() ? Program() : queue().first(insertionRow());
        closeOpenBlocks(before);
        if (findFault(before, m_player.game().level()))
            before.clear();
        const World there = traceProgram(m_player.game().world(), Machine(before), mostSteps).end;
        return enter(programOf(stepsToward(there, *std::ranges::find(directions, wanted, moveToward))));
    }
    enter({Line::of(commandFor(wanted).value_or(wanted))});
}

void ProgramEditor::requireAllowed(const Program& lines, const std::function<void()>& retry)
{
    if (!findForbidden(lines, m_player.game().level()))
        return;
    const Properties level = rulesBeside(knownCalls(), m_player.game().level());
    const std::optional<Fault> fault = findForbidden(lines, level);
    if (fault)
        emit forbidden(Allowance::neededBy(lines, level), retry);
    refuse(fault);
}

Program ProgramEditor::withMacrosFor(const Program& lines, const Program& program) const
{
    const bool calls = !m_profile.macros().isEmpty() &&
                       std::ranges::any_of(lines, [](const Line& line) { return !line.callee().isEmpty(); });
    return calls ? withMacros(lines, program, m_profile.macros(), m_player.game().level()) : lines;
}

void ProgramEditor::enter(Program lines, Help help)
{
    m_player.transport().yieldToPlayer();
    requireAllowed(lines, [this, lines, help] { enter(lines, help); });
    const int blocksOpened = closeOpenBlocks(lines);
    if (m_player.isDirect())
        m_player.drive(standalone(lines), help, isOneCommand(lines) ? Playback::Pace::AtOnce : Playback::Pace::Brisk);
    else
        insert(lines, blocksOpened, help);
}

void ProgramEditor::insert(const Program& lines, int blocksOpened, Help help)
{
    const Level& level = m_player.game().level();
    const Program whole = withMacrosFor(lines, queue());
    if (whole.size() > lines.size()) // The lines themselves have been checked.
        requireAllowed(whole, [this, lines, help] { enter(lines, help); });
    const int row = insertionRow();
    Splice splice{row, 0, whole};
    // A `def` stands at the top level.
    if (level.controls.has(Control::Def) && whole.size() > lines.size())
        splice = {0, row, whole.first(whole.size() - lines.size()) + queue().first(row) + lines};
    const bool keepsCaret = m_caret || blocksOpened > 0;
    m_player.edit(splice, help);
    const int lastTyped = splice.at + static_cast<int>(splice.inserted.size()) - blocksOpened - 1;
    setCaret(keepsCaret ? std::optional(lastTyped) : std::nullopt);
}

std::optional<int> ProgramEditor::endOfOpenBlock() const
{
    int depth = 0;
    for (int row = insertionRow(); row < queue().size(); ++row) {
        depth += depthChange(queue()[row]);
        if (depth < 0)
            return row;
    }
    return std::nullopt;
}

void ProgramEditor::enterText(const QString& text)
{
    static const QRegularExpression beginsWithElse(R"(^\s*else\b)", QRegularExpression::CaseInsensitiveOption);
    const bool isElse = text.contains(beginsWithElse);
    const Program lines = parseLines(isElse ? "} " + text : text, true).lines;
    refuse(findUnknownCall(lines, knownCalls() + definedNames(lines), m_player.game().level()));
    if (lines.isEmpty())
        return;
    if (!lines.front().closes())
        return enter(lines);

    // Blocks are closed as they are opened, so `}` only steps out of one, and `else` goes before its end.
    const int lastRow = insertionRow() - 1;
    const bool followsBlock = isElse && lastRow >= 0 && queue()[lastRow].kind == LineKind::End;
    const std::optional<int> endRow = followsBlock ? lastRow : endOfOpenBlock();
    if (!endRow)
        throw Error(isElse ? tr("Select a line of an 'if' first.") : tr("No block is open."));
    if (lines.size() > 1 || lines.front().kind != LineKind::End)
        extendBlock(lines, *endRow);
    else
        setCaret(*endRow + 1 < queue().size() ? endRow : std::nullopt);
}

/// The lines begin by closing the block, and take the place of its end.
void ProgramEditor::extendBlock(const Program& lines, int endRow)
{
    Program ending = Program{{.kind = LineKind::If}} + lines;
    const int blocksOpened = closeOpenBlocks(ending);
    ending.removeFirst();
    m_player.edit({endRow, 1, ending});
    setCaret(endRow + static_cast<int>(ending.size()) - blocksOpened - 1);
}

void ProgramEditor::take(const Offer& offer)
{
    if (offer.term)
        putInNearestSlot(offer);
    else if (m_player.isDirect() && offer.isCommand())
        enter(offer.lines);
    else
        insertAt(offer.lines.front().kind == LineKind::Def ? rowBelowDefs() : insertionRow(), offer.lines);
}

int ProgramEditor::rowBelowDefs() const
{
    int row = 0;
    while (row < queue().size() && queue()[row].kind == LineKind::Def)
        row = closerOf(queue(), row) + 1;
    return row;
}

void ProgramEditor::putInNearestSlot(const Offer& offer)
{
    for (int row = insertionRow() - 1; row >= 0; --row) {
        QList<Part> parts = partsOf(queue()[row]);
        parts.removeIf([&](Part part) { return !offer.suits(queue()[row], part); });
        if (parts.isEmpty())
            continue;
        // `and` takes all that is there, and anything else the part that was added last.
        const bool takesAll = offer.wraps && offer.term->operands.size() == 2 && offer.term->isTruth();
        const Part part = takesAll ? Part{Part::Term, 0} : parts.back();
        return setValue(row, part, offer.applyTo(*valueOf(queue()[row], part)));
    }
    throw Error(offer.term->isTruth() ? tr("This goes into an 'if' or a 'while'. Add one of those first.")
                                      : tr("This takes the place of a number. Add a block that has one first."));
}

void ProgramEditor::insertAt(int row, const Program& lines)
{
    change({row, 0, lines});
    const int last = lines.front().opens() ? row : row + static_cast<int>(lines.size()) - 1;
    setCaret(last + 1 < queue().size() ? std::optional(last) : std::nullopt);
}

void ProgramEditor::wrapSelection(const Line& opener)
{
    const RowRange rows =
        hasSelection() ? selectedStatements() : RowRange{rowBelowDefs(), static_cast<int>(queue().size())};
    change(wrapRows(queue(), rows, opener));
    setCaret(rows.end);
}

void ProgramEditor::setValue(int row, Part part, const Expression& value)
{
    change({row, 1, {withValue(queue()[row], part, value)}});
}

void ProgramEditor::change(const Splice& splice)
{
    requireAllowed(splice.inserted, [this, splice] { change(splice); });
    m_player.edit(splice);
    setCaret(m_caret);
}

void ProgramEditor::clear()
{
    m_player.edit({0, static_cast<int>(queue().size())});
    setCaret({});
}

void ProgramEditor::replaceLine(int row, const QString& text)
{
    const Level& level = m_player.game().level();
    const Program lines = parseLines(text, true).lines;
    requireAllowed(lines, [this, row, text] { replaceLine(row, text); });
    refuse(findUnknownCall(lines, definedNames(queue()) + definedNames(lines), level));
    if (row < queue().size())
        m_player.edit(replaceRow(queue(), row, lines));
}

void ProgramEditor::replaceAll(const Program& program)
{
    requireAllowed(program, [this, program] { replaceAll(program); });
    m_player.edit({0, static_cast<int>(queue().size()), program});
}

void ProgramEditor::playOrPause()
{
    if (const Allowance needed =
            m_player.isLocked() ? Allowance() : Allowance::neededBy(queue(), m_player.game().level());
        !needed.isEmpty())
        emit forbidden(needed, [this] { playOrPause(); });
    m_player.playOrPause();
}

void ProgramEditor::deleteSelection()
{
    if (insertionRow() == 0)
        return;
    const QList<RowRange> ranges = selection();
    const int size = static_cast<int>(queue().size());
    const int rowAbove = ranges.isEmpty() ? -1 : ranges.front().first - 1;
    m_player.edit(deleteRows(queue(), ranges.isEmpty() ? QList<RowRange>{{size - 1, size}} : ranges));
    const bool isInMiddle = rowAbove >= 0 && rowAbove + 1 < queue().size();
    setCaret(isInMiddle ? std::optional(rowAbove) : std::nullopt);
}

void ProgramEditor::moveSelectionTo(int row)
{
    const RowRange rows = selectedStatements();
    if (!hasSelection() || row < 0 || row > queue().size() || (row >= rows.first && row <= rows.end))
        return;
    m_player.edit(moveRows(queue(), rows, row));
    const int first = row < rows.first ? row : row - rows.size();
    select({{first, first + rows.size()}});
}

void ProgramEditor::moveSelectionBy(int rows)
{
    moveSelectionTo(rows < 0 ? selectedStatements().first + rows : selectedStatements().end + rows);
}

} // namespace mw
