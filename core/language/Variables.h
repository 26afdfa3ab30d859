#pragma once

#include "core/language/Program.h"
#include "core/language/Splice.h"

namespace mw {

/// The variables of a program, each with a number: those that it sets, and the parameters of each `def`, in a row.
class Variables {
public:
    static constexpr int noDef = -1;

    struct Variable {
        QString name;             ///< As it is first spelt.
        int row = 0;              ///< Where it is first set.
        bool isParameter = false; ///< Of the `def` in that row.
    };

    explicit Variables(const Program& program);

    const QList<Variable>& all() const { return m_all; }
    /// The one that the name means in that row.
    std::optional<int> find(const QString& name, int row) const;
    /// Those that can be read in that row.
    QStringList namesAt(int row) const;
    /// The first row of the `def` that holds the row.
    int defAround(int row) const;

private:
    void add(const Variable& variable);

    QList<Variable> m_all;
    QList<RowRange> m_defs;
    QHash<std::pair<int, QString>, int> m_numbers; ///< By the row of its `def`, and its key.
};

} // namespace mw
