#include "ui/drawing/sheets/Worksheet.h"
#include "app/cli/Subcommands.h"
#include "core/generate/Series.h"
#include "ui/drawing/Paper.h"

namespace mw::cli {
namespace {

Exit printSheets(Invocation& call)
{
    static constexpr Names<bool, 2> papers{{"a4", "letter"}};
    const QString path = call.text("o");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw Error(Text::tr("%1: a worksheet's name must end in .pdf").arg(path));
    const bool generates = call.has("count") || call.has("difficulty") || call.has("tiles") || call.has("algorithm");
    const SheetOptions options{call.has("title") ? call.text("title") : QString(),
                               call.choice("paper", papers, localPaper().id() == QPageSize::Letter) ? QPageSize::Letter
                                                                                                    : QPageSize::A4,
                               call.number("per-page", 1, 6, 1), call.has("answers")};
    const QStringList files = call.arguments(generates ? 0 : 1);
    if (!generates)
        call.refuseOptions(namesOf(recipeOptions()), Text::tr("it is for new mazes, which --count asks for"));
    if (files.isEmpty())
        call.refuseOptions({"from", "to", "wall", "threshold", "crop", "grid", "level"}, Text::tr("no file is read"));
    const std::optional<Recipe> recipe = generates ? std::optional(recipeOf(call)) : std::nullopt;
    call.checkOutput(path, Content::OtherFormat);

    auto [levels, notes] = call.readLevels(files);
    if (recipe) {
        const Allowance allowance = call.allowance();
        for (Level& level : generateSet(*recipe, call.number("count", 1, 1000, 1), consoleTask())) {
            allowance.addTo(level);
            levels.append(level);
        }
    }
    Worksheet(levels, options, consoleTask()).writePdf(path);
    call.report({.file = path, .notes = notes}, {{"levels", levels.size()}},
                Text::tr("%n level(s)", nullptr, static_cast<int>(levels.size())));
    return Exit::Yes;
}

} // namespace

Subcommand worksheetCommand()
{
    const QList<QCommandLineOption> own{{{"o", "output"}, Text::tr("The PDF to write."), "FILE"},
                                        {"answers", Text::tr("Add answer pages.")},
                                        {"per-page", Text::tr("Mazes on a page, from 1 to 6."), "N"},
                                        {"paper", Text::tr("a4 or letter (default: by your locale)."), "NAME"},
                                        {"title", Text::tr("The heading of each page."), "TEXT"},
                                        forceOption()};
    return {"worksheet",
            "[LEVEL_OR_PACK...] -o FILE.pdf",
            Text::tr("Make printable sheets of levels, or of new mazes."),
            "--count 30 --difficulty medium --answers -o class.pdf",
            levelOptions(own + recipeOptions()),
            printSheets,
            true};
}

} // namespace mw::cli
