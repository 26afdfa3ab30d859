#include "ui/widgets/program/BlockWords.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace mw {
namespace {

QString iconOf(const Line& line)
{
    if (line.kind == LineKind::Command)
        return commandNames(line.command);
    return line.kind == LineKind::Call ? "call" : controlNames(line.control().value_or(Control::If));
}

BlockElement elementOf(const Expression& term, const QList<const Expression*>& terms)
{
    const Part part{Part::Term, static_cast<int>(terms.indexOf(&term))};
    const auto operand = [&](int index) { return elementOf(term.operands[index], terms); };
    switch (term.kind) {
    case Expression::Kind::Number:
    case Expression::Kind::Variable: return {Piece::Field, term.text(), part};
    case Expression::Kind::Sensor:
        return {Piece::Slot, {}, part, {{Piece::Icon, term.text()}, {Piece::Word, wordsOf(term.condition)}}};
    case Expression::Kind::Brackets: return operand(0);
    default: break;
    }
    const BlockElement symbol{Piece::Word, wordsOf(term.kind)};
    if (term.operands.size() == 1)
        return {Piece::Slot, {}, part, {symbol, operand(0)}};
    return {Piece::Slot, {}, part, {operand(0), symbol, operand(1)}};
}

/// %1 stands for its name, %2 for its expressions and %3 for its count.
QString patternOf(const Line& line)
{
    QString times;
    if (line.count > 0)
        times = line.count == 1 ? Text::tr(" %3 time") : Text::tr(" %3 times");
    switch (line.kind) {
    case LineKind::Command: return wordsOf(line.command) + times;
    case LineKind::Call: return "%1 %2" + times;
    case LineKind::Assign: return Text::tr("set %1 to %2");
    case LineKind::Repeat:
        if (line.count == 1)
            return Text::tr("repeat %3 time");
        return line.count > 0 ? Text::tr("repeat %3 times") : Text::tr("repeat %2 times");
    case LineKind::Forever: return Text::tr("forever");
    case LineKind::While: return Text::tr("while %2");
    case LineKind::If: return Text::tr("if %2");
    case LineKind::Def: return Text::tr("define %1 %2");
    case LineKind::ElseIf: return Text::tr("else if %2");
    case LineKind::Else: return Text::tr("else");
    default: return {};
    }
}

QString wordsOfStatement(const Program& lines)
{
    const Line& line = lines.front();
    switch (line.kind) {
    case LineKind::Command: return wordsOf(line.command);
    case LineKind::Call: return line.name();
    case LineKind::Assign:
        return (line.expressions().front().operands.empty() ? Text::tr("set %1") : Text::tr("add 1 to %1"))
            .arg(line.name());
    case LineKind::Repeat: return Text::tr("repeat");
    case LineKind::Forever: return Text::tr("forever");
    case LineKind::While: return Text::tr("while");
    case LineKind::If: return lines.size() > 2 ? Text::tr("if … else") : Text::tr("if");
    default: return Text::tr("define");
    }
}

} // namespace

std::vector<BlockElement> elementsOf(const Line& line)
{
    static const QRegularExpression stretch("%[1-3]|[^%]+");
    std::vector<BlockElement> elements;
    if (!line.closes() && line.kind != LineKind::Comment)
        elements.push_back({Piece::Icon, iconOf(line)});
    const QList<const Expression*> terms = termsOf(line);
    const QString pattern = patternOf(line);
    for (const QRegularExpressionMatch& match : stretch.globalMatch(pattern)) {
        const QString text = match.captured().trimmed();
        if (text == "%1") {
            elements.push_back({Piece::Field, line.name(), Part{Part::Name}});
        } else if (text == "%2") {
            for (const Expression& expression : line.expressions())
                elements.push_back(elementOf(expression, terms));
        } else if (text == "%3") {
            elements.push_back({Piece::Field, QString::number(line.count), Part{Part::Count}});
        } else if (!text.isEmpty()) {
            elements.push_back({Piece::Word, text});
        }
    }
    if (!line.comment().isEmpty())
        elements.push_back({Piece::Comment, line.comment()});
    if (line.opens())
        elements.push_back({Piece::Handle, {}, Part{Part::Shape}});
    return elements;
}

QString plainWords(const std::vector<BlockElement>& elements)
{
    QStringList words;
    for (const BlockElement& element : elements) {
        const auto joinsTwo = [](const BlockElement& inner) { return inner.inner.size() == 3; };
        if (element.look == Piece::Slot && joinsTwo(element) && elements.size() <= 3 &&
            elements.front().look != Piece::Icon)
            words.append('(' + plainWords(element.inner) + ')');
        else if (element.look == Piece::Slot)
            words.append(plainWords(element.inner));
        else if (element.look != Piece::Icon && element.look != Piece::Handle)
            words.append(element.text);
    }
    return words.join(' ');
}

OfferLabel labelOf(const Offer& offer)
{
    if (!offer.term)
        return {iconOf(offer.lines.front()), wordsOfStatement(offer.lines), blockColour(offer.lines.front())};
    const Expression& term = *offer.term;
    const QColor colour = slotColour(term.isTruth());
    if (term.kind == Expression::Kind::Sensor)
        return {term.text(), wordsOf(term.condition), colour};
    if (term.kind == Expression::Kind::Variable)
        return {"variables", term.name, colour};
    if (!offer.wraps)
        return {"variables", Text::tr("compare"), colour};
    return {{}, (term.operands.size() == 2 ? "… " : "") + wordsOf(term.kind) + " …", colour};
}

// White text has a contrast of at least 4.5 on each of these.
QColor blockColour(const Line& line)
{
    switch (line.kind) {
    case LineKind::Command:
        if (chalkCommands.has(line.command))
            return 0xB0367F;
        return rowOf(line.command).kind == CommandRow::Kind::Action ? 0x5A55D2 : 0x2368C8;
    case LineKind::Call:
    case LineKind::Def: return 0x8244C4;
    case LineKind::Assign: return slotColour(false);
    case LineKind::Repeat:
    case LineKind::Forever:
    case LineKind::While: return 0x1B8046;
    case LineKind::Comment: return 0x5E6780;
    default: return 0xA66300;
    }
}

QColor slotColour(bool holdsTruth)
{
    return holdsTruth ? 0x0C7186 : 0xC2402C;
}

} // namespace mw
