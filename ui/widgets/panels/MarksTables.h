#pragma once

#include "core/teaching/Marks.h"

#include <QAbstractTableModel>
#include <Qt>

namespace mw {

/// Students by the levels in hand, with each student's total beside their name.
class StudentsTable : public QAbstractTableModel {
public:
    /// The marks must outlive it.
    explicit StudentsTable(const Marks& marks);

    int rowCount(const QModelIndex&) const override { return static_cast<int>(m_marks.students.size()); }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(m_levels.size()); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    const Grade& gradeAt(const QModelIndex& index) const
    {
        return m_marks.gradeOf(index.row(), m_levels[index.column()]);
    }
    /// All that is known of the grade, in a sentence or two.
    static QString describe(const Grade& grade);

private:
    /// Many students arrive at the author's program, or at par, by themselves.
    bool isNotablySame(const Grade& grade) const;

    const Marks& m_marks;
    QList<int> m_levels = m_marks.levelsInHand();
};

/// For each level, how many won it, and where most went wrong.
class LevelsTable : public QAbstractTableModel {
public:
    explicit LevelsTable(const Marks& marks) : m_marks(marks) {}

    int rowCount(const QModelIndex&) const override { return static_cast<int>(m_levels.size()); }
    int columnCount(const QModelIndex&) const override { return 4; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    int countWhere(int level, const std::function<bool(const Grade&)>& holds) const;

    const Marks& m_marks;
    QList<int> m_levels = m_marks.levelsInHand();
};

} // namespace mw
