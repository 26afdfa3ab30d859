#pragma once

#include "ui/model/play/Player.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace mw {

/// The lines on show: the queue, or the program of the run being watched. It copies none of them.
/// The first column is the gutter, the second the line, and the third what the debugger knows of it.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Gutter, Code, Note };

    void setPlayer(Player* player);
    /// Call it after any change to the player.
    void refresh();
    int litRow() const { return m_lit - m_gone; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    /// The row in the program; lines that have run are no longer listed.
    int programRow(int row) const { return row + m_gone; }

signals:
    void edited(int row, const QString& text);

private:
    const PreparedRun* shownRun() const;
    const Program& program() const { return shownRun() ? shownRun()->program : m_player->game().queue(); }
    QString noteFor(int row) const;

    QPointer<Player> m_player;
    std::vector<std::uint8_t> m_indents;
    int m_rows = 0;
    int m_gone = 0;
    int m_lit = -1;
    bool m_wasRunShown = false;
};

} // namespace mw
