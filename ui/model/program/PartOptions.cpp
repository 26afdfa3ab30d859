#include "ui/model/program/PartOptions.h"

#include "core/base/Limits.h"
#include "core/language/Renaming.h"
#include "ui/model/program/Offers.h"

namespace mw {
namespace {

using Choice = PartOptions::Choice;

class OptionsBuilder {
public:
    OptionsBuilder(ProgramEditor& editor, int row, Part part)
        : m_editor(&editor), m_program(editor.queue()), m_line(m_program[row]), m_row(row), m_part(part),
          m_offers(editor.offersAt(row)), m_rules(editor.player().game().level())
    {
    }

    PartOptions build()
    {
        if (const std::optional<Expression> value = valueOf(m_line, m_part))
            addValueOptions(*value);
        else if (m_part.kind == Part::Shape)
            addShapeOptions();
        else if (m_line.kind == LineKind::Def)
            m_part.kind == Part::Name ? addDefNames() : addParameterOptions();
        else
            m_line.kind == LineKind::Call ? addOtherCalls() : addVariableNames();
        return std::move(m_options);
    }

private:
    void add(const QString& title, const Choice& choice, bool isUnderMore = false)
    {
        auto group = std::ranges::find_if(m_options.groups, [&](const PartOptions::Group& known) {
            return known.title == title && known.isUnderMore == isUnderMore;
        });
        (group != m_options.groups.end() ? *group
                                         : m_options.groups.emplaceBack(PartOptions::Group{title, {}, isUnderMore}))
            .choices.append(choice);
    }

    std::function<void()> putting(Part part, const Expression& value) const
    {
        return [editor = m_editor, row = m_row, part, value] { editor->setValue(row, part, value); };
    }

    std::function<void()> splicing(const Splice& splice) const
    {
        return [editor = m_editor, splice] { editor->change(splice); };
    }

    std::function<void()> replacing(const Line& line) const { return splicing({m_row, 1, {line}}); }

    /// `change(program)` gives the new program.
    template <class Change>
    auto rewriting(const Change& change) const
    {
        return [editor = m_editor, change](const auto&... more) {
            editor->change(spliceBetween(editor->queue(), change(editor->queue(), more...)));
        };
    }

    void addValueOptions(const Expression& value)
    {
        const bool isInfix = value.operands.size() == 2;
        if (isInfix)
            addOtherOperators(value);
        if (!isInfix && !value.isTruth())
            addKeypad(value);
        for (const Offer& offer : m_offers.terms()) {
            if (offer.suits(m_line, m_part) && (offer.wraps || value.operands.empty() || value.isTruth()))
                addTerm(offer, value);
        }
        addRemovals(value);
    }

    void addKeypad(const Expression& value)
    {
        m_options.text = value.kind == Expression::Kind::Variable ? QString() : value.text();
        m_options.takesNegatives = m_part.kind == Part::Term && m_line.kind != LineKind::Repeat;
        const bool isPlainCount = m_part.kind == Part::Count &&
                                  (m_line.kind != LineKind::Repeat || !m_rules.controls.has(Control::Variables));
        m_options.setNumber = [editor = m_editor, row = m_row, part = m_part, isPlainCount](int number) {
            if (isPlainCount && (number < 1 || number > limits::repeatCount))
                throw Error(Text::tr("Choose a number from 1 to %1.").arg(limits::repeatCount));
            editor->setValue(row, part, Expression::ofNumber(number));
        };
    }

    void addOtherOperators(const Expression& value)
    {
        const OperatorRow& own = rowOf(value.kind);
        for (const Expression::Kind kind : infixOperators()) {
            if (rowOf(kind).takesTruths == own.takesTruths && rowOf(kind).givesTruth == own.givesTruth)
                add(Text::tr("Change it to"),
                    {wordsOf(kind), putting(m_part, Expression::of(kind, value.operands)), {}, kind == value.kind});
        }
    }

    void addTerm(Offer offer, const Expression& value)
    {
        const Expression::Kind kind = offer.term->kind;
        if (!offer.wraps) {
            const bool isSensor = kind == Expression::Kind::Sensor;
            const QString words = isSensor                ? wordsOf(offer.term->condition)
                                  : offer.term->isTruth() ? Text::tr("compare numbers")
                                                          : offer.term->name;
            const QString icon = isSensor ? conditionNames(offer.term->condition) : "variables";
            return add(value.isTruth() ? Text::tr("Look for") : Text::tr("Use a variable"),
                       {words, putting(m_part, *offer.term), icon, *offer.term == value},
                       !offer.fits || !value.operands.empty());
        }
        // To a child, "not on a mark" is one condition.
        const Part whole = negationAround().value_or(m_part);
        const Expression held = *valueOf(m_line, whole);
        if (kind == Expression::Kind::Not && held.kind == kind)
            return;
        if (kind == Expression::Kind::And || kind == Expression::Kind::Or)
            offer.term->operands[1] = *m_offers.someTest(value);
        const QString words = kind == Expression::Kind::Not ? wordsOf(kind) : wordsOf(kind) + " …";
        add(value.isTruth() ? Text::tr("Add") : Text::tr("Calculate with it"),
            {words, putting(whole, offer.applyTo(held))});
    }

    std::optional<Part> negationAround() const
    {
        const std::optional<Part> parent = parentOf(m_line, m_part);
        return parent && valueOf(m_line, *parent)->kind == Expression::Kind::Not ? parent : std::nullopt;
    }

