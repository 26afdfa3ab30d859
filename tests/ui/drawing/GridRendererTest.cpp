#include "ui/drawing/GridRenderer.h"
#include "tests/support/Support.h"

namespace mw::test {

class GridRendererTest : public QObject {
    Q_OBJECT

private slots:
    void anOverviewThatThreadsShareIsTheSameAsOneMadeStripByStrip()
    {
        Random random(4);
        Grid grid({1001, 999});
        forEachCell(grid.rect(),
                    [&](QPoint cell) { grid.setTile(cell, random.chance(40) ? Tile::Wall : Tile::Floor); });
        const Scale scale{1, 2};
        const QRect whole(QPoint(), scale.of(grid.size()));
        GridRenderer atOnce(Look::ink());
        GridRenderer inStrips(Look::ink());
        for (int y = 0; y < whole.height(); ++y)
            inStrips.render(grid, scale, {0, y, whole.width(), 1});
        QCOMPARE(atOnce.render(grid, scale, whole), inStrips.render(grid, scale, whole));
    }
};

const bool gridRendererTestAdded = addSuite<GridRendererTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "GridRendererTest.moc"
#endif
