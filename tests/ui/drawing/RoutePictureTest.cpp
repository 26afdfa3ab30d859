#include "ui/drawing/RoutePicture.h"
#include "core/generate/Generator.h"
#include "core/language/Trail.h"
#include "core/solver/Solver.h"
#include "tests/support/Support.h"
#include "ui/drawing/TileArt.h"

#include <QPainter>
#include <QSet>

namespace mw::test {

class RoutePictureTest : public QObject {
    Q_OBJECT

    static Waypoints wayOf(const QString& rows, const QString& program)
    {
        return traceProgram(World(levelOf(rows)), Machine(botProgram(program)), 1000).way;
    }

private slots:
    void eachKindOfStepLeavesItsWaypoint()
    {
        using enum Waypoint::Kind;
        const Waypoints expected{{{0, 0}},      {{2, 0}, Jump}, {{4, 0}}, {{6, 0}, Portal}, {{7, 0}, Walk, Tile::Gem},
                                 {{9, 0}, Shot}};
        QCOMPARE(wayOf("SO~~1#1*.%G", "jump; turnLeft; moveRight; shoot"), expected);
        QCOMPARE(wayOf("S$.G", "forward").back().kind, Push);
    }

    void passesThatShareACorridorNeverOverlap()
    {
        Random random(35);
        for (int round = 0; round < 300; ++round) {
            QList<Command> walk(25);
            std::ranges::generate(walk, [&] { return moveToward(random.pick(directions)); });
            const RouteLayout layout(traceCommands(World(levelOf("S... .... ....")), walk).way, {});
            QSet<std::pair<int, int>> crossings;
            for (const RouteLayout::Stretch& stretch : layout.stretches) {
                const QPoint from = Squares::cellAt(stretch.line.p1());
                const QPoint to = Squares::cellAt(stretch.line.p2());
                const QPoint stride = offset(directionOf(to - from));
                for (QPoint cell = from; cell != to; cell += stride) {
                    const QPointF edge = Shape().edge(cell, directionOf(stride)).center();
                    const QPoint place = ((stride.x() != 0 ? QPointF(edge.x(), stretch.line.y1())
                                                           : QPointF(stretch.line.x1(), edge.y())) *
                                          1000)
                                             .toPoint();
                    QVERIFY(!crossings.contains({place.x(), place.y()}));
                    crossings.insert({place.x(), place.y()});
                }
            }
        }
    }

    void eventsAreNumberedInTheirOrder()
    {
        const RouteLayout layout(wayOf("rS%RO.G", "moveLeft; moveRight 2; shoot; forward 2; jump; forward"), {});
        QList<QPoint> cells;
        for (const RouteLayout::Event& event : layout.events)
            cells.append(event.cell);
        QCOMPARE(cells, (QList<QPoint>{{0, 0}, {2, 0}, {5, 0}}));
    }

    void aLongRouteStaysWholeFarZoomedOut()
    {
        const Level level = *generate({.rooms = {400, 400}});
        const Waypoints way = traceCommands(World(level), solve(level).commands).way;
        QImage image(100, 100, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(0.25, 0.25);
        RoutePicture(way, level.grid()).paint(painter, Look::light(), level.grid().rect());
        for (const Waypoint& point : way)
            QCOMPARE(image.pixelColor(point.cell.x() / 4, point.cell.y() / 4), Look::light().route);
    }

    void everyTileHasItsOwnShapeInBlackAndWhite()
    {
        QList<QImage> pictures;
        for (const TileRow& row : tileRows) {
            const QImage picture = tileImage(row.tile, 24, Look::ink());
            QVERIFY2(row.tile == Tile::Paper || !pictures.contains(picture), row.name);
            pictures.append(picture);
        }
    }
};

const bool routePictureTestAdded = addSuite<RoutePictureTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "RoutePictureTest.moc"
#endif
