#include "core/formats/Ends.h"
#include "core/formats/Json.h"
#include "core/formats/LevelFile.h"
#include "core/formats/picture/Bitmap.h"
#include "core/language/Parser.h"
#include "core/language/Python.h"
#include "core/language/Remarks.h"
#include "core/protocol/BotRun.h"
#include "core/teaching/WorkFile.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/bots/CommandLine.h"
#include "ui/model/play/PlaySession.h"

namespace {

using namespace mw;

void require(bool holds)
{
    if (!holds)
        std::abort();
}

const Level& playground()
{
    static const Level level = importContent("S.%.O.r\n.*#.R.G\n").level();
    return level;
}

void fuzzMaze(const QByteArray& bytes)
{
    const Level level = importContent(bytes).level();
    if (level.grid().cellCount() < 10'000)
        require(!failureOf([&] { require(importContent(writeLevel(level)).level().grid() == level.grid()); }));
}

void fuzzPicture(const QByteArray& bytes)
{
    const int width = bytes.isEmpty() ? 1 : static_cast<std::uint8_t>(bytes[0]) % 64 + 1;
    QStringList notes;
    Tracing tracing;
    if (bytes.size() >= width)
        markEnds(readBitmap({reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                             {width, static_cast<int>(bytes.size()) / width},
                             width},
                            {}, notes, tracing),
                 {}, notes);
}

void fuzzProgram(const QByteArray& bytes)
{
    const Program program = readProgram(bytes, anyRules());
    require(!failureOf([&] { require(parseProgram(printProgram(program), anyRules()) == program); }));
    require(findRemarks(program).size() == static_cast<std::size_t>(program.size()));
    require(!toPython(program).isEmpty());
    World world(playground());
    Machine(program).runTo(world, 5000);
}

void fuzzReplay(const QByteArray& bytes)
{
    PlaySession session;
    playRecording(session, readRecording(parseJsonObject(bytes)));
}

void fuzzWork(const QByteArray& bytes)
{
    const QByteArray written = writeWork(readWork(bytes));
    require(!failureOf([&] { require(writeWork(readWork(written)) == written); }));
}

void fuzzCommand(const QByteArray& bytes)
{
    const QStringList arguments = splitCommand(QString::fromUtf8(bytes));
    QString quoted;
    for (const QString& argument : arguments)
        quoted += quoteArgument(argument) + ' ';
    require(splitCommand(quoted) == arguments);
}

void fuzzProtocol(const QByteArray& bytes)
{
    BotRun run(Recording{.level = playground(), .botRequests = QByteArrayList{bytes}});
    run.seek(run.length() / 2);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const auto target =
        QHash<QByteArray, void (*)(const QByteArray&)>{
            {"maze", fuzzMaze},       {"picture", fuzzPicture},   {"program", fuzzProgram}, {"replay", fuzzReplay},
            {"command", fuzzCommand}, {"protocol", fuzzProtocol}, {"work", fuzzWork}}
            .value(qgetenv("MAZEWRIGHT_FUZZ_TARGET"));
    require(target != nullptr);
    failureOf([&] { target(QByteArray(data, static_cast<qsizetype>(size))); });
    return 0;
}
