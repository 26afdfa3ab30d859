#include "core/generate/BookPlan.h"
#include "tests/support/Desk.h"
#include "ui/drawing/Paper.h"
#include "ui/drawing/sheets/Book.h"

#include <QLineEdit>
#include <QPainter>
#include <QScopeGuard>
#include <QSpinBox>

namespace mw::test {

class MakingABookTest : public QObject {
    Q_OBJECT

    static int pagesIn(const QString& path) { return static_cast<int>(readFile(path).count("/Type /Page\n")); }

    static QRect inkOn(const Book& book, int page, QRect within)
    {
        QImage image(book.pageSize().toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        book.paintPage(painter, page);
        QRect ink;
        forEachCell(within & image.rect(),
                    [&](QPoint pixel) { ink |= image.pixelColor(pixel) == Qt::white ? QRect() : cellRect(pixel); });
        return ink;
    }

private slots:
    void eachMazeIsCentredAndFillsItsPageWithinMirroredMargins()
    {
        const auto shapes = shapeNames.values();
        const BookPlan plan{.recipe = {.rooms = {8, 12}},
                            .lastRooms = {16, 24},
                            .count = 10,
                            .shapes = {shapes.begin(), shapes.end()},
                            .mixesOutlines = true};
        const Book book(generateBook(plan), {.paper = paperNamed("6x9"), .answersOnPage = 6});
        QCOMPARE(book.pageCount(), 1 + 10 + 2);
        QCOMPARE(book.printedArea(3).left(), 432 - book.printedArea(4).right());
        QVERIFY(book.printedArea(3).left() >= 0.375 * 72);
        for (int page = 1; page <= book.pageCount(); ++page) {
            const QRect area = book.printedArea(page).toRect();
            QVERIFY(grown(area, 2).contains(inkOn(book, page, {0, 0, 432, 648})));
            const QRect body = area.adjusted(0, 36, 0, -22);
            const QRect maze = inkOn(book, page, body);
            if (page < 2 || page > 11)
                continue;
            QVERIFY((maze.center() - body.center()).manhattanLength() < 16);
            QVERIFY(maze.width() > body.width() * 0.9 || maze.height() > body.height() * 0.9);
        }
    }

    void aThickBookHasAWiderGutter()
    {
        const BookOptions options{.paper = paperNamed("a5"), .answersOnPage = 0};
        const Level level = levelOf("S.G");
        const qreal thin = Book(QList<Level>(149, level), options).printedArea(1).left();
        const qreal thick = Book(QList<Level>(150, level), options).printedArea(1).left();
        QVERIFY(thick > thin && thick >= 0.5 * 72);
    }

    void theUsualPaperFollowsLcPaper()
    {
        const QByteArray all = qgetenv("LC_ALL");
        const auto restore = qScopeGuard([&] {
            qputenv("LC_ALL", all);
            qunsetenv("LC_PAPER");
        });
        qunsetenv("LC_ALL");
        qputenv("LC_PAPER", "en_US.UTF-8");
        QCOMPARE(localPaper().id(), QPageSize::Letter);
        qputenv("LC_PAPER", "de_DE.UTF-8");
        QCOMPARE(localPaper().id(), QPageSize::A4);
    }

    void aBookGoesFromTheCommandLineToAPackAndBack()
    {
        const QString pdf = scratch("book.pdf");
        const QString pack = scratch("book.mwpack");
        QCOMPARE(runCliLine("book --count 9 --shape hex,circle --size 6x8 --to-size 12x16 --seed 1 -o " + pack).code,
                 0);
        QCOMPARE(runCliLine("check " + pack).code, 0);
        QCOMPARE(runCliLine("book --json --paper 6x9 " + pack + " -o " + pdf).json()["pages"], 1 + 9 + 3);
        QCOMPARE(pagesIn(pdf), 13);
        QVERIFY(readFile(pdf).contains("/MediaBox [0 0 432.000000 648.000000]") &&
                readFile(pdf).contains("/FontFile2"));
        QCOMPARE(runCliLine("book --no-answers " + pack + " -o " + pdf).code, 0);
        QCOMPARE(pagesIn(pdf), 10);

        const CliResult shut = runCliLine("book " + scratch("shut.mwlevel", writeLevel(levelOf("S#G"))) + " -o " + pdf);
        QVERIFY(shut.code == 2 && shut.error.contains("no way through maze 1"));
        QCOMPARE(pagesIn(pdf), 10);
        QVERIFY(runCliLine("book --count 1 --paper 1x1 -o " + pdf).error.contains("such as 6x9"));
    }

    void theWindowSavesABookAndRemembersItsSettings()
    {
        Desk desk;
        desk.inspect = [](QDialog& dialog) {
            if (dialog.windowTitle() != "Make a Maze Book")
                return;
            dialog.findChild<QLineEdit*>()->setText("Rainy <Days>");
            dialog.findChild<QSpinBox*>()->setValue(5);
        };
        desk.answer({"Edit as a Pack"});
        desk.choose("file.book");
        QCOMPARE(desk.document().pack().title, "Rainy <Days>");
        QCOMPARE(desk.document().pack().levels.size(), 5);
        const Pack first = desk.document().pack();

        desk.inspect = [](QDialog&) {};
        desk.answer({"Save as PDF…", scratch("rainy.pdf"), "Edit as a Pack"});
        desk.choose("file.book");
        QCOMPARE(pagesIn(scratch("rainy.pdf")), 1 + 5 + 2);
        QCOMPARE(desk.document().pack(), first);
    }
};

const bool makingABookTestAdded = addSuite<MakingABookTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "MakingABookTest.moc"
#endif
