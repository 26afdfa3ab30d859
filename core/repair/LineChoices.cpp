#include "core/repair/LineChoices.h"

#include "core/base/Limits.h"
#include "core/language/Variables.h"

namespace mw {

namespace {

using TermKind = Expression::Kind;

Expression negated(const Expression& test)
{
    return test.kind == TermKind::Not ? test.operands.front() : Expression::of(TermKind::Not, {test});
}

Expression offByOne(TermKind sign, const Expression& number)
{
    return Expression::of(sign, {number, Expression::ofNumber(1)});
}

bool isSimple(const Line& line)
{
    return line.kind == LineKind::Command || line.kind == LineKind::Call;
}

} // namespace

LineChoices::LineChoices(const Level& level, const Program& program) : m_rules(level)
{
    constexpr int leastCount = 9;
    constexpr int mostCount = 300;
    for (const Maze& maze : level.mazes.first(level.playedMazes()))
        m_largestCount = std::max({m_largestCount, maze.grid.width(), maze.grid.height()});
    m_largestCount = std::clamp(m_largestCount, leastCount, mostCount);
    const Variables variables(program);
    for (const Variables::Variable& variable : variables.all())
        m_variables.append(variable.name);
    m_variables.removeDuplicates();
    for (const Condition condition : membersOf(level.conditions, conditionNames))
        m_tests.insert(m_tests.end(), {Expression::ofSensor(condition), negated(Expression::ofSensor(condition))});
    for (const QString& name : std::as_const(m_variables))
        m_tests.push_back(Expression::of(TermKind::Greater, {Expression::ofVariable(name), Expression::ofNumber(0)}));
    addStatements(program);
    addOpeners();
}

void LineChoices::addStatements(const Program& program)
{
    auto& [plain, bold, odd] = m_statements;
    plain = programOf(membersOf(m_rules.commands, commandNames));
    for (const Line& line : program) {
        if (line.kind == LineKind::Def && line.expressions().empty())
            plain.append(Line::named(LineKind::Call, line.name()));
    }
    for (int count = 2; count <= m_largestCount && m_rules.controls.has(Control::Repeat); ++count) {
        for (Line line : std::as_const(plain)) {
            line.count = count;
            odd.append(line);
        }
    }

    Expressions arguments;
    for (const QString& name : std::as_const(m_variables)) {
        const Expression variable = Expression::ofVariable(name);
        const Expression more = offByOne(TermKind::Plus, variable);
        const Expression less = offByOne(TermKind::Minus, variable);
        arguments.insert(arguments.end(), {variable, less, more});
        for (const Expression& value : {more, less, Expression::ofNumber(0), Expression::ofNumber(1)})
            bold.append(Line::named(LineKind::Assign, name, {value}));
    }
    for (int number = 1; number <= m_largestCount; ++number)
        arguments.push_back(Expression::ofNumber(number));
    for (const Line& line : program) {
        if (line.kind != LineKind::Def || line.expressions().size() != 1)
            continue;
        for (const Expression& argument : arguments)
            bold.append(Line::named(LineKind::Call, line.name(), {argument}));
    }
}

void LineChoices::addOpeners()
{
    if (m_rules.controls.has(Control::Repeat)) {
        for (int count = 2; count <= m_largestCount; ++count)
            m_openers.append({.kind = LineKind::Repeat, .count = count});
        for (const QString& name : std::as_const(m_variables))
            m_openers.append(Line::repeating(Expression::ofVariable(name)));
    }
    if (m_rules.controls.has(Control::Forever))
        m_openers.append({.kind = LineKind::Forever});
    for (const LineKind kind : {LineKind::If, LineKind::While}) {
        if (!m_rules.controls.has(kind == LineKind::If ? Control::If : Control::While))
            continue;
        for (const Expression& test : m_tests)
            m_openers.append(Line::testing(kind, test));
    }
}

QList<int> LineChoices::numbersAround(int number, int lowest) const
{
    QList<int> numbers;
    for (int distance = 1; distance <= m_largestCount; ++distance) {
        if (number + distance <= limits::repeatCount)
            numbers.append(number + distance);
        if (number - distance >= lowest)
            numbers.append(number - distance);
    }
    for (int small = lowest; small < number - m_largestCount && small <= m_largestCount; ++small)
        numbers.append(small);
    return numbers;
}

/// Of the term as a whole.
LineChoices::Expressions LineChoices::replacementsOf(const Expression& term, Oddness oddness) const
{
    Expressions others;
    const bool isValue = term.kind == TermKind::Number || term.kind == TermKind::Variable;
    if (oddness == Oddness::Plain) {
        if (term.isTruth())
            others.push_back(negated(term));
        if (term.kind == TermKind::Sensor) {
            for (const Condition condition : membersOf(m_rules.conditions, conditionNames))
                others.push_back(Expression::ofSensor(condition));
        }
        for (const int number : term.kind == TermKind::Number ? numbersAround(term.number, 0) : QList<int>())
            others.push_back(Expression::ofNumber(number));
        for (const QString& name : isValue ? m_variables : QStringList())
            others.push_back(Expression::ofVariable(name));
        for (const TermKind kind : term.operands.size() == 2 ? infixOperators() : QList<TermKind>()) {
            if (rowOf(kind).takesTruths == rowOf(term.kind).takesTruths && rowOf(kind).givesTruth == term.isTruth())
                others.push_back(Expression::of(kind, term.operands));
        }
    } else if (oddness == Oddness::Bold) {
        std::ranges::copy_if(term.operands, std::back_inserter(others),
                             [&](const Expression& operand) { return operand.isTruth() == term.isTruth(); });
        if (term.kind == TermKind::Variable)
            others.insert(others.end(), {offByOne(TermKind::Plus, term), offByOne(TermKind::Minus, term)});
    } else if (term.isTruth() && m_rules.controls.has(Control::Logic)) {
        for (const Expression& test : m_tests)
            others.insert(others.end(),
                          {Expression::of(TermKind::And, {term, test}), Expression::of(TermKind::Or, {term, test})});
    }
    std::erase(others, term);
    return others;
}

/// With the term, or any one term within it, replaced.
LineChoices::Expressions LineChoices::variantsOf(const Expression& term, Oddness oddness) const
{
    Expressions variants = replacementsOf(term, oddness);
    for (std::size_t index = 0; index < term.operands.size(); ++index) {
        for (Expression& operand : variantsOf(term.operands[index], oddness)) {
            if (term.kind == TermKind::Not && operand.kind == TermKind::Not)
                continue;
            Expression& variant = variants.emplace_back(term);
            variant.operands[index] = std::move(operand);
        }
    }
    return variants;
}

/// The same line with another command, procedure, variable or kind of test.
Program LineChoices::renamings(const Line& line) const
{
    Program variants;
    if (isSimple(line) && line.expressions().empty()) {
        variants = statements(Oddness::Plain);
        for (Line& variant : variants)
            variant.count = line.count;
    }
    for (const QString& name : line.kind == LineKind::Assign ? m_variables : QStringList())
        variants.append(line.withName(name));
    if (line.kind == LineKind::If && m_rules.controls.has(Control::While))
        variants.append(Line::testing(LineKind::While, line.expressions().front()));
    if (line.kind == LineKind::While && m_rules.controls.has(Control::If))
        variants.append(Line::testing(LineKind::If, line.expressions().front()));
    return variants;
}

Program LineChoices::variantsOf(const Line& line, Oddness oddness, bool mustStayIf) const
{
    Program variants;
    if (line.kind == LineKind::Def)
        return variants;
    if (oddness == Oddness::Plain && !mustStayIf)
        variants = renamings(line);
    for (const int count : oddness == Oddness::Plain && line.count > 0 ? numbersAround(line.count, 1) : QList<int>()) {
        Line& variant = variants.emplaceBack(line);
        variant.count = count == 1 && isSimple(line) ? 0 : count;
    }
    for (std::size_t index = 0; index < line.expressions().size(); ++index) {
        for (const Expression& variant : variantsOf(line.expressions()[index].withoutBrackets(), oddness)) {
            Expressions expressions = line.expressions();
            expressions[index] = variant;
            variants.append(line.kind == LineKind::Repeat ? Line::repeating(variant)
                                                          : line.withExpressions(expressions));
        }
    }

    // The rest put a wholly new line in its place.
    if (!line.isStructure() && (oddness != Oddness::Plain || !line.expressions().empty()))
        variants += statements(oddness);
    if (!line.isStructure() && oddness == Oddness::Bold && line.count > 0)
        variants += statements(Oddness::Plain);
    if (line.opens() && oddness == Oddness::Bold && !mustStayIf)
        variants += m_openers;
    if (line.opens() && oddness == Oddness::Bold && mustStayIf) {
        for (const Expression& test : m_tests)
            variants.append(Line::testing(line.kind == LineKind::If ? LineKind::If : LineKind::ElseIf, test));
    }
    variants.removeAll(line);
    if (const QString comment = line.comment(); !comment.isEmpty()) {
        for (Line& variant : variants)
            variant.setComment(comment);
    }
    return variants;
}

} // namespace mw
