#include "ui/widgets/dialogs/Printing.h"
#include "core/generate/Generator.h"
#include "tests/support/Desk.h"
#include "tests/support/Support.h"
#include "ui/drawing/sheets/SheetPage.h"
#include "ui/drawing/sheets/Worksheet.h"

#include <QBuffer>
#include <QComboBox>
#include <QPainter>
#include <QPrinter>
#include <QSpinBox>
#include <QSvgGenerator>

namespace mw::test {

class PrintingTest : public QObject {
    Q_OBJECT

    static int pagesIn(const QString& path) { return static_cast<int>(readFile(path).count("/Type /Page\n")); }

private slots:
    void onlyTheChosenPagesArePrinted()
    {
        const Worksheet sheet(campaign().levels.first(3), {.answers = true});
        QPrinter printer;
        printer.setOutputFileName(scratch("printed.pdf"));
        printChosenPages(sheet, printer);
        QCOMPARE(pagesIn(scratch("printed.pdf")), 6);
        printer.setFromTo(1, 3);
        printChosenPages(sheet, printer);
        QCOMPARE(pagesIn(scratch("printed.pdf")), 3);
        printer.setFromTo(7, 9);
        QVERIFY(refusalOf([&] { printChosenPages(sheet, printer); }).contains("only 6 pages"));
    }

    void aSheetOffersRoomForTheWholeProgramOrNone()
    {
        for (const int side : {4, 60}) {
            const Worksheet sheet({*generate({.rooms = {side, side}})}, {});
            QBuffer svg;
            QSvgGenerator page;
            page.setOutputDevice(&svg);
            QPainter painter(&page);
            drawSheetPage(painter, {515, 765}, sheet.exercises(), {}, false, 1);
            painter.end();
            const bool hasLastLine =
                svg.data().contains('>' + QByteArray::number(sheet.exercises().front().lines) + "</text>");
            QCOMPARE(hasLastLine, side == 4);
            QCOMPARE(svg.data().contains("too long to write here"), side == 60);
        }
    }

    void closingThePreviewKeepsTheChoicesAndTheSeed()
    {
        Desk desk;
        QList<int> seeds;
        desk.inspect = [&](QDialog& dialog) {
            if (dialog.windowTitle() != "Print Worksheets")
                return;
            dialog.findChild<QComboBox*>()->setCurrentText("New plain mazes");
            dialog.findChildren<QSpinBox*>()[0]->setValue(2);
            seeds.append(dialog.findChildren<QSpinBox*>()[1]->value());
        };
        desk.answer({"Preview and Print…"});
        desk.choose("file.print");
        QCOMPARE(desk.questions, QStringList({"Print Worksheets", "Print Preview", "Print Worksheets"}));
        desk.choose("file.print");
        QCOMPARE(seeds, QList<int>(3, seeds.front()));
    }
};

const bool printingTestAdded = addSuite<PrintingTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PrintingTest.moc"
#endif
