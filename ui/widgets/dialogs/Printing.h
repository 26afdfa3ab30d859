#pragma once

#include "ui/drawing/sheets/Worksheet.h"

class QPrinter;

namespace mw {

/// Prints the pages that were chosen in the print dialog, which QPrinter only reports.
void printChosenPages(const Worksheet& sheet, QPrinter& printer);

/// Shows the pages, to be printed from there. Tells whether any were.
bool previewAndPrint(QWidget* parent, const Worksheet& sheet);

} // namespace mw
