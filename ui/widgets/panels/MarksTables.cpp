#include "ui/widgets/panels/MarksTables.h"

#include "core/base/ListText.h"
#include "core/language/Parser.h"
#include "core/play/Stars.h"
#include "ui/widgets/common/PlainText.h"

#include <QColor>

namespace mw {

namespace {

/// With the number that the map shows.
QString headingOf(const Marks& marks, int level)
{
    constexpr int longest = 24;
    return QString("%1. %2").arg(QString::number(level + 1), marks.levels[level].caption().simplified().left(longest));
}

QString failureWord(const Grade& grade)
{
    if (!grade.run)
        return grade.isMissing ? Text::tr("missing") : Text::tr("error");
    if (grade.run->outcome == Outcome::Error)
        return Text::tr("error");
    if (grade.run->outcome == Outcome::Endless)
        return Text::tr("endless");
    return grade.run->outcome == Outcome::Fell ? Text::tr("fell") : Text::tr("no win");
}

QVariant groundOf(const Grade& grade)
{
    if (grade.isMissing)
        return {};
    if (!grade.repair.isEmpty())
        return QColor(244, 196, 48, 70);
    return grade.isWin() ? QColor(27, 138, 74, 30 * grade.stars) : QColor(217, 48, 37, 60);
}

} // namespace

StudentsTable::StudentsTable(const Marks& marks) : m_marks(marks) {}

bool StudentsTable::isNotablySame(const Grade& grade) const
{
    // Everybody who finds the shortest route has the same list.
    if (grade.sameAs.isEmpty() || (grade.stars == 3 && countControls(grade.program) == 0))
        return false;
    const Level& level = m_marks.levels[grade.level];
    Program solution;
    failureOf([&] { solution = parseProgram(level.solution, level); });
    return grade.program != solution;
}

QVariant StudentsTable::data(const QModelIndex& index, int role) const
{
    const Grade& grade = gradeAt(index);
    if (role == Qt::ToolTipRole)
        return plainToolTip(describe(grade));
    if (role == Qt::BackgroundRole)
        return groundOf(grade);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignCenter);
    if (role != Qt::DisplayRole)
        return {};
    QStringList flags;
    if (!grade.helpText().isEmpty())
        flags.append(Text::tr("help"));
    if (isNotablySame(grade))
        flags.append(Text::tr("same"));
    if (!grade.repair.isEmpty())
        flags.append(Text::tr("close"));
    const QString result = grade.stars > 0 ? starText(grade.stars) : failureWord(grade);
    return flags.isEmpty() ? result : result + QChar::LineSeparator + flags.join(' ');
}

QVariant StudentsTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Horizontal)
        return headingOf(m_marks, m_levels[section]);
    return Text::tr("%1\n%2 of %3 stars")
        .arg(m_marks.students[section], QString::number(m_marks.totalOf(section)),
             QString::number(3 * m_levels.size()));
}

QString StudentsTable::describe(const Grade& grade)
{
    constexpr int longestMessage = 300;
    constexpr int mostNames = 6;
    QStringList facts;
    if (grade.isWin())
        facts.append(Text::tr("won in %n command(s)", nullptr, grade.run->commands));
    if (!grade.message.isEmpty())
        facts.append(grade.message.left(longestMessage));
    QStringList sentences{grade.student + ": " + facts.join("; ") + '.'};
    if (grade.effort && grade.effort->attempts > 0)
        sentences.append(Text::tr("%n attempt(s).", nullptr, grade.effort->attempts));
    if (grade.effort && grade.effort->hasHelp())
        sentences.append(Text::tr("Help: %1.").arg(grade.helpText()));
    if (!grade.sameAs.isEmpty())
        sentences.append(
            Text::tr("The same program: %1.")
                .arg(listText(grade.sameAs.mid(0, mostNames)) + (grade.sameAs.size() > mostNames ? ", …" : "")));
    if (!grade.repair.isEmpty())
        sentences.append(Text::tr("One edit from right: %1").arg(grade.repair));
    return sentences.join(' ');
}

int LevelsTable::countWhere(int level, const std::function<bool(const Grade&)>& holds) const
{
    int count = 0;
    for (int student = 0; student < m_marks.students.size(); ++student)
        count += holds(m_marks.gradeOf(student, level)) ? 1 : 0;
    return count;
}

QVariant LevelsTable::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    const int level = m_levels[index.row()];
    switch (index.column()) {
    case 0: return Text::tr("%1 of %2").arg(countWhere(level, &Grade::isWin)).arg(m_marks.students.size());
    case 1: return countWhere(level, [](const Grade& grade) { return !grade.helpText().isEmpty(); });
    case 2: return countWhere(level, [](const Grade& grade) { return !grade.repair.isEmpty(); });
    default: return m_marks.commonFailureOf(level);
    }
}

QVariant LevelsTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return headingOf(m_marks, m_levels[section]);
    return QStringList{Text::tr("Won"), Text::tr("Took help"), Text::tr("One edit away"),
                       Text::tr("Most common failure")}
        .value(section);
}

} // namespace mw
