#include "app/cli/Subcommands.h"
#include "core/base/Limits.h"
#include "ui/drawing/Paper.h"

namespace mw::cli {
namespace {

QColor colourOf(const Invocation& call, const QString& option)
{
    if (!call.has(option))
        return {};
    const QColor colour = QColor::fromString(call.text(option));
    if (!colour.isValid() || colour.alpha() != 255)
        throw Error(
            Text::tr("--%1 must be a colour such as navy or #204080, not %2").arg(option, quoted(call.text(option))));
    return colour;
}

} // namespace

QStringList namesOf(const QList<QCommandLineOption>& options)
{
    QStringList names;
    for (const QCommandLineOption& option : options)
        names.append(option.names().front());
    return names;
}

QList<QCommandLineOption> lookOptions()
{
    return {{"plain", Text::tr("Draw only the walls, with a gap at each end on the outline.")},
            {"line-art", Text::tr("Draw in black and white.")},
            {"thickness", Text::tr("Of a thin wall, as a share of a cell, from 1 to 60 (default: 12.5)."), "PERCENT"},
            {"corners", Text::tr("round or square."), "NAME"},
            {"wall-colour", Text::tr("Such as navy or #204080."), "COLOUR"},
            {"solution-colour", Text::tr("The colour of the solution."), "COLOUR"},
            {"paper", Text::tr("Of a PDF: a3, a4, a5, letter, or inches such as 6x9 (default: by LC_PAPER)."), "NAME"}};
}

QList<QCommandLineOption> pictureOptions()
{
    return lookOptions() + QList<QCommandLineOption>{
                               {"background", Text::tr("The colour of the paper."), "COLOUR"},
                               {"solution", Text::tr("Draw the solution.")},
                               {"arrows", Text::tr("With --plain, show where to go in and out.")},
                               {"mm", Text::tr("Millimetres along the maze's longer side."), "N"},
                               {"cut-lines", Text::tr("In SVG, give the walls as closed outlines, for a cutter.")}};
}

PictureOptions lookOf(const Invocation& call)
{
    static constexpr Names<bool, 2> cornerNames{{"square", "round"}};
    PictureOptions options{.lineArt = call.has("line-art"), .plain = call.has("plain")};
    if (call.has("thickness"))
        options.thickness = call.fraction("thickness", 1, 60) / 100;
    if (call.has("corners"))
        options.corners =
            call.choice("corners", cornerNames, false) ? MazeStyle::Corners::Round : MazeStyle::Corners::Square;
    options.wallColour = colourOf(call, "wall-colour");
    options.solutionColour = colourOf(call, "solution-colour");
    if (call.has("paper"))
        options.page = paperNamed(call.text("paper"));
    return options;
}

PictureOptions pictureOptionsOf(const Invocation& call, const QString& ending)
{
    if (!heeds(ending, Format::Option::Picture))
        call.refuseOptions(namesOf(pictureOptions()), Text::tr("the output is no picture"));
    if (ending != "pdf")
        call.refuseOptions({"paper"}, Text::tr("the output is no PDF"));
    if (ending != "svg")
        call.refuseOptions({"cut-lines"}, Text::tr("the output is no SVG"));
    if (call.has("cut-lines"))
        call.refuseOptions({"solution", "arrows", "background", "corners"},
                           Text::tr("a cutter gets only the edges of the walls"));
    if (!call.has("plain"))
        call.refuseOptions({"arrows"}, Text::tr("it goes with --plain"));

    PictureOptions options = lookOf(call);
    options.solution = call.has("solution");
    options.arrows = call.has("arrows");
    options.cutLines = call.has("cut-lines");
    options.paperColour = colourOf(call, "background");
    if (call.has("mm"))
        options.millimetres = call.fraction("mm", 5, limits::pictureMillimetres);
    return options;
}

} // namespace mw::cli
