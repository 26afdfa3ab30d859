#include "core/language/Remarks.h"

#include "core/language/Splice.h"

#include <QMap>
#include <QSet>

namespace mw {
namespace {

class FlowSurvey {
public:
    explicit FlowSurvey(const Program& program) : m_program(program), m_remarks(program.size())
    {
        for (int row = 0; row < program.size(); ++row) {
            if (program[row].kind == LineKind::Def)
                m_defs.insert(program[row].key(), row);
        }
    }

    std::vector<Remark> survey()
    {
        // Each round finds the defs that end up in those of the round before. Stopping early only says less.
        constexpr int mostRounds = 8;
        for (qsizetype round = 0, known = -1; round < mostRounds && known < m_endless.size(); ++round) {
            known = m_endless.size();
            for (const int def : std::as_const(m_defs))
                judgeDef(def);
        }

        std::ranges::fill(m_remarks, Remark::NeverCalled);
        m_called.clear();
        int row = 0;
        walk(row, true);
        for (QSet<int> walked; !m_called.isEmpty();) {
            if (const int def = m_called.takeLast(); !walked.contains(def)) {
                walked.insert(def);
                m_remarks[def] = Remark::None;
                row = def + 1;
                walk(row, true);
                m_remarks[row] = Remark::None;
            }
        }
        return std::move(m_remarks);
    }

private:
    /// A def never returns if it could do so only after a call of itself has.
    void judgeDef(int def)
    {
        m_endless.insert(def);
        int row = def + 1;
        if (walk(row, true))
            m_endless.remove(def);
    }

    /// Goes through statements up to the line that closes their block, and tells whether a run can come out there.
    bool walk(int& row, bool isReached)
    {
        while (row < m_program.size() && !m_program[row].closes()) {
            const Line& line = m_program[row];
            if (line.kind == LineKind::Def) {
                row = wholeStatements(m_program, {row, row + 1}).end;
                continue;
            }
            note(row, isReached || line.kind == LineKind::Comment);
            if (line.opens()) {
                const bool comesOut =
                    line.kind == LineKind::If ? walkBranches(row, isReached) : walkLoop(row, isReached);
                note(row, isReached);
                isReached = comesOut;
            } else if (const int def = m_defs.value(line.callee(), -1); isReached && def >= 0) {
                m_called.append(def);
                isReached = !m_endless.contains(def);
            }
            ++row;
        }
        return isReached;
    }

    bool walkLoop(int& row, bool isReached)
    {
        const Line& loop = m_program[row++];
        const bool hasNoPass =
            loop.kind == LineKind::Repeat && loop.count == 0 && loop.expressions().front() == Expression::ofNumber(0);
        const bool endsPass = walk(row, isReached && !hasNoPass);
        return loop.kind != LineKind::Forever && (loop.count > 0 ? endsPass : isReached);
    }

    bool walkBranches(int& row, bool isReached)
    {
        QSet<QString> knownFalse;
        bool comesOut = false;
        while (m_program[row].opens()) {
            const Line& branch = m_program[row];
            bool canHold = true;
            bool canFail = false;
            if (branch.kind != LineKind::Else) {
                const Expression test = branch.expressions().front().withoutBrackets();
                const Expression opposite = test.kind == Expression::Kind::Not
                                                ? test.operands[0]
                                                : Expression::of(Expression::Kind::Not, {test});
                canHold = !knownFalse.contains(test.text());
                canFail = !knownFalse.contains(opposite.text());
                knownFalse.insert(test.text());
            }
            note(row++, isReached);
            comesOut = walk(row, isReached && canHold) || comesOut;
            isReached = isReached && canFail;
        }
        return comesOut || isReached;
    }

    void note(int row, bool isReached) { m_remarks[row] = isReached ? Remark::None : Remark::NeverRuns; }

    const Program& m_program;
    std::vector<Remark> m_remarks;
    QMap<QString, int> m_defs; ///< Each by its first row, as below.
    QSet<int> m_endless;
    QList<int> m_called;
};

} // namespace

std::vector<Remark> findRemarks(const Program& program)
{
    return FlowSurvey(program).survey();
}

} // namespace mw
