#include "core/protocol/Protocol.h"
#include "tests/support/Support.h"

namespace mw::test {

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    /// In each of the four directions, since an edge belongs to only one of its cells.
    void movingByCellsEndsWhereTheBotLanguageDoes()
    {
        Random random(37);
        for (int round = 0; round < 2000; ++round) {
            Level level = randomPuzzle(random, 6);
            level.grid().replace(Tile::Goal, Tile::Floor);
            Protocol protocol(level, false);
            World world(level);
            for (int count = 0; count < 25 && world.bot().fate == Fate::Playing; ++count) {
                if (random.chance(40)) {
                    protocol.handle("turnRight");
                    world.execute(Command::TurnRight);
                }
                QCOMPARE(protocol.mouse().obstacle(0, 1).has_value(),
                         world.foresee(Command::Forward).result.effect == Effect::Bumped);
                const bool moved = world.execute(Command::Forward).hasMoved() && world.bot().fate != Fate::Fell;
                QCOMPARE(protocol.handle("moveForward").reply, moved ? "ack\n" : "crash\n");
                QVERIFY2(protocol.mouse().world().bot().position == world.bot().position &&
                             protocol.mouse().world().grid() == world.grid(),
                         writeLevel(level));
                QVERIFY(protocol.mouse().isSquare() || protocol.mouse().hasFallen());
            }
        }
    }

    void halfAStepDoesNotGoBackAgainstAnArrow()
    {
        Protocol protocol(levelOf("S>G"), false);
        for (const char* request : {"moveForwardHalf", "turnLeft", "turnLeft"})
            protocol.handle(request);
        QCOMPARE(protocol.handle("moveForwardHalf").reply, "crash\n");
    }

    void aBotUsesChalkWhereTheLevelAllowsIt()
    {
        Level level = levelOf("SG*");
        QCOMPARE(Protocol(level).handle("mark").reply, "crash\n");
        level.commands = anyRules().commands;
        Protocol protocol(level);
        QByteArray replies;
        for (const char* request :
             {"mark", "onMark", "forward", "onMark", "atGoal", "hasWon", "forward", "moveLeft", "markAhead", "hasWon"})
            replies += protocol.handle(request).reply;
        QCOMPARE(replies.simplified(), "ack true ack false true false ack ack true true");
    }
};

const bool protocolTestAdded = addSuite<ProtocolTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ProtocolTest.moc"
#endif
