#include "tests/support/Support.h"

namespace mw::test {

class ShapeTest : public QObject {
    Q_OBJECT

private slots:
    void neighboursAndGeometryAgree()
    {
        const Shape shape;
        for (const QPoint cell : {QPoint(0, 0), QPoint(7, 3), QPoint(-1, -2)}) {
            QCOMPARE(shape.cellAt(shape.centre(cell)), cell);
            QVERIFY(shape.tileBox(cell).contains(shape.centre(cell)));
            for (const Direction side : directions) {
                const QPointF toEdge = shape.edge(cell, side).center() - shape.centre(cell);
                QCOMPARE(shape.nearestSide(shape.centre(cell) + toEdge * 0.9), side);
                QCOMPARE(shape.cellAt(shape.centre(cell) + toEdge * 1.1), shape.neighbour(cell, side));
                QCOMPARE(shape.nextSide(cell, shape.nextSide(cell, side, 1), -1), side);
            }
        }
    }
};

const bool shapeTestAdded = addSuite<ShapeTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ShapeTest.moc"
#endif
