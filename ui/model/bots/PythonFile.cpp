#include "ui/model/bots/PythonFile.h"

#include "core/base/Files.h"
#include "core/language/Faults.h"
#include "core/language/Parser.h"
#include "core/language/Python.h"

#include <QFile>
#include <QFileInfo>
#include <QIODevice>

namespace mw {

void writePythonFile(const QString& path, const Program& program)
{
    const QString moduleName = "mazewright.py";
    const QByteArray module = readFile(":/python/" + moduleName);
    const QString modulePath = QFileInfo(path).dir().filePath(moduleName);
    if (QFileInfo(path).fileName().compare(moduleName, Qt::CaseInsensitive) == 0)
        throw Error(Text::tr("%1 is the name of the module that the program needs; choose another").arg(moduleName));
    const QByteArray firstLine = module.left(module.indexOf('\n'));
    if (QFile::exists(modulePath) &&
        !parseFile(modulePath, [&](const QByteArray& held) { return toUtf8(held).startsWith(firstLine); }))
        throw Error(Text::tr("%1 is not Mazewright's own module, so it was not replaced; choose another folder")
                        .arg(QDir::toNativeSeparators(modulePath)));
    refuseFault(findFault(program, anyRules()));
    requirePythonNesting(program);

    writeFile(path, [&](QIODevice& out) {
        for (const PythonLine& line : toPython(program))
            out.write(line.text.toUtf8() + '\n');
    });
    writeFile(modulePath, module);
}

bool beginsAsPythonProgram(const QString& head)
{
    return head.startsWith(toPython({}).front().text);
}

} // namespace mw
