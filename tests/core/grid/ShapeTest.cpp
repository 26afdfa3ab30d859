#include "tests/support/Shapes.h"
#include "ui/drawing/CellArt.h"

namespace mw::test {

class ShapeTest : public QObject {
    Q_OBJECT

    static qreal angleBetween(qreal one, qreal other) { return std::remainder(other - one, 360); }

private slots:
    void neighboursAndGeometryAgree()
    {
        for (const ShapeKind kind : shapeNames.values()) {
            const Grid grid(kind, {7, 16});
            const Shape& shape = grid.shape();
            for (const auto& [cell, side] : sidesIn(grid)) {
                const QPoint next = shape.neighbour(cell, side);
                const Direction back = shape.back(cell, side);
                const QPointF toSide = shape.middleOfSide(cell, side) - shape.centre(cell);
                QCOMPARE(shape.cellAt(shape.centre(cell)), cell);
                QCOMPARE(shape.nearestSide(shape.centre(cell) + toSide * 0.9), side);
                QCOMPARE(shape.cellAt(shape.centre(cell) + toSide * 1.1), next);
                QCOMPARE(shape.nextSide(cell, shape.nextSide(cell, side, 1), -1), side);
                QCOMPARE(shape.neighbour(next, back), cell);
                QCOMPARE(shape.wallSlot(next, back).owner, shape.wallSlot(cell, side).owner);
                QCOMPARE(shape.wallSlot(next, back).number, shape.wallSlot(cell, side).number);
                QVERIFY(QLineF(shape.edge(cell, side).p1(), shape.edge(next, back).p2()).length() < 1e-9);
            }
        }
    }

    void pickingFindsTheCellThatIsDrawnThere()
    {
        Random random(19);
        for (const ShapeKind kind : shapeNames.values()) {
            const Grid grid(kind, {9, 30});
            for (int round = 0; round < 3000; ++round) {
                const QPointF place(grid.extent().width() * (random.below(9973) + 0.31) / 9973,
                                    grid.extent().height() * (random.below(9973) + 0.57) / 9973);
                const QPoint cell = grid.shape().cellAt(place);
                if (!grid.contains(cell))
                    continue;
                // An arc is drawn as short lines, so the place is taken a little way in.
                const QPointF further = place * 0.98 + grid.shape().centre(cell) * 0.02;
                QVERIFY(polygonOf(grid.shape(), cell).containsPoint(further, Qt::OddEvenFill));
                const QRectF area(place - QPointF(random.below(5), random.below(5)),
                                  place + QPointF(random.below(5), 0.01));
                int found = 0;
                forEachCellNear(grid, area, [&](QPoint near) { found += near == cell ? 1 : 0; });
                QCOMPARE(found, 1);
            }
        }
    }

    void afterAStepTheBotFacesMostNearlyStraightOn()
    {
        for (const ShapeKind kind : shapeNames.values()) {
            const Grid grid(kind, {5, 9});
            const Shape& shape = grid.shape();
            for (const auto& [cell, side] : sidesIn(grid)) {
                const QPoint next = shape.neighbour(cell, side);
                const qreal heading = shape.degrees(next, shape.back(cell, side)) + 180;
                const auto straightest = [&](Direction way) {
                    return std::abs(angleBetween(heading + 0.1, shape.degrees(next, way)));
                };
                const Direction onward =
                    shape.visit([&, own = cell, way = side](const auto& cells) { return cells.onward(own, way); });
                QCOMPARE(onward, std::ranges::min(shape.sides(next), {}, straightest));
            }
        }
    }

    void theCellsOfEveryRingAreAboutSquare()
    {
        const Rings rings(limits::rings);
        for (int ring = 1; ring < limits::rings; ++ring) {
            const qreal length = QLineF(rings.centre({0, ring}), rings.centre({1, ring})).length();
            QVERIFY(length > 0.7 && length < 1.46);
        }
        QVERIFY(rings.gridSize().width() <= limits::side);
    }
};

const bool shapeTestAdded = addSuite<ShapeTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ShapeTest.moc"
#endif
