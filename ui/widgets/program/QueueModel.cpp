#include "ui/widgets/program/QueueModel.h"

#include "ui/widgets/common/PlainText.h"

namespace mw {
namespace {

QColor lineColour(const Line& line)
{
    if (line.kind == LineKind::Command)
        return line.command == Command::Shoot                       ? 0xF4C430
               : rowOf(line.command).kind == CommandRow::Kind::Move ? 0x6FE39A
                                                                    : 0x7CD4F5;
    return line.kind == LineKind::Comment ? 0x939CB2 : line.kind == LineKind::Call ? 0xFFAD7A : 0xCBA6FF;
}

} // namespace

void QueueModel::setPlayer(Player* player)
{
    beginResetModel();
    m_player = player;
    m_rows = 0;
    m_wasRunShown = false;
    endResetModel();
    refresh();
}

const PreparedRun* QueueModel::shownRun() const
{
    return m_player->session().showsRun() ? m_player->session().run() : nullptr;
}

void QueueModel::refresh()
{
    if (!m_player)
        return;
    const PreparedRun* run = shownRun();
    if (!run || !m_wasRunShown)
        m_indents = (run ? countControls(run->program) > 0 : m_player->game().keepsQueue())
                        ? indents(program())
                        : std::vector<std::uint8_t>();
    m_wasRunShown = run != nullptr;
    m_lit = -1;
    if (run) {
        // While it runs, the line that the bot is acting out; when it waits, the line to come.
        const Machine& machine = run->run->machine();
        const bool showsNext = !machine.last() || (!m_player->transport().isPlaying() && !machine.outcome());
        m_lit = showsNext ? (machine.outcome() ? -1 : machine.next().row) : machine.last()->row;
    }
    m_gone = run && m_player->session().isRunning() && m_indents.empty() && !m_player->game().level().maxBlocks
                 ? std::max(m_lit, 0)
                 : 0;

    const int rows = static_cast<int>(program().size()) - m_gone;
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
}

QString QueueModel::noteFor(int row) const
{
    const PreparedRun* run = shownRun();
    if (!run)
        return {};
    const Machine& machine = run->run->machine();
    QStringList notes;
    for (const Machine::LoopCounter& loop : machine.loops()) {
        if (loop.row == row)
            notes = QStringList{loop.passes > 0 ? QString("%1/%2").arg(loop.pass).arg(loop.passes)
                                                : QString("×%1").arg(loop.pass)};
    }
    if (machine.lastTest().first == row)
        notes.append(machine.lastTest().second ? tr("true") : tr("false"));
    return notes.join(' ');
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    const int row = programRow(index.row());
    if (!m_player || row >= program().size())
        return {};
    const Line& line = program()[row];
    const bool breaks = m_player->playback().breakpoints().contains(row);
    switch (role) {
    case Qt::EditRole: return line.text();
    case Qt::DisplayRole:
        if (index.column() == Code)
            return QString(row < std::ssize(m_indents) ? m_indents[row] * 2 : 0, ' ') + line.text();
        return index.column() == Note ? noteFor(row)
                                      : (breaks         ? "●"
                                         : row == m_lit ? "▶"
                                                        : "") +
                                            QString::number(row + 1);
    case Qt::ForegroundRole: return index.column() == Code ? lineColour(line) : QColor(breaks ? 0xFF7068 : 0x8690A8);
    case Qt::BackgroundRole: return row == m_lit ? QColor(0x3A3220) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (index.column() == Code ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ToolTipRole: return index.column() == Gutter ? tr("Click for a breakpoint") : plainToolTip(line.text());
    default: return {};
    }
}

bool QueueModel::setData(const QModelIndex& index, const QVariant& value, int)
{
    emit edited(programRow(index.row()), value.toString());
    return true;
}

Qt::ItemFlags QueueModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const bool isOpen = m_player && !m_player->isLocked() && !shownRun();
    return Qt::ItemIsEnabled | (isOpen ? Qt::ItemIsSelectable | Qt::ItemIsDragEnabled : Qt::NoItemFlags) |
           (isOpen && index.column() == Code ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace mw
