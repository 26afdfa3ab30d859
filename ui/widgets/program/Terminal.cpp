#include "ui/widgets/program/Terminal.h"

#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "ui/widgets/common/Actions.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"

#include <QGridLayout>
#include <QScopedValueRollback>

namespace mw {

Terminal::Terminal(const Profile& profile) : m_profile(profile), m_list(new LineList(m_model)), m_error(plainLabel())
{
    setObjectName("terminal");
    m_list->setAccessibleName(tr("Commands"));
    m_list->setProperty(sharesKeys, true);
    m_prompt->setFont(terminalFont());
    m_error->setObjectName("error");
    m_error->hide();

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(m_error, 1, 0, 1, 2);
    layout->addWidget(plainLabel(">", false), 2, 0);
    layout->addWidget(m_prompt, 2, 1);

    m_prompt->vocabulary = [this] {
        const Level& level = m_player->game().level();
        const bool tests = level.controls.hasAny({Control::If, Control::While});
        return namesOf(level.commands, commandNames) + namesOf(level.controls, controlNames) + knownCalls() +
               (tests ? conditionNames.all() + QStringList{"else", "not"} : QStringList());
    };
    connect(m_list, &LineList::dropped, this, [this](int row) { showingErrors([&] { moveSelectionTo(row); }); });
    connect(m_list, &LineList::edgeClicked, this,
            [this](int row) { m_player->playback().toggleBreakpoint(m_model.programRow(row)); });
    connect(m_list, &LineList::blankClicked, this, [this] {
        clearSelection();
        emit left();
    });
    connect(m_prompt, &Prompt::returnPressed, this, &Terminal::submit);
    connect(m_prompt, &Prompt::textChanged, m_error, &QWidget::hide);
    connect(m_prompt, &Prompt::left, this, &Terminal::left);
    connect(&m_model, &QueueModel::edited, this,
            [this](int row, const QString& text) { showingErrors([&] { replaceLine(row, text); }); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_syncing && m_player) {
            const QScopedValueRollback syncing(m_syncing, true);
            m_pickedByUser = hasSelection();
            m_player->setCaret(hasSelection() ? std::optional(m_list->selectionModel()->selection().back().bottom())
                                              : std::nullopt);
        }
        emit selectionChanged();
    });
}

void Terminal::setPlayer(Player* player)
{
    if (m_player)
        m_player->disconnect(this);
    m_player = player;
    m_model.setPlayer(player);
    connect(player, &Player::changed, this, &Terminal::refresh);
    connect(player, &Player::caretChanged, this, &Terminal::showCaret);
    refresh();
    showCaret();
}

void Terminal::refresh()
{
    const QScopedValueRollback syncing(m_syncing, true);
    const int before = m_model.rowCount();
    m_model.refresh();
    const bool showsRun = m_player->session().showsRun();
    const int digit = QFontMetrics(terminalFont()).horizontalAdvance('0');
    m_list->setColumnWidth(
        QueueModel::Gutter,
        digit * (std::max<int>(QString::number(m_model.programRow(m_model.rowCount())).size(), 2) + 2) + 4);

    if (showsRun)
        m_list->scrollTo(m_model.index(m_model.litRow(), 0));
    else if (m_model.rowCount() > before && !m_player->caret())
        m_list->scrollToBottom();

    m_list->viewport()->update();
    m_error->hide();
}

void Terminal::showCaret()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    m_pickedByUser = false;
    if (const auto row = m_player->caret())
        select({*row, *row + 1});
    else
        m_list->clearSelection();
}

void Terminal::select(RowRange rows)
{
    m_list->selectionModel()->setCurrentIndex(m_model.index(rows.end - 1, QueueModel::Code),
                                              QItemSelectionModel::NoUpdate);
    m_list->selectionModel()->select({m_model.index(rows.first, 0), m_model.index(rows.end - 1, QueueModel::Note)},
                                     QItemSelectionModel::ClearAndSelect);
}

bool Terminal::hasSelection() const
{
    const QItemSelection selection = m_list->selectionModel()->selection();
    return !selection.isEmpty() && m_player && !m_player->session().showsRun() &&
           std::ranges::all_of(selection, [this](const auto& range) {
               return range.isValid() && range.bottom() < m_player->game().queue().size();
           });
}

void Terminal::selectAll()
{
    m_list->selectAll();
}

void Terminal::clearSelection()
{
    m_list->clearSelection();
    m_player->setCaret({});
}

RowRange Terminal::selectedStatements() const
{
    const Program& queue = m_player->game().queue();
    if (!hasSelection())
        return {0, static_cast<int>(queue.size())};
    RowRange rows{std::numeric_limits<int>::max(), 0};
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection())
        rows = {std::min(rows.first, range.top()), std::max(rows.end, range.bottom() + 1)};
    return wholeStatements(queue, rows);
}

Program Terminal::selectedLines() const
{
    const RowRange rows = selectedStatements();
    const Program& queue = m_player->game().queue();
    QItemSelection selection = m_list->selectionModel()->selection();
    if (!hasSelection() || selection.size() == 1 || countControls(queue) > 0)
        return queue.sliced(rows.first, rows.size());
    std::ranges::sort(selection, {}, &QItemSelectionRange::top);
    Program lines;
    for (const QItemSelectionRange& range : std::as_const(selection))
        lines += queue.sliced(range.top(), range.height());
    return lines;
}

