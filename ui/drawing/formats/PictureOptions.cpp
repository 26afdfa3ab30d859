#include "ui/drawing/formats/PictureOptions.h"

namespace mw {

MazeStyle PictureOptions::style() const
{
    const bool isPlain = plain || cutLines;
    Look look = lineArt || isPlain ? Look::ink() : Look::light();
    if (isPlain && !lineArt)
        look.route = 0xE0301E;
    if (wallColour.isValid()) {
        look.wall = wallColour;
        look.wallFace = wallColour;
        look.thinWall = wallColour;
    }
    if (paperColour.isValid())
        look.paper = paperColour;
    if (solutionColour.isValid())
        look.route = solutionColour;
    return {
        .look = look, .isPlain = isPlain, .hasArrows = arrows && !cutLines, .thickness = thickness, .corners = corners};
}

} // namespace mw
