#include "tests/support/Support.h"

namespace mw::test {

class ConditionTest : public QObject {
    Q_OBJECT

    static QString holding(const World& world)
    {
        QStringList names;
        for (const Condition condition : conditionNames.values()) {
            if (world.test(condition))
                names.append(conditionNames(condition));
        }
        return names.join(' ');
    }

private slots:
    void eachHoldsWhereItShould_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("conditions");
        // The bot faces right.
        QTest::newRow("walled in") << "S"
                                   << "";
        QTest::newRow("open above") << ". S"
                                    << "canMoveUp pathLeft";
        QTest::newRow("open ahead") << "S."
                                    << "canMoveRight pathAhead";
        QTest::newRow("open below") << "S ."
                                    << "canMoveDown pathRight";
        QTest::newRow("open behind") << ".S"
                                     << "canMoveLeft";
        QTest::newRow("breakable wall") << "S%"
                                        << "breakableAhead";
        QTest::newRow("pit") << "SO."
                             << "pitAhead";
        QTest::newRow("both beside it") << "% S O"
                                        << "";
        QTest::newRow("locked door") << "SR"
                                     << "";
        QTest::newRow("gem") << "S*"
                             << "canMoveRight pathAhead";
    }

    void eachHoldsWhereItShould()
    {
        QFETCH(QString, rows);
        QTEST(holding(World(levelOf(rows))), "conditions");
    }

    void aThinWallHidesWhatIsBehindIt()
    {
        for (const char* rows : {"S.", "S%", "SO"}) {
            Level level = levelOf(rows);
            level.grid().setThinWall({0, 0}, Direction::Right, true);
            QCOMPARE(holding(World(level)), "");
        }
    }

    void aDoorIsAPathOnceItsKeyIsHeld()
    {
        World world(levelOf("SrR"));
        world.execute(Command::Forward);
        QVERIFY(world.test(Condition::PathAhead));
    }

    void aPathIsAStepThatNeitherBumpsNorFalls()
    {
        Random random(22);
        for (int round = 0; round < 2000; ++round) {
            const World start(randomPuzzle(random, 4));
            World moved = start;
            moved.execute(Command::Forward);
            QCOMPARE(start.test(Condition::PathAhead),
                     moved.bot().position != start.bot().position && moved.bot().fate != Fate::Fell);
        }
    }
};

const bool conditionTestAdded = addSuite<ConditionTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ConditionTest.moc"
#endif