void Terminal::deleteLines()
{
    const Program& queue = m_player->game().queue();
    QList<RowRange> ranges;
    for (const QItemSelectionRange& range : hasSelection() ? m_list->selectionModel()->selection() : QItemSelection())
        ranges.append({range.top(), range.bottom() + 1});
    if (queue.isEmpty())
        return;
    const int size = static_cast<int>(queue.size());
    const int before = ranges.isEmpty() ? -1 : ranges.front().first - 1;
    m_player->edit(deleteRows(queue, ranges.isEmpty() ? QList<RowRange>{{size - 1, size}} : ranges));
    clearSelection();
    if (before >= 0 && before + 1 < queue.size())
        m_player->setCaret(before);
}

void Terminal::moveSelectionTo(int row)
{
    const RowRange rows = selectedStatements();
    if (!hasSelection() || row < 0 || row > m_player->game().queue().size() || (row >= rows.first && row <= rows.end))
        return;
    m_player->edit(moveRows(m_player->game().queue(), rows, row));
    const int first = row < rows.first ? row : row - rows.size();
    select({first, first + rows.size()});
}

void Terminal::moveLines(int rows)
{
    moveSelectionTo(rows < 0 ? selectedStatements().first + rows : selectedStatements().end + rows);
}

void Terminal::editLine()
{
    m_list->edit(m_list->currentIndex().siblingAtColumn(QueueModel::Code));
}

void Terminal::toggleBreakpoint()
{
    if (m_player->session().showsRun() && m_model.litRow() >= 0)
        m_player->playback().toggleBreakpoint(m_model.programRow(m_model.litRow()));
    else if (const auto row = m_player->caret())
        m_player->playback().toggleBreakpoint(*row);
}

void Terminal::addBlock(const Line& opener)
{
    if (!m_pickedByUser || !hasSelection())
        return m_player->enter({opener});
    const RowRange rows = selectedStatements();
    m_player->edit(wrapRows(m_player->game().queue(), rows, opener));
    m_player->setCaret({});
    m_player->setCaret(rows.end);
}

std::optional<int> Terminal::endOfOpenBlock() const
{
    const Program& queue = m_player->game().queue();
    for (int row = m_player->caret().value_or(static_cast<int>(queue.size())) + 1, depth = 0; row < queue.size();
         ++row) {
        depth += (queue[row].opens() ? 1 : 0) - (queue[row].closes() ? 1 : 0);
        if (depth < 0)
            return row;
    }
    return std::nullopt;
}

void Terminal::addElse()
{
    enterText("else");
}

QStringList Terminal::knownCalls() const
{
    return definedNames(m_player->game().queue()) + definedNames(m_profile.macros());
}

bool Terminal::showingErrors(const std::function<void()>& work)
{
    const auto failure = failureOf(work);
    m_error->setText(failure.value_or(QString()).remove(tr("line 1, ")));
    m_error->setVisible(failure.has_value());
    if (failure)
        announce(m_prompt, *failure);
    return !failure;
}

void Terminal::enterText(const QString& text)
{
    const bool isElse = text.trimmed().startsWith("else", Qt::CaseInsensitive) &&
                        !text.trimmed().mid(4, 1).contains(QRegularExpression(R"(\w)"));
    const Program lines = parseLines(isElse ? "} " + text : text, true).lines;
    if (const auto fault = findUnknownCall(lines, knownCalls() + definedNames(lines), m_player->game().level()))
        throw Error(fault->cause);
    if (lines.isEmpty())
        return;
    if (!lines.front().closes())
        return m_player->enter(lines);

    // Blocks are closed as they are opened, so `}` only steps out of one, and `else` goes before its end.
    const Program& queue = m_player->game().queue();
    const int last = m_player->caret().value_or(static_cast<int>(queue.size()) - 1);
    const auto end = isElse && last >= 0 && queue[last].kind == LineKind::End ? last : endOfOpenBlock();
    if (!end)
        throw Error(isElse ? tr("Select a line of an 'if' first.") : tr("No block is open."));
    if (lines.size() > 1 || lines.front().kind != LineKind::End) {
        Program ending = Program{{.kind = LineKind::If}} + lines;
        const int opened = closeOpenBlocks(ending);
        ending.removeFirst();
        m_player->edit({*end, 1, ending});
        return m_player->setCaret(*end + static_cast<int>(ending.size()) - opened - 1);
    }
    m_player->setCaret(*end + 1 < queue.size() ? end : std::nullopt);
}

void Terminal::submit()
{
    if (m_prompt->text().trimmed().isEmpty())
        showingErrors([this] { m_player->runOrPause(); });
    else if (showingErrors([this] { enterText(m_prompt->text()); }))
        m_prompt->accept();
}

void Terminal::replaceLine(int row, const QString& text)
{
    const Game& game = m_player->game();
    const Program lines = parseLines(text, true).lines;
    if (const auto fault = findForbidden(lines, game.level()))
        throw Error(fault->cause);
    if (const auto fault = findUnknownCall(lines, definedNames(game.queue()) + definedNames(lines), game.level()))
        throw Error(fault->cause);
    if (row < game.queue().size())
        m_player->edit(replaceRow(game.queue(), row, lines));
}

} // namespace mw
