#include "ui/widgets/dialogs/Printing.h"

#include "ui/widgets/common/Prompts.h"

#include <QPaintEngine>
#include <QPrintEngine>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QWidget>

namespace mw {

namespace {

/// Qt's dialog hands a list of pages such as "1,3" to CUPS as well, and they must not be picked twice.
bool serverPicksPages(const QPrinter& printer)
{
    const auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    return printer.outputFormat() == QPrinter::NativeFormat &&
           printer.printEngine()->property(cupsOptions).toStringList().contains("page-ranges");
}

} // namespace

void printChosenPages(const Worksheet& sheet, QPrinter& printer)
{
    QList<int> pages = sheet.pageNumbers(serverPicksPages(printer) ? QPageRanges() : printer.pageRanges());
    if (pages.isEmpty())
        throw Error(Text::tr("Nothing was printed: the sheets have only %n page(s).", nullptr,
                             static_cast<int>(sheet.pageNumbers().size())));

    if (printer.outputFormat() != QPrinter::PdfFormat)
        return sheet.print(printer, pages);
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    sheet.writePdf(printer.outputFileName(), printer.pageLayout(), pages);
}

bool previewAndPrint(QWidget* parent, const Worksheet& sheet)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageLayout(sheet.pageLayout());
    QPrintPreviewDialog preview(&printer, parent);
    preview.resize(parent->size() * 0.9);
    bool printed = false;
    QObject::connect(&preview, &QPrintPreviewDialog::paintRequested, &preview, [&](QPrinter* device) {
        const bool isPreview = device->paintEngine()->type() == QPaintEngine::Picture;
        if (isPreview)
            attempt(&preview, [&] { sheet.print(*device, sheet.pageNumbers()); });
        else
            printed = attempt(&preview, [&] { printChosenPages(sheet, *device); });
    });
    preview.exec();
    return printed;
}

} // namespace mw
