#include "core/language/Variables.h"

namespace mw {

Variables::Variables(const Program& program)
{
    for (int row = 0; row < program.size(); ++row) {
        const Line& line = program[row];
        if (line.kind == LineKind::Def) {
            m_defs.append(wholeStatements(program, {row, row + 1}));
            for (const Expression& parameter : line.expressions())
                add({parameter.name, row, true});
        } else if (line.kind == LineKind::Assign && !find(line.name(), row)) {
            add({line.name(), row});
        }
    }
}

void Variables::add(const Variable& variable)
{
    m_numbers.insert({variable.isParameter ? variable.row : noDef, variable.name.toCaseFolded()},
                     static_cast<int>(m_all.size()));
    m_all.append(variable);
}

std::optional<int> Variables::find(const QString& name, int row) const
{
    const QString key = name.toCaseFolded();
    for (const int owner : {defAround(row), noDef}) {
        if (const auto found = m_numbers.constFind({owner, key}); found != m_numbers.cend())
            return *found;
    }
    return std::nullopt;
}

QStringList Variables::namesAt(int row) const
{
    QStringList names;
    for (int number = 0; number < m_all.size(); ++number) {
        if (find(m_all[number].name, row) == number)
            names.append(m_all[number].name);
    }
    return names;
}

int Variables::defAround(int row) const
{
    const auto def = std::upper_bound(m_defs.begin(), m_defs.end(), row,
                                      [](int wanted, RowRange range) { return wanted < range.end; });
    return def != m_defs.end() && def->first <= row ? def->first : noDef;
}

} // namespace mw
