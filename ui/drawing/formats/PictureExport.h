#pragma once

#include "core/level/Level.h"
#include "core/level/Waypoint.h"
#include "ui/drawing/formats/Formats.h"

#include <QImage>

namespace mw {

/// The picture carries its level; see CarriedLevel.h.
QImage renderPicture(const Level& level, const PictureOptions& options, const Waypoints& route);
void writePng(QIODevice& out, const ExportRequest& request, const Task& task);
void writeSvg(QIODevice& out, const ExportRequest& request, const Task& task);
void writePdf(QIODevice& out, const ExportRequest& request, const Task& task);

} // namespace mw
