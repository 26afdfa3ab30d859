#include "tests/support/FoundFiles.h"
#include "tests/support/Support.h"

namespace mw::test {

class FoundFilesTest : public QObject {
    Q_OBJECT

    static int thoroughness() { return std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_THOROUGHNESS"), 1); }

    static void keepForStudy(const FoundFile& file, int round)
    {
        const QString path = QString(MAZEWRIGHT_BIN "/misread-%1").arg(round);
        writeFile(path, file.bytes);
        qInfo("%s is a maze of %d×%d cells.", qPrintable(path), file.maze.width(), file.maze.height());
    }

    /// A file may be refused, or asked about, but never be read as another maze.
    static void checkKind(FoundFile (*make)(Random&), int files)
    {
        Random random(18 + qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_SEED"));
        int right = 0;
        QStringList wrong;
        for (int round = 0; round < files; ++round) {
            const FoundFile file = make(random);
            Grid read;
            const auto refusal = failureOf([&] { read = importContent(file.bytes).level().grid(); });
            right += read == file.maze ? 1 : 0;
            if (!refusal && read != file.maze) {
                wrong.append(QString("%1: %2").arg(round).arg(file.style));
                keepForStudy(file, round);
            }
        }
        qInfo("%d of %d were read right.", right, files);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join("; ")));
        QVERIFY(right * 10 >= files * 9);
    }

private slots:
    void tablesInManyStyles() { checkKind(foundTable, 1000 * thoroughness()); }
    void drawingsInManyStyles() { checkKind(foundDrawing, 1000 * thoroughness()); }
    void picturesInManyStyles() { checkKind(foundPicture, 200 * thoroughness()); }

    void theFringeOfAMarkIsNoWall()
    {
        const QByteArray picture = readFile(fixture("faults/red-mark-beside-broad-walls.jpg"));
        QVERIFY(refusalOf([&] { importContent(picture); }).contains("1 place in the picture could be wall or floor"));
    }

    void anIslandIsNotTakenForTheWholeMaze()
    {
        const QByteArray picture = readFile(fixture("faults/island.png"));
        QVERIFY(refusalOf([&] { importContent(picture); }).contains("could be wall or floor"));
    }

    void aFaintWallIsNotTakenForColour()
    {
        const QByteArray picture = readFile(fixture("faults/faint-blue-wall.jpg"));
        QVERIFY(importContent(picture).level().grid().thinWall({2, 3}, Direction::Down));
    }

    void aTinyMazeIsReadOrAskedAbout()
    {
        for (const auto& [name, size] : {std::pair("long-corridors.png", QSize(4, 8)),
                                         {"large-marks.png", {4, 4}},
                                         {"one-inner-wall.png", {5, 4}},
                                         {"one-inner-wall-scanned.png", {5, 4}},
                                         {"long-blocks.png", {11, 9}}}) {
            const QByteArray picture = readFile(fixture(QString("faults/") + name));
            QSize read;
            const auto question = failureOf([&] { read = importContent(picture).level().grid().size(); });
            QVERIFY2(question || read == size, name);
        }
    }

    void aBroadRoomKeepsAllItsColumns()
    {
        Random random(60);
        for (int skipped = 0; skipped < 206; ++skipped)
            foundPicture(random);
        const FoundFile file = foundPicture(random);
        QCOMPARE(file.maze.size(), QSize(17, 9));
        QVERIFY(importContent(file.bytes).level().grid() == file.maze);
    }
};

const bool foundFilesTestAdded = addSuite<FoundFilesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "FoundFilesTest.moc"
#endif
