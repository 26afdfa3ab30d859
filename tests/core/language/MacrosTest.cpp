#include "core/language/Macros.h"
#include "tests/support/Support.h"

namespace mw::test {

class MacrosTest : public QObject {
    Q_OBJECT

    static QString textOf(const Program& program) { return printProgram(program).simplified(); }
    static Program library()
    {
        return botProgram("def hop { jump }\ndef dash { hop; forward }\ndef spin { turnLeft }");
    }
    static Program call(const QString& name) { return {Line::named(LineKind::Call, name)}; }

private slots:
    void aCallBringsEveryDefinitionThatItNeeds()
    {
        QCOMPARE(textOf(withMacros(call("DASH"), {}, library(), anyRules())),
                 "def dash { hop forward } def hop { jump } DASH");
    }

    void theQueuesOwnDefinitionCounts()
    {
        QCOMPARE(textOf(withMacros(call("hop"), botProgram("def hop { shoot }"), library(), anyRules())), "hop");
    }

    void withoutDefAMacroIsWrittenOut()
    {
        Properties rules = anyRules();
        rules.controls = {Control::Repeat};
        Program thrice = call("hop");
        thrice.front().count = 3;
        QCOMPARE(textOf(withMacros(call("spin") + thrice, {}, library(), rules)), "turnLeft repeat 3 { jump }");
        QVERIFY(refusalOf([&] { withMacros(call("dash"), {}, library(), rules); }).contains("calls another"));
    }

    void definingReplacesTheMacroOfThatName()
    {
        Program macros = library();
        defineMacro(macros, "Spin", call("turn"), botProgram("def turn { turnRight }"));
        QCOMPARE(definedNames(macros), QStringList({"hop", "dash", "turn", "Spin"}));
    }

    void aRefusedMacroChangesNothing()
    {
        Program macros = library();
        QVERIFY(refusalOf([&] {
                    defineMacro(macros, "forward", botProgram("jump"), {});
                }).contains("part of the language"));
        QVERIFY(refusalOf([&] { defineMacro(macros, "spin", call("nothing"), {}); }).contains("nothing"));
        QCOMPARE(macros, library());
    }

    void callersAreFoundThroughOthers()
    {
        QCOMPARE(callersOf(library() + botProgram("def dash { }\ndef race { dash }").sliced(2), "hop"),
                 QStringList({"dash", "race"}));
        QCOMPARE(callersOf(library(), "spin"), QStringList());
    }

    void onlyTheNewLinesAreRecorded()
    {
        const Program before = botProgram("forward; shoot");
        QCOMPARE(textOf(linesAdded(before, botProgram("def hop { jump }\nforward; hop; forward; shoot"), 1)),
                 "hop forward");
    }
};

const bool macrosTestAdded = addSuite<MacrosTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "MacrosTest.moc"
#endif
