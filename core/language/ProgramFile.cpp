#include "core/language/ProgramFile.h"

#include "core/base/Files.h"

namespace mw {

Program readProgramFile(const QString& path, const Properties& rules)
{
    return within(QFileInfo(path).fileName(), [&] { return readProgram(readFile(path, limits::programBytes), rules); });
}

void writeProgramFile(const QString& path, const Program& program)
{
    writeFile(path, [&](QIODevice& out) {
        const QByteArray text = printProgram(program).toUtf8();
        checkFileSize(text.size(), limits::programBytes);
        out.write(text);
    });
}

} // namespace mw
