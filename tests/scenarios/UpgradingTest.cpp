#include "core/language/ProgramFile.h"
#include "tests/support/Desk.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Support.h"
#include "ui/model/settings/UserFolders.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace mw::test {

class UpgradingTest : public QObject {
    Q_OBJECT

    /// All of these were made by that release itself.
    static QString released(const QString& name) { return fixture("release-0.1.0/" + name); }

    static QList<QStringList> rowsOf(const QString& table)
    {
        QList<QStringList> rows;
        for (const QString& row : QString(readFile(released(table))).split('\n', Qt::SkipEmptyParts))
            rows.append(row.split('\t'));
        return rows;
    }

    /// One of each kind of file that has a version 2.
    static QString ofVersion2(const QString& name) { return fixture("version-2/" + name); }

    static void installPlayer(const QString& stored = released("player"))
    {
        forgetUserData();
        const QString folder = dataFolder() + "/players/Player/";
        makeFolder(folder);
        for (const QFileInfo& file : QDir(stored).entryInfoList(QDir::Files))
            writeFile(folder + file.fileName(), readFile(file.filePath()));
    }

private slots:
    void seedsKeepTheirMazes()
    {
        scratch("disc.png", readFile(released("disc.png")));
        const QList<QStringList> rows = rowsOf("seeds.tsv");
        QCOMPARE(rows.size(), 73);
        for (const QStringList& row : rows) {
            QCOMPARE(runCliLine("generate -o seed.mwlevel " + row[1]).code, 0);
            Level level = importFile(scratch("seed.mwlevel")).level();
            const QString id = contentId(level);
            level.grid().replace(Tile::Paper, Tile::Wall);
            QCOMPARE(contentId(level), id);
            const QByteArray digest = QCryptographicHash::hash(writeLevel(level), QCryptographicHash::Md5).toHex();
            QVERIFY2(digest == row[0], qPrintable(row[1]));
        }
    }

    void levelsKeepTheirIdsTheirParAndTheirBytes()
    {
        const Pack pack = importFile(released("campaign.mwpack")).pack;
        QList<QStringList> rows;
        for (const Level& level : pack.levels)
            rows.append({level.name, contentId(level), QString::number(solve(level).par().value_or(0))});
        QCOMPARE(rows, rowsOf("campaign.tsv"));
        QCOMPARE(writePack(pack), readFile(released("campaign.mwpack")));
    }

    void shapedLevelsKeepTheirParAndTheirBytes()
    {
        for (const auto& [name, par] : {std::pair("hex", 43), {"triangle", 21}, {"circle", 16}, {"woven-heart", 16}}) {
            const QString path = fixture(QString("shapes/%1.mwlevel").arg(name));
            QCOMPARE(solve(importFile(path).level()).par(), par);
            QCOMPARE(writeLevel(importFile(path).level()), readFile(path));
        }
    }

    void everyKindOfFileOpens()
    {
        const Level level = importFile(released("v1.mwlevel")).level();
        QCOMPARE(solve(level).par(), 6);
        QCOMPARE(importFile(released("v1.png")).level().mazes, level.mazes);
        QCOMPARE(importFile(released("v1.tmx")).level().mazes, level.mazes);
        QCOMPARE(importFile(released("v1.mwpack")).pack.levels.back().mazes.size(), 2);
        QVERIFY(!readProgramFile(released("v1.bot"), anyRules()).isEmpty());
        QCOMPARE(runCli({"replay", released("v1.mwreplay")}).code, 0);
        QCOMPARE(runCli({"replay", released("v1-bot.mwreplay")}).code, 0);
        scratch("kept/v1.json", readFile(released("v1-progress.json")));
        QCOMPARE(Progress(scratch("kept"), {}).best("v1")->stars, 2);
    }

    void aPlayerKeepsStarsQueuesAndMacros()
    {
        installPlayer();
        Desk desk({}, Mode::Play, true);
        QCOMPARE(desk.bestWin(campaign().levels[0]).stars, 3);
        QCOMPARE(desk.document().level().name, "corners");
        desk.choose("macro.use.dash");
        QCOMPARE(desk.queue(), "moveRight moveDown moveRight moveRight moveRight");
        QCOMPARE(desk.player().session().help(), Help::Assisted);
        QCOMPARE(desk.questions, QStringList());
    }

    void aWinFollowsItsLevelThroughAnEdit()
    {
        installPlayer();
        Pack pack = campaign();
        pack.levels[0].maxBlocks = 5;
        Desk desk({scratch("edited.mwpack", writePack(pack))}, Mode::Play, true);
        QCOMPARE(desk.bestWin(pack.levels[0]).stars, 3);
        QCOMPARE(desk.player().game().blocks(), 5);
    }

    void unsavedWorkIsRecovered()
    {
        forgetUserData();
        makeFolder(recoveryFolder());
        writeFile(recoveryFolder() + "/unsaved.recovery", readFile(released("unsaved.recovery")));
        Desk desk({}, Mode::Play, true);
        QTRY_VERIFY(desk.isWindowModified());
        QCOMPARE(desk.document().grid().positions(Tile::Wall), QList<QPoint>{QPoint(2, 1)});
    }

    void everyFileOfVersion2Opens()
    {
        const Pack pack = importFile(ofVersion2("lessons.mwpack")).pack;
        QCOMPARE(writePack(pack), readFile(ofVersion2("lessons.mwpack")));
        QCOMPARE(pack.levels[1].teaching.medal, 4);
        QVERIFY(importFile(ofVersion2("students.mwpack")).pack == studentCopy(pack, usualStudentAids));
        for (const QString name : {"tiles.mwlevel", "tiles.png", "tiles.tmx"})
            QCOMPARE(importFile(ofVersion2(name)).level().mazes, pack.levels[0].mazes);
        QCOMPARE(printProgram(readProgramFile(ofVersion2("counting.bot"), anyRules())), pack.levels[1].solution);
        QCOMPARE(runCli({"replay", ofVersion2("placed.mwreplay")}).error, "");
        const CliResult marked =
            runCli({"grade", ofVersion2("lessons.mwpack"), "--programs", ofVersion2("Ann.mwwork"), "-o", "marks.csv"});
        QVERIFY2(marked.out.contains("2 of 2 programs win"), qPrintable(marked.out + marked.error));
    }

    void progressAndUnsavedWorkOfVersion2AreKept()
    {
        installPlayer(ofVersion2("player"));
        makeFolder(recoveryFolder());
        writeFile(recoveryFolder() + "/unsaved.recovery", readFile(ofVersion2("unsaved.recovery")));
        Desk desk({}, Mode::Play, true);
        QTRY_VERIFY(desk.isWindowModified());
        QCOMPARE(desk.document().grid().tile({1, 1}), Tile::Wall);
        QCOMPARE(desk.document().grid().tile({2, 0}), Tile::Ice);
        const Pack pack = importFile(ofVersion2("lessons.mwpack")).pack;
        for (const Level& level : pack.levels)
            QCOMPARE(desk.bestWin(level).stars, 3);
    }
};

const bool upgradingTestAdded = addSuite<UpgradingTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "UpgradingTest.moc"
#endif
