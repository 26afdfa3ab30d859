#include "app/cli/Console.h"
#include "app/cli/Subcommands.h"
#include "core/language/Parser.h"
#include "ui/model/bots/PythonFile.h"

namespace mw::cli {
namespace {

Exit writePython(Invocation& call)
{
    const QString source = call.arguments(1, 1).front();
    const QString path = call.output(Content::Python);
    writePythonFile(path, readProgramArgument(source, anyRules()).lines);
    print(Text::tr("Wrote %1, with the module mazewright.py beside it.").arg(path));
    return Exit::Yes;
}

} // namespace

Subcommand pythonCommand()
{
    return {"python",
            "PROGRAM -o FILE.py",
            Text::tr("Write a program as Python, to run with the subcommand bot."),
            "route.bot -o route.py",
            {{{"o", "output"}, Text::tr("The Python file."), "FILE"}, forceOption()},
            writePython};
}

} // namespace mw::cli
