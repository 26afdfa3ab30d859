#include "tests/support/Support.h"

#include "core/solver/Understanding.h"
#include "tests/support/Sandbox.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

namespace mw::test {

QMap<QString, SuiteMaker>& suites()
{
    static QMap<QString, SuiteMaker> all;
    return all;
}

Level levelOf(const QString& rows)
{
    QStringList notes;
    Level level = readLevel({{"format", levelFormat},
                             {"version", 1},
                             {"facing", "right"},
                             {"tiles", QJsonArray::fromStringList(rows.split(' '))}},
                            notes);
    level.commands = firstRules.commands;
    return level;
}

Program botProgram(const QString& text)
{
    return parseProgram(text, anyRules());
}

Level randomLevel(Random& random, int largestSide)
{
    Level level(Grid({random.between(2, largestSide), random.between(2, largestSide)}), random.pick(directions));
    Grid& grid = level.grid();
    const int clutter = random.between(10, 55);
    forEachCell(grid.rect(), [&](QPoint cell) {
        if (random.chance(clutter))
            grid.setTile(
                cell, static_cast<Tile>(tileCharacters().find(random.pick(std::string_view("###%%%OOO**CGrbpRBP")))));
        if (random.chance(12))
            grid.setThinWall(cell, random.pick(directions), true);
    });
    const int start = random.below(grid.cellCount());
    grid.setTile(grid.positionOf(start), Tile::Start);
    grid.setTile(grid.positionOf((start + 1 + random.below(grid.cellCount() - 1)) % grid.cellCount()),
                 random.chance(80) ? Tile::Goal : Tile::Gem);
    for (const Command command : membersOf(firstRules.commands, commandNames))
        level.commands.set(command, random.chance(70));
    if (random.chance(40))
        level.ammo = random.below(3);
    return level;
}

Level randomPuzzle(Random& random, int largestSide)
{
    Level level = randomLevel(random, largestSide);
    Grid& grid = level.grid();
    const auto isFree = [&](QPoint cell) {
        return !EnumSet<Tile>{Tile::Start, Tile::Goal, Tile::Gem}.has(grid.tile(cell));
    };
    const std::string_view tiles = random.pick(std::array<std::string_view, 7>{
        "^>v<", "~~~~O", "...$$$_&==O", "...$_==", "!!++-", "~~~.$$", "^>v<~~~~.$$_&=!+-"});
    forEachCell(grid.rect(), [&](QPoint cell) {
        if (isFree(cell) && random.chance(35))
            grid.setTile(cell, static_cast<Tile>(tileCharacters().find(random.pick(tiles))));
    });
    for (const QPoint spare : grid.positions(Tile::Crate).mid(3) + grid.positions(Tile::CrateOnPlate).mid(1))
        grid.setTile(spare, Tile::Floor);
    for (const Tile portal : portalTiles) {
        const QPoint one = grid.positionOf(random.below(grid.cellCount()));
        const QPoint other = grid.positionOf(random.below(grid.cellCount()));
        if (random.chance(15) && one != other && isFree(one) && isFree(other) && !isPortal(grid.tile(one)) &&
            !isPortal(grid.tile(other))) {
            grid.setTile(one, portal);
            grid.setTile(other, portal);
        }
    }
    return level;
}

Program randomProgram(Random& random, int statements)
{
    const std::function<QString(int)> block = [&](int size) {
        QString text;
        for (; size > 0; --size) {
            const QString test = QString(random.chance(30) ? "not " : "") + random.pick(conditionNames.all());
            const int inner = random.below(size);
            const int kind = random.below(12);
            if (kind > 4)
                text += (kind == 5 ? QString("helper") : random.pick(commandNames.all())) +
                        (random.chance(20) ? " 3" : "") + (random.chance(10) ? " # why\n" : ";");
            else
                text += QStringList{"repeat 4", "forever", "while " + test, "if " + test,
                                    "if " + test + "{ jump } else"}[kind] +
                        '{' + block(inner) + "}\n";
            size -= kind > 4 ? 0 : inner;
        }
        return text;
    };
    return botProgram("def helper { turnLeft; forward }\n" + block(statements));
}

QString refusalOf(const std::function<void()>& work)
{
    return failureOf(work).value_or("(accepted)");
}

QString scratch(const QString& name, const std::optional<QByteArray>& content)
{
    QString path = sandboxFolder() + '/' + name;
    makeFolder(QFileInfo(path).path());
    if (content)
        writeFile(path, *content);
    return path;
}

QString samplesFolder()
{
    const QString folder = qEnvironmentVariable("MAZEWRIGHT_SAMPLES", MAZEWRIGHT_SOURCE "/../shared/samples");
    return QFile::exists(folder + "/expected.tsv") ? folder + '/' : QString();
}

QString fixture(const QString& name)
{
    return MAZEWRIGHT_SOURCE "/tests/fixtures/" + name;
}

CliResult runCliLine(const QString& arguments)
{
    return runCli(arguments.split(' '));
}

QJsonObject CliResult::json(int line) const
{
    return QJsonDocument::fromJson(out.section('\n', line, line).toUtf8()).object();
}

CliResult runCli(const QStringList& arguments, const QByteArray& input)
{
    return runProcess(MAZEWRIGHT_BIN "/mazewright-cli", arguments, input);
}

CliResult runProcess(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.setWorkingDirectory(scratch({}));
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(300'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace mw::test
