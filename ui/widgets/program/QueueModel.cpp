#include "ui/widgets/program/QueueModel.h"

namespace mw {

void QueueModel::setListing(const Listing* listing)
{
    beginResetModel();
    m_listing = listing;
    m_rows = 0;
    endResetModel();
}

void QueueModel::refresh()
{
    const int rows = static_cast<int>(m_listing->program().size()) - m_listing->firstRow();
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

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    const int row = m_listing ? index.row() + m_listing->firstRow() : -1;
    if (row < 0 || row >= m_listing->program().size())
        return {};
    const Line& line = m_listing->program()[row];
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return line.text();
    if (role != Qt::AccessibleTextRole)
        return {};
    QStringList words{m_style.spoken(line), m_listing->noteOn(row).text};
    if (const int block = m_listing->outline().blockAround(row); block != Outline::topLevel && !line.closes())
        words.append(tr("inside line %1").arg(block + 1));
    if (m_listing->editor().player().playback().breakpoints().contains(row))
        words.append(tr("breakpoint"));
    words.removeAll(QString());
    return words.join(", ");
}

bool QueueModel::setData(const QModelIndex& index, const QVariant& value, int)
{
    emit edited(index.row(), value.toString());
    return true;
}

Qt::ItemFlags QueueModel::flags(const QModelIndex&) const
{
    return m_listing && m_listing->isEditable() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                                                : Qt::ItemIsEnabled;
}

} // namespace mw
