#include "core/formats/Bitmap.h"
#include "core/formats/Json.h"
#include "core/formats/Losses.h"
#include "core/formats/OwnFiles.h"
#include "core/language/Parser.h"
#include "core/protocol/BotRun.h"
#include "ui/drawing/formats/TiledMap.h"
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
    static const Level level = importBytes("S.%.O.r\n.*#.R.G\n").level();
    return level;
}

void fuzzMaze(const QByteArray& bytes)
{
    const Level level = importBytes(bytes).level();
    if (level.grid().cellCount() < 10'000)
        require(
            !failureOf([&] { require(importBytes(exportLevel(level, "mwlevel")).level().grid() == level.grid()); }));
}

void fuzzPicture(const QByteArray& bytes)
{
    const int width = bytes.isEmpty() ? 1 : static_cast<std::uint8_t>(bytes[0]) % 64 + 1;
    QStringList notes;
    if (bytes.size() >= width)
        markEnds(readBitmap({reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                             {width, static_cast<int>(bytes.size()) / width},
                             width},
                            {}, notes),
                 {}, notes);
}

void fuzzTiledMap(const QByteArray& bytes)
{
    readTiledMap(bytes);
}

void fuzzProgram(const QByteArray& bytes)
{
    const Program program = readProgram(bytes, anyRules());
    require(!failureOf([&] { require(parseProgram(printProgram(program), anyRules()) == program); }));
    World world(playground());
    Machine(program).runTo(world, 5000);
}

void fuzzReplay(const QByteArray& bytes)
{
    PlaySession session;
    playRecording(session, readRecording(parseJsonObject(bytes)));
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
            {"command", fuzzCommand}, {"protocol", fuzzProtocol}, {"tiled", fuzzTiledMap}}
            .value(qgetenv("MAZEWRIGHT_FUZZ_TARGET"));
    require(target != nullptr);
    failureOf([&] { target(QByteArray(data, static_cast<qsizetype>(size))); });
    return 0;
}
