#include "ui/drawing/sheets/Book.h"
#include "app/cli/Subcommands.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/formats/LevelFile.h"
#include "core/generate/BookPlan.h"
#include "ui/drawing/Paper.h"

namespace mw::cli {
namespace {

bool isMixed(const Invocation& call, const QString& option)
{
    return call.has(option) && call.text(option).compare(u"mixed", Qt::CaseInsensitive) == 0;
}

QList<ShapeKind> shapesOf(const Invocation& call)
{
    QList<ShapeKind> shapes;
    const QStringList names = isMixed(call, "shape") ? shapeNames.all()
                              : call.has("shape")    ? call.text("shape").split(',')
                                                     : QStringList{"square"};
    for (const QString& name : names) {
        const std::optional<ShapeKind> shape = shapeNames.find(name.trimmed());
        if (!shape)
            throw Error("--shape: " + unknownName(Text::tr("shape"), name.trimmed(), shapeNames.all() << "mixed"));
        shapes.append(*shape);
    }
    return shapes;
}

BookPlan planOf(Invocation& call, const QPageSize& paper)
{
    BookPlan plan{.count = call.number("count", 1, limits::levelsInPack, 1),
                  .shapes = shapesOf(call),
                  .mixesOutlines = isMixed(call, "outline")};
    const ShapeKind counted = plan.shapes.size() == 1 ? plan.shapes.front() : ShapeKind::Square;
    plan.recipe = recipeOf(call, {counted, !plan.mixesOutlines});
    plan.lastRooms = plan.recipe.rooms;
    const bool hasOwnSize = call.has("size") || plan.recipe.puzzle || plan.recipe.contest != Contest::None;
    if (!hasOwnSize && plan.recipe.stencil)
        plan.lastRooms = plan.recipe.rooms * 1.5;
    else if (!hasOwnSize)
        std::tie(plan.recipe.rooms, plan.lastRooms) = usualBookRooms(plan.shapes, Book::mazeAreaOn(paper));
    if (call.has("to-size"))
        plan.lastRooms = roomsOf(call, "to-size", counted);
    if (!hasOwnSize)
        plan.recipe.rooms = plan.recipe.rooms.boundedTo(plan.lastRooms);
    return plan;
}

Exit makeBook(Invocation& call)
{
    static constexpr Names<bool, 2> answerCounts{{"4", "6"}};
    const QString path = call.text("o");
    const bool isPack = path.endsWith(".mwpack", Qt::CaseInsensitive);
    if (!isPack && !path.endsWith(".pdf", Qt::CaseInsensitive))
        throw Error(Text::tr("%1: a book's name must end in .pdf, or in .mwpack to edit its mazes").arg(path));
    const QStringList files = call.arguments(call.has("count") ? 0 : 1);
    if (!call.has("count"))
        call.refuseOptions(namesOf(recipeOptions()) << "to-size",
                           Text::tr("it is for new mazes, which --count asks for"));
    if (files.isEmpty())
        call.refuseOptions({"from", "to", "wall", "threshold", "crop", "grid", "level"}, Text::tr("no file is read"));
    if (call.has("no-answers"))
        call.refuseOptions({"answers-per-page"}, Text::tr("there are no answers"));
    BookOptions options{.look = lookOf(call)};
    options.paper = options.look.page.isValid() ? options.look.page : localPaper();
    options.answersOnPage = call.has("no-answers") ? 0 : call.choice("answers-per-page", answerCounts, false) ? 6 : 4;
    const std::optional<BookPlan> plan = call.has("count") ? std::optional(planOf(call, options.paper)) : std::nullopt;
    call.checkOutput(path, isPack ? Content::Pack : Content::OtherFormat);

    auto [levels, notes] = call.readLevels(files);
    Pack pack;
    if (files.size() == 1 && files.front().endsWith(".mwpack", Qt::CaseInsensitive))
        pack = call.import(files.front()).pack;
    options.title = call.has("title") ? call.text("title") : pack.title;
    options.author = call.has("author") ? call.text("author") : pack.author;
    for (Level& level : plan ? generateBook(*plan, consoleTask()) : QList<Level>()) {
        call.allowance().addTo(level);
        levels.append(level);
    }
    const auto count = static_cast<int>(levels.size());
    QJsonObject result{{"levels", count}};
    if (isPack) {
        writeFile(path, writePack(packOf(levels, options.title, options.author)));
    } else {
        const Book book(levels, options, consoleTask());
        book.writePdf(path, consoleTask());
        result["pages"] = book.pageCount();
    }
    const QString seed = plan ? QString::number(plan->recipe.seed) : QString();
    if (plan)
        result["seed"] = seed;
    const QString text = Text::tr("%n maze(s)", nullptr, count);
    call.report({.file = path, .notes = notes}, result, plan ? Text::tr("%1, from seed %2").arg(text, seed) : text);
    return Exit::Yes;
}

} // namespace

Subcommand bookCommand()
{
    const QList<QCommandLineOption> own{
        {{"o", "output"}, Text::tr("The PDF to write, or a .mwpack of the book's mazes."), "FILE"},
        {"to-size", Text::tr("The size of the last maze. --size is that of the first."), "WxH"},
        {"title", Text::tr("For the title page."), "TEXT"},
        {"author", Text::tr("For the title page."), "TEXT"},
        {"no-answers", Text::tr("Leave out the answer pages.")},
        {"answers-per-page", Text::tr("4 (default) or 6."), "N"},
        forceOption()};
    return {"book",
            "[LEVEL_OR_PACK...] -o FILE.pdf",
            Text::tr("Make a maze book. --shape also takes several names or mixed, and --outline takes mixed."),
            "--count 40 --shape mixed --outline mixed --paper 6x9 -o book.pdf",
            levelOptions(own + lookOptions() + recipeOptions()),
            makeBook,
            true};
}

} // namespace mw::cli
