#include "core/teaching/Marks.h"

#include "core/formats/Csv.h"

namespace mw {

namespace {

QString truthText(bool truth)
{
    return truth ? "true" : "false";
}

Failure::Kind failureKindOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Fell: return Failure::Kind::Fell;
    case Outcome::Endless: return Failure::Kind::Endless;
    case Outcome::Error: return Failure::Kind::Error;
    default: return Failure::Kind::StoppedShort;
    }
}

} // namespace

QString Grade::helpText() const
{
    if (effort && effort->hasHelp())
        return effort->helpText();
    return assisted ? Text::tr("assisted") : QString();
}

QList<Stumble> Grade::stumbles() const
{
    if (effort && !effort->stumbles.isEmpty())
        return effort->stumbles;
    if (!run || isWin())
        return {};
    return {stumbleOf(failureKindOf(run->outcome), run->maze, run->bot.position)};
}

QList<int> Marks::levelsInHand() const
{
    QList<bool> isBegun(levels.size());
    for (const Grade& grade : grades)
        isBegun[grade.level] = isBegun[grade.level] || !grade.isMissing || (grade.effort && grade.effort->attempts > 0);
    const bool isAnyBegun = isBegun.contains(true);
    QList<int> inHand;
    for (const Chapter& chapter : chaptersOf(levels)) {
        if (isAnyBegun && !isBegun.sliced(chapter.first, chapter.end - chapter.first).contains(true))
            continue;
        for (int level = chapter.first; level < chapter.end; ++level)
            inHand.append(level);
    }
    return inHand;
}

int Marks::totalOf(int student) const
{
    int total = 0;
    for (int level = 0; level < levels.size(); ++level)
        total += gradeOf(student, level).stars;
    return total;
}

QString Marks::commonFailureOf(int level) const
{
    QHash<QString, int> counts;
    QString commonest;
    for (int student = 0; student < students.size(); ++student) {
        for (const Stumble& stumble : gradeOf(student, level).stumbles()) {
            const QString text = stumble.text(levels[level]);
            const int count = ++counts[text];
            if (count > counts.value(commonest))
                commonest = text;
        }
    }
    return commonest.isEmpty() ? QString() : Text::tr("%1 (%n student(s))", nullptr, counts[commonest]).arg(commonest);
}

QByteArray Marks::toCsv() const
{
    QList<QStringList> rows{{"student", "level", "outcome", "commands", "blocks", "withinLimit", "par", "stars",
                             "message", "assisted", "help", "attempts", "sameAs", "oneEditAway"}};
    for (const Grade& grade : grades) {
        const Level& level = levels[grade.level];
        const auto ifRun = [&](const QString& text) { return grade.run ? text : QString(); };
        rows.append({grade.student, level.name, grade.outcome(),
                     ifRun(QString::number(grade.run ? grade.run->commands : 0)), ifRun(QString::number(grade.blocks)),
                     ifRun(truthText(grade.blocks <= level.maxBlocks.value_or(grade.blocks))),
                     grade.par ? QString::number(*grade.par) : QString(), QString::number(grade.stars), grade.message,
                     grade.effort && grade.isWin() ? truthText(grade.assisted) : QString(), grade.helpText(),
                     grade.effort ? QString::number(grade.effort->attempts) : QString(), grade.sameAs.join(", "),
                     grade.repair});
    }
    return writeCsv(rows);
}

QByteArray Marks::toMarkbook() const
{
    QList<QStringList> rows{QStringList{"student"}};
    for (const Level& level : levels)
        rows.back().append(level.name);
    rows.back().append("total");
    for (int student = 0; student < students.size(); ++student) {
        QStringList& row = rows.emplaceBack(QStringList{students[student]});
        for (int level = 0; level < levels.size(); ++level)
            row.append(QString::number(gradeOf(student, level).stars));
        row.append(QString::number(totalOf(student)));
    }
    return writeCsv(rows);
}

} // namespace mw