    void addRemovals(const Expression& value)
    {
        const QString title = Text::tr("Take away");
        const Part whole = negationAround().value_or(m_part);
        if (const Expression held = *valueOf(m_line, whole); held.operands.size() == 1)
            add(title, {Text::tr("the '%1'").arg(wordsOf(held.kind)), putting(whole, held.operands[0])});
        if (const std::optional<Part> parent = parentOf(m_line, whole)) {
            const Expression around = *valueOf(m_line, *parent);
            // Only brackets come between a term and its first operand.
            const QList<const Expression*> between =
                termsOf(m_line).mid(parent->term + 1, whole.term - parent->term - 1);
            const bool isFirst = std::ranges::all_of(
                between, [](const Expression* term) { return term->kind == Expression::Kind::Brackets; });
            if (around.operands.size() == 2 && around.isTruth() == value.isTruth())
                add(title, {Text::tr("this part"), putting(*parent, around.operands[isFirst ? 1 : 0])});
        }
        if (m_part.kind == Part::Count && m_line.kind != LineKind::Repeat) {
            Line once = m_line;
            once.count = 0;
            add(title, {Text::tr("the number"), replacing(once)});
        }
    }

    void addShapeOptions()
    {
        const RowRange whole = wholeStatements(m_program, {m_row, m_row + 1});
        if (m_program[whole.first].kind == LineKind::If)
            addBranches(whole);
        if (m_line.kind == LineKind::Def && m_rules.controls.has(Control::Variables)) {
            const auto widen = [row = m_row](const Program& program) {
                return withParameter(program, row, freeNames(program, {"n", "m", "k"}).front());
            };
            add(Text::tr("Add"), {Text::tr("an input"), rewriting(widen)});
        }
        const bool hasBranches = closerOf(m_program, whole.first) != whole.end - 1;
        for (Line other : hasBranches || m_line.kind == LineKind::Def ? QList<Line>() : m_offers.wrappers()) {
            if (other.kind == m_line.kind)
                continue;
            if (!other.expressions().empty() && (m_line.kind == LineKind::If || m_line.kind == LineKind::While))
                other = other.withExpressions(m_line.expressions());
            other.setComment(m_line.comment());
            const QString name = controlNames(*other.control());
            // Each keyword is also the label of its block, and is translated as that.
            add(Text::tr("Change it to"), {Text::tr(qPrintable(name)), replacing(other), name});
        }
        if (m_line.closes())
            add(Text::tr("Take away"),
                {Text::tr("this branch"), splicing({m_row, closerOf(m_program, m_row) - m_row})});
        else
            add(Text::tr("Take away"),
                {Text::tr("this block, but not what is in it"), splicing(deleteRows(m_program, {{m_row, m_row + 1}}))});
    }

    void addBranches(RowRange whole)
    {
        int last = whole.first;
        while (m_program[last].kind != LineKind::Else && m_program[last].kind != LineKind::End)
            last = closerOf(m_program, last);
        const auto adding = [editor = m_editor, last](const Line& branch) {
            return [=] { editor->insertAt(last, {branch}); };
        };
        if (m_program[last].kind == LineKind::End)
            add(Text::tr("Add"), {Text::tr("else"), adding({.kind = LineKind::Else})});
        if (const auto test = m_offers.someTest(m_program[whole.first].expressions().front()))
            add(Text::tr("Add"), {Text::tr("else if"), adding(Line::testing(LineKind::ElseIf, *test))});
    }

    void addDefNames()
    {
        m_options.text = m_line.name();
        m_options.rename = rewriting(
            [row = m_row](const Program& program, const QString& name) { return withDefRenamed(program, row, name); });
        addSuggestedNames(m_offers.newDefNames());
    }

    void addParameterOptions()
    {
        offerRenaming(m_line.expressions()[m_part.term].name);
        addSuggestedNames(m_offers.newVariableNames());
        const auto narrow = [row = m_row, index = m_part.term](const Program& program) {
            return withoutParameter(program, row, index);
        };
        add(Text::tr("Take away"), {Text::tr("this input"), rewriting(narrow)});
    }

    void addVariableNames()
    {
        offerRenaming(m_line.name());
        for (const QString& name : m_offers.variables() + m_offers.newVariableNames().mid(0, 1)) {
            if (name != m_line.name())
                add(Text::tr("Set another variable here"), {name, replacing(m_line.withName(name)), "variables"});
        }
        addSuggestedNames(m_offers.newVariableNames());
    }

    void offerRenaming(const QString& variable)
    {
        m_options.text = variable;
        m_options.rename = rewriting([row = m_row, variable](const Program& program, const QString& name) {
            return withVariableRenamed(program, row, variable, name);
        });
    }

    void addSuggestedNames(const QStringList& names)
    {
        for (const QString& name : names)
            add(Text::tr("Rename it everywhere to"), {name, [rename = m_options.rename, name] { rename(name); }});
    }

    void addOtherCalls()
    {
        for (const Offer& offer : m_offers.statements()) {
            const Line& call = offer.lines.front();
            if (call.kind != LineKind::Call)
                continue;
            std::vector<Expression> arguments = m_line.expressions();
            arguments.resize(call.expressions().size(), Expression::ofNumber(1));
            add(Text::tr("Change it to"),
                {call.name(), replacing(m_line.withName(call.name()).withExpressions(arguments)), "call"});
        }
    }

    ProgramEditor* m_editor;
    const Program& m_program;
    const Line& m_line;
    int m_row;
    Part m_part;
    Offers m_offers;
    const Properties& m_rules;
    PartOptions m_options;
};

} // namespace

PartOptions optionsFor(ProgramEditor& editor, int row, Part part)
{
    return OptionsBuilder(editor, row, part).build();
}

} // namespace mw
