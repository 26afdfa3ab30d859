#include "tests/support/Shapes.h"
#include "ui/drawing/CellCanvas.h"
#include "ui/drawing/Stencils.h"
#include "ui/drawing/paths/Gaps.h"
#include "ui/drawing/paths/PainterPlotter.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace mw::test {

class PlotTest : public QObject {
    Q_OBJECT

    static constexpr int pixels = 24;
    static constexpr QPointF margin{2, 2};

    static QImage blankFor(const Grid& grid)
    {
        QImage image((grid.extent() * pixels + QSizeF(4, 4) * pixels).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        return image;
    }

    static QByteArray exported(const Level& level, const QString& ending, const PictureOptions& options)
    {
        Export(level, scratch("plot." + ending), options).write();
        return readFile(scratch("plot." + ending));
    }

    static QImage drawnFrom(const QByteArray& svg, const Grid& grid)
    {
        QImage image = blankFor(grid);
        QPainter painter(&image);
        QSvgRenderer renderer(svg);
        const QRectF box = renderer.viewBoxF().translated(margin);
        renderer.render(&painter, QRectF(box.topLeft() * pixels, box.size() * pixels));
        return image;
    }

    static bool isDarkAt(const QImage& image, QPointF place)
    {
        return qGray(image.pixel(((place + margin) * pixels - QPointF(0.5, 0.5)).toPoint())) < 170;
    }

    /// The first side that is drawn otherwise than the maze has it; empty where there is none.
    static QString wrongSideIn(const QImage& image, const Grid& grid, const QList<Gap>& gaps)
    {
        for (const auto& [cell, side] : sidesIn(grid)) {
            const bool isOutline = grid.isInside(cell) != grid.isInside(grid.shape().neighbour(cell, side));
            const QPointF middle = grid.shape().middleOfSide(cell, side);
            const bool isGap = std::ranges::any_of(gaps, [&](const Gap& gap) {
                return QLineF(grid.shape().middleOfSide(gap.cell, gap.side), middle).length() < 0.01;
            });
            if (isDarkAt(image, middle) != (!isGap && (isOutline || grid.thinWall(cell, side))))
                return positionText(cell) + ' ' + directionNames(side);
        }
        return {};
    }

private slots:
    void everyWallIsDrawnAndNothingElse()
    {
        Random random(8);
        for (int round = 0; round < 48; ++round) {
            Recipe recipe = randomRecipe(shapeNames.values()[round % 4], random);
            if (round % 3 == 0) {
                recipe.rooms += QSize(6, 4);
                recipe.stencil = builtInOutline(random.pick(outlineNames()));
            }
            const Level level = *generate(recipe);
            const Grid& grid = level.grid();
            const QList<Gap> gaps = gapsOf(level.mazes.front());
            QCOMPARE(wrongSideIn(drawnFrom(exported(level, "svg", {.plain = true}), grid), grid, gaps), "");

            QImage painted = blankFor(grid);
            QPainter painter(&painted);
            painter.scale(pixels, pixels);
            painter.translate(margin);
            PainterPlotter plotter(painter);
            plotMaze(plotter, level.mazes.front(), {.look = Look::ink(), .isPlain = true});
            QCOMPARE(wrongSideIn(painted, grid, gaps), "");

            Grid bare = grid;
            bare.replace(Tile::Start, Tile::Floor);
            bare.replace(Tile::Goal, Tile::Floor);
            CellCanvas canvas;
            const CellCanvas::View view{painted.size(), (margin * pixels).toPoint(), pixels};
            canvas.render(bare, {view.size, {7, -30}, 5}, Look::ink(), allTiles);
            QImage shown;
            do
                shown = canvas.render(bare, view, Look::ink(), allTiles);
            while (!canvas.isFinished());
            QCOMPARE(wrongSideIn(shown, grid, {}), "");
        }
    }

    void cutLinesAreClosedAndEncloseTheWalls()
    {
        Random random(9);
        for (const ShapeKind shape : shapeNames.values()) {
            const Level level = *generate(randomRecipe(shape, random));
            QByteArray svg = exported(level, "svg", {.cutLines = true, .thickness = 0.2});
            const QString paths = QRegularExpression(" d=\"([^\"]*)").match(svg).captured(1);
            QCOMPARE(paths.count('z'), paths.count('m', Qt::CaseInsensitive));
            svg.replace("fill=\"none\"", R"(fill="black" fill-rule="evenodd")");
            QCOMPARE(wrongSideIn(drawnFrom(svg, level.grid()), level.grid(), gapsOf(level.mazes.front())), "");
        }
        QVERIFY(refusalOf([] { exported(levelOf("SHG"), "svg", {.cutLines = true}); }).contains("cannot be cut"));
    }

    void outsideTheOutlineIsPaper()
    {
        const Level heart = *generate({.rooms = {20, 20}, .stencil = builtInOutline("heart")});
        for (const PictureOptions& options : {PictureOptions(), {.lineArt = true}, {.plain = true}}) {
            QVERIFY(!isDarkAt(drawnFrom(exported(heart, "svg", options), heart.grid()), {1.5, 18.5}));
            const QImage picture = QImage::fromData(exported(heart, "png", options));
            QCOMPARE(picture.pixelColor(picture.width() / 12, picture.height() * 11 / 12), Qt::white);
        }
        QVERIFY(!Export(heart, scratch("heart.txt")).losses().join(' ').contains("paper"));
    }

    void wordsAreFilledFromLeftToRight()
    {
        const Stencil stencil = textStencil("HI");
        const Grid grid =
            generate({.rooms = roomsCovering(ShapeKind::Square, stencil.extent), .stencil = stencil})->grid();
        QCOMPARE(grid.positions(Tile::Start), QList{QPoint(0, 0)});
        QCOMPARE(grid.positions(Tile::Goal), QList{grid.rect().bottomRight()});
        QCOMPARE(grid.tile({grid.width() / 3, 1}), Tile::Paper);
        QVERIFY(refusalOf([] { textStencil(QString::fromUcs4(U"A\U0010FFF0")); }).startsWith("no installed font"));
    }

    void anImportedMazeKeepsItsGaps()
    {
        const Level found = importContent("+--+--+--+\n      |  |\n+--+  +  +\n|        |\n+--+--+  +\n").level();
        const Level saved = importContent(writeLevel(found)).level();
        const QImage image = drawnFrom(exported(saved, "svg", {.plain = true}), saved.grid());
        QVERIFY(!isDarkAt(image, {0, 0.5}) && isDarkAt(image, {0.5, 0}));
        QVERIFY(!isDarkAt(image, {2.5, 2}) && isDarkAt(image, {3, 1.5}));
    }

    void aPlainPictureReadsBackAsItsMaze()
    {
        for (const WallStyle style : styleNames.values()) {
            const Level level = *generate({.rooms = {11, 8}, .style = style});
            Grid expected = level.grid();
            for (const Gap& gap : gapsOf(level.mazes.front())) {
                expected.setTile(gap.end, Tile::Floor);
                expected.setTile(gap.cell, level.grid().tile(gap.end));
            }
            QCOMPARE(importContent(exported(level, "svg", {.plain = true})).level().grid(), expected);
        }
    }

    void anSvgHasNamedGroupsLongPathsAndItsSize()
    {
        Level level = *generate({.rooms = {40, 20}});
        level.title = "<b>&";
        const QByteArray svg = exported(
            level, "svg", {.solution = true, .plain = true, .millimetres = 200.625, .wallColour = Qt::darkBlue});
        QVERIFY(QSvgRenderer(svg).elementExists("walls") && QSvgRenderer(svg).elementExists("solution"));
        QVERIFY(svg.contains("width=\"202.5mm\"") && svg.contains("stroke=\"#000080\"") &&
                svg.contains("&lt;b&gt;&amp;"));
        const QString walls = QRegularExpression("id=\"walls\">\n[^\n]* d=\"([^\"]*)").match(svg).captured(1);
        QVERIFY(walls.count('m') > 0 && walls.count('m') < level.grid().cellCount() / 4);
    }

    void aPdfIsOnRealPaper()
    {
        const Level level = *generate({.rooms = {10, 12}});
        QVERIFY(exported(level, "pdf", {.page = QPageSize(QPageSize::Letter)})
                    .contains("/MediaBox [0 0 612.000000 792.000000]"));
        QVERIFY(refusalOf([&] {
                    exported(level, "pdf", {.millimetres = 400, .page = QPageSize(QPageSize::A5)});
                }).contains("does not fit"));
    }
};

const bool plotTestAdded = addSuite<PlotTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PlotTest.moc"
#endif
