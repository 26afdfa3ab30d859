#include "ui/widgets/program/Terminal.h"

#include "ui/widgets/common/KeyOwnership.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"

#include <QGridLayout>
#include <QScopedValueRollback>

namespace mw {

Terminal::Terminal() : m_list(new LineList(m_model)), m_error(plainLabel())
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

    m_prompt->vocabulary = [this] { return m_editor->vocabulary(); };
    connect(m_list, &LineList::dropped, this,
            [this](int row) { showingErrors([&] { m_editor->moveSelectionTo(row); }); });
    connect(m_list, &LineList::edgeClicked, this,
            [this](int row) { m_editor->player().playback().toggleBreakpoint(m_model.programRow(row)); });
    connect(m_list, &LineList::blankClicked, this, [this] {
        m_editor->setCaret({});
        emit left();
    });
    connect(m_prompt, &Prompt::returnPressed, this, &Terminal::submit);
    connect(m_prompt, &Prompt::textChanged, m_error, &QWidget::hide);
    connect(m_prompt, &Prompt::left, this, &Terminal::left);
    connect(&m_model, &QueueModel::edited, this,
            [this](int row, const QString& text) { showingErrors([&] { m_editor->replaceLine(row, text); }); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Terminal::passOnSelection);
}

void Terminal::setEditor(ProgramEditor* editor)
{
    if (m_editor) {
        m_editor->disconnect(this);
        m_editor->player().disconnect(this);
    }
    m_editor = editor;
    m_model.setPlayer(&editor->player());
    connect(&editor->player(), &Player::changed, this, &Terminal::refresh);
    connect(editor, &ProgramEditor::selectionChanged, this, &Terminal::showSelection);
    refresh();
    showSelection();
}

void Terminal::refresh()
{
    const QScopedValueRollback syncing(m_syncing, true);
    const int before = m_model.rowCount();
    m_model.refresh();
    const bool showsRun = m_editor->player().session().showsRun();
    const int digit = QFontMetrics(terminalFont()).horizontalAdvance('0');
    m_list->setColumnWidth(
        QueueModel::Gutter,
        digit * (std::max<int>(QString::number(m_model.programRow(m_model.rowCount())).size(), 2) + 2) + 4);

    if (showsRun)
        m_list->scrollTo(m_model.index(m_model.litRow(), 0));
    else if (m_model.rowCount() > before && !m_editor->caret())
        m_list->scrollToBottom();

    m_list->viewport()->update();
    m_error->hide();
}

void Terminal::showSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QItemSelection selection;
    for (const RowRange rows : m_editor->selection())
        selection.select(m_model.index(rows.first, 0), m_model.index(rows.end - 1, QueueModel::Note));
    if (const auto caret = m_editor->caret())
        m_list->selectionModel()->setCurrentIndex(m_model.index(*caret, QueueModel::Code),
                                                  QItemSelectionModel::NoUpdate);
    m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void Terminal::passOnSelection()
{
    if (m_syncing || !m_editor)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QList<RowRange> ranges;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection())
        ranges.append({range.top(), range.bottom() + 1});
    m_editor->select(ranges);
}

void Terminal::editLine()
{
    m_list->edit(m_list->currentIndex().siblingAtColumn(QueueModel::Code));
}

void Terminal::toggleBreakpoint()
{
    Player& player = m_editor->player();
    if (player.session().showsRun() && m_model.litRow() >= 0)
        player.playback().toggleBreakpoint(m_model.programRow(m_model.litRow()));
    else if (const auto row = m_editor->caret())
        player.playback().toggleBreakpoint(*row);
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

void Terminal::submit()
{
    if (m_prompt->text().trimmed().isEmpty())
        showingErrors([this] { m_editor->playOrPause(); });
    else if (showingErrors([this] { m_editor->enterText(m_prompt->text()); }))
        m_prompt->accept();
}

} // namespace mw
