#include "app/cli/Replacement.h"

#include "core/base/Files.h"
#include "core/language/Parser.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/bots/PythonFile.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mw::cli {

namespace {

QString headOf(const QString& path)
{
    constexpr int headBytes = 8192;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("%1: cannot be read: %2").arg(path, file.errorString()));
    return QString::fromUtf8(toUtf8(file.read(headBytes)));
}

bool beginsAsProgram(const QString& head)
{
    Program lines;
    failureOf([&] { lines = parseLines(head.left(head.lastIndexOf('\n')), true).lines; });
    return std::ranges::any_of(lines, [](const Line& line) { return line.kind == LineKind::Command; });
}

std::optional<Content> contentByHead(const QString& head)
{
    static const QRegularExpression ownFormat(R"(^\s*\{[\s\S]*?"format"\s*:\s*"mazewright-(level|pack|replay|work))",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tableHeader(
        R"(^"?(student"?.{1,2}level|student,.*,total\r\n|file"?.{1,2}reachedGoal))");
    static constexpr Names<Content, 4> ownKinds{{"level", "pack", "replay", "work"}};
    if (const auto match = ownFormat.match(head); match.hasMatch())
        return ownKinds.find(match.captured(1));
    if (tableHeader.match(head).hasMatch())
        return Content::Table;
    if (beginsAsPythonProgram(head))
        return Content::Python;
    if (beginsAsProgram(head))
        return Content::Program;
    return std::nullopt;
}

/// A level's format is named by the ending, but a program or a table may be given any name.
bool isSameKindByName(const QString& path, Content writing)
{
    if (writing == Content::Python)
        return false;
    if (writing != Content::Program && writing != Content::Table)
        return true;
    const bool holdsMaze = !failureOf([&] { importFile(path); });
    return !holdsMaze && path.endsWith(writing == Content::Program ? ".bot" : ".csv", Qt::CaseInsensitive);
}

QString contentName(std::optional<Content> content)
{
    switch (content.value_or(Content::OtherFormat)) {
    case Content::Level: return Text::tr("a level");
    case Content::Pack: return Text::tr("a pack");
    case Content::Replay: return Text::tr("a replay");
    case Content::Work: return Text::tr("a student's work");
    case Content::Program: return Text::tr("a program");
    case Content::Python: return Text::tr("a Python program");
    case Content::Table: return Text::tr("a table of results");
    case Content::OtherFormat: break;
    }
    return Text::tr("another kind of file");
}

bool holdsAnything(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile() && file.size() > 0;
}

bool haveSameMazesAndTitle(const Level& one, const Level& other)
{
    return one.title == other.title && std::ranges::equal(one.mazes, other.mazes, {}, &Maze::grid, &Maze::grid);
}

Error refusal(const QString& path, const QString& held)
{
    return Error(Text::tr("%1: it holds %2; add --force to replace it").arg(path, held));
}

} // namespace

void refuseOtherKind(const QString& path, Content writing)
{
    if (!holdsAnything(path))
        return;
    const std::optional<Content> held = contentByHead(headOf(path));
    if (held ? held != writing : !isSameKindByName(path, writing))
        throw refusal(path, contentName(held));
}

void refuseOtherLevels(const QString& path, const Pack& writing)
{
    if (!holdsAnything(path))
        return;
    Pack held;
    if (failureOf([&] { held = importFile(path).pack; }))
        throw refusal(path, Text::tr("something that cannot be read"));
    if (held.title != writing.title || !std::ranges::equal(held.levels, writing.levels, haveSameMazesAndTitle))
        throw refusal(path, Text::tr("other mazes or another title"));
}

} // namespace mw::cli
