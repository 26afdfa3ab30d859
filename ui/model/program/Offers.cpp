#include "ui/model/program/Offers.h"

#include "core/language/Renaming.h"
#include "core/language/Variables.h"

namespace mw {
namespace {

constexpr int mostOfAKind = 40; // More variables or defs than this can still be typed.

const Line blockEnd{.kind = LineKind::End};

} // namespace

Fit::Fit(const Level& level) : commands(level.commands)
{
    constexpr int mostCells = 1 << 20; // Looking through a larger maze would make the window wait.
    const auto has = [&](Tile tile) {
        return std::ranges::any_of(level.mazes, [tile](const Maze& maze) {
            return maze.grid.cellCount() > mostCells || maze.grid.find(tile);
        });
    };
    const bool hasMarks = level.commands.has(Command::Mark) || std::ranges::any_of(level.mazes, [](const Maze& maze) {
                              return maze.grid.chalk().count() > 0;
                          });
    commands.set(Command::Shoot, commands.has(Command::Shoot) && has(Tile::Breakable));
    commands.set(Command::Jump, commands.has(Command::Jump) && has(Tile::Pit));

    const auto add = [&](bool isOfUse, const QList<Condition>& some) {
        for (const Condition condition : some) {
            if (isOfUse && level.conditions.has(condition))
                conditions.append(condition);
        }
    };
    add(commands.has(Command::Forward), {Condition::PathAhead, Condition::PathLeft, Condition::PathRight});
    add(!commands.has(Command::Forward),
        {Condition::CanMoveRight, Condition::CanMoveDown, Condition::CanMoveLeft, Condition::CanMoveUp});
    add(has(Tile::Breakable), {Condition::BreakableAhead});
    add(has(Tile::Pit), {Condition::PitAhead});
    add(hasMarks, membersOf(chalkConditions, conditionNames));
    add(has(Tile::Goal), {Condition::AtGoal});
    add(conditions.isEmpty(), membersOf(level.conditions, conditionNames));
}

Expression Offer::applyTo(const Expression& held) const
{
    Expression result = *term;
    if (wraps)
        result.operands.front() = held;
    return result;
}

bool Offer::suits(const Line& line, Part part) const
{
    const std::optional<Expression> held = valueOf(line, part);
    const bool takesOnlyDigits = part.kind == Part::Count && line.kind != LineKind::Repeat;
    return term && held && held->isTruth() == term->isTruth() && !takesOnlyDigits;
}

Offers::Offers(const Level& level, Fit fit, const Program& program, int row) : m_rules(level), m_fit(std::move(fit))
{
    const Variables variables(program);
    m_variables = variables.namesAt(row).mid(0, mostOfAKind);
    for (const Line& line : program) {
        if (line.kind == LineKind::Def)
            m_named += {line, blockEnd};
    }
    for (const Variables::Variable& variable : variables.all()) {
        if (!variable.isParameter)
            m_named.append(program[variable.row]);
    }
}

QList<Offer> Offers::statements() const
{
    QList<Offer> offers;
    for (const Command command : commandsInButtonOrder()) {
        if (m_rules.commands.has(command))
            offers.append({.lines = {Line::of(command)}, .fits = m_fit.commands.has(command)});
    }
    for (const Line& opener : wrappers()) {
        offers.append({.lines = {opener, blockEnd}});
        if (opener.kind == LineKind::If)
            offers.append({.lines = {opener, {.kind = LineKind::Else}, blockEnd}});
    }
    return offers + definitions() + assignments();
}

QList<Line> Offers::wrappers() const
{
    QList<Line> openers;
    if (allows(Control::Repeat))
        openers.append({.kind = LineKind::Repeat, .count = 3});
    if (allows(Control::Forever))
        openers.append({.kind = LineKind::Forever});
    if (const auto test = someTest(); test && allows(Control::While))
        openers.append(Line::testing(LineKind::While, *test));
    if (const auto test = someTest(); test && allows(Control::If))
        openers.append(Line::testing(LineKind::If, *test));
    return openers;
}

QList<Offer> Offers::definitions() const
{
    if (!allows(Control::Def))
        return {};
    QList<Offer> offers{{.lines = {Line::named(LineKind::Def, newDefNames().front()), blockEnd}}};
    for (const Line& line : m_named) {
        if (line.kind == LineKind::Def && offers.size() <= mostOfAKind)
            offers.append({.lines = {callOf(line)}});
    }
    return offers;
}

QList<Offer> Offers::assignments() const
{
    if (!allows(Control::Variables))
        return {};
    QList<Offer> offers;
    const auto add = [&](const QString& name, const Expression& value) {
        offers.append({.lines = {Line::named(LineKind::Assign, name, {value})}});
    };
    const QString first = m_variables.value(0, newVariableNames().front());
    add(first, Expression::ofNumber(0));
    add(first, Expression::of(Expression::Kind::Plus, {Expression::ofVariable(first), Expression::ofNumber(1)}));
    return offers;
}

QList<Offer> Offers::terms() const
{
    using enum Expression::Kind;
    QList<Offer> offers;
    if (const auto test = someTest(); test && m_rules.controls.hasAny({Control::If, Control::While})) {
        for (const Condition condition : m_fit.conditions)
            offers.append({.term = Expression::ofSensor(condition)});
        for (const Condition condition : membersOf(m_rules.conditions, conditionNames)) {
            if (!m_fit.conditions.contains(condition))
                offers.append({.term = Expression::ofSensor(condition), .fits = false});
        }
        offers.append({.term = Expression::of(Not, {*test}), .wraps = true});
        for (const Expression::Kind kind : allows(Control::Logic) ? QList{And, Or} : QList<Expression::Kind>())
            offers.append({.term = Expression::of(kind, {*test, *someTest(*test)}), .wraps = true});
        if (allows(Control::Variables))
            offers.append({.term = someComparison()});
    }
    if (!allows(Control::Variables))
        return offers;
    for (const QString& name : m_variables)
        offers.append({.term = Expression::ofVariable(name)});
    for (const Expression::Kind kind : {Plus, Minus, Times, Divide, Remainder}) {
        const bool isSum = kind == Plus || kind == Minus;
        offers.append(
            {.term = Expression::of(kind, {{}, Expression::ofNumber(isSum ? 1 : 2)}), .wraps = true, .fits = isSum});
    }
    return offers;
}

std::optional<Expression> Offers::someTest(const Expression& beside) const
{
    for (const Condition condition : m_fit.conditions) {
        if (Expression::ofSensor(condition) != beside || m_fit.conditions.size() == 1)
            return Expression::ofSensor(condition);
    }
    return allows(Control::Variables) ? std::optional(someComparison()) : std::nullopt;
}

Expression Offers::someComparison() const
{
    const Expression left =
        m_variables.isEmpty() ? Expression::ofNumber(0) : Expression::ofVariable(m_variables.front());
    return Expression::of(Expression::Kind::Less, {left, Expression::ofNumber(3)});
}

QStringList Offers::newVariableNames() const
{
    //: Names to choose for a variable, parted by spaces. Each must be one word.
    return freeNames(m_named, Text::tr("steps count turns size total").split(' '));
}

QStringList Offers::newDefNames() const
{
    //: Names to choose for a def, parted by spaces. Each must be one word.
    return freeNames(m_named, Text::tr("walk explore turnAround goBack hop zigzag").split(' '));
}

Line Offers::callOf(const Line& def)
{
    return Line::named(LineKind::Call, def.name(), std::vector(def.expressions().size(), Expression::ofNumber(1)));
}

} // namespace mw
