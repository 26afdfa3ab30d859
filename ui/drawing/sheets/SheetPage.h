#pragma once

#include "ui/drawing/sheets/Worksheet.h"

class QPainter;

namespace mw {

/// Lays out one page of a worksheet, in points.
void drawSheetPage(QPainter& painter, QSizeF page, const QList<Worksheet::Exercise>& exercises,
                   const SheetOptions& options, bool answers, int pageNumber);

} // namespace mw
