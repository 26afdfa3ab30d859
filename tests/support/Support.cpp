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

Program randomCalculation(Random& random, int statements)
{
    const QStringList variables{"a", "B", "b", "n", "range"};
    const std::function<QString(int)> number = [&](int depth) -> QString {
        if (depth == 0 || random.chance(30))
            return random.chance(50) ? random.pick(variables) : QString::number(random.between(-2, 5));
        const QString left = number(depth - 1);
        const QString joined = left + random.pick(QStringList{"+", "+", " - ", "*", "/", "%"});
        return QString(random.chance(30) ? "(%1)" : "%1").arg(joined + number(depth - 1));
    };
    const std::function<QString(int)> truth = [&](int depth) -> QString {
        QString text = random.chance(25) ? "not " : "";
        if (depth > 0 && random.chance(50)) {
            const QString left = truth(depth - 1);
            const QString joined = left + random.pick(QStringList{" and ", " or "});
            const QString whole = joined + truth(depth - 1);
            return text + (random.chance(40) ? '(' + whole + ')' : whole);
        }
        if (random.chance(60))
            return text + random.pick(conditionNames.all());
        text += number(1);
        text += random.pick(QStringList{"==", "!=", "<", "<=", ">", ">="});
        return text + number(1);
    };
    const std::function<QString(int)> block = [&](int size) {
        QString text;
        for (; size > 0; --size) {
            const int kind = random.below(14);
            const int inner = kind < 4 ? random.below(size) : 0;
            const QString value = number(2);
            const QString test = truth(2);
            const QStringList openers{"repeat " + value, "while " + test, "if " + test,
                                      "if onMark { n = 1 } else if " + test};
            if (kind < 4)
                text += openers[kind] + '{' + block(inner) + '}';
            else if (kind < 7)
                text += random.pick(variables) + '=' + value;
            else
                text += kind == 7 ? "walk(" + value + ",a)" : random.pick(commandNames.all());
            text += '\n';
            size -= inner;
        }
        return text;
    };
    const QString main = block(statements);
    return botProgram("def walk(n, a) { if n > 0 and n < 5 { a = a + 1; walk(n - 1, n)\n" + block(2) + "} }\n" + main +
                      "a = 1; b = 2; n = 3; range = 4");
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
    process.setTextModeEnabled(true);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace mw::test
