#include "tests/support/FullDisk.h"
#include "core/generate/Generator.h"
#include "core/language/ProgramFile.h"
#include "core/teaching/Progress.h"
#include "tests/support/Desk.h"
#include "tests/support/Support.h"
#include "ui/drawing/sheets/Worksheet.h"
#include "ui/model/settings/UserFolders.h"
#include <QProcess>

#include <QFileInfo>

namespace mw::test {

class FullDiskTest : public QObject {
    Q_OBJECT

    /// Has the write fail at offsets all through the file. Each time it must say so, and leave the old file.
    static void failEverywhere(const QString& path, const std::function<void()>& write)
    {
        write();
        const qint64 size = QFileInfo(path).size();
        QVERIFY(size > 0);
        QList<qint64> offsets{0, 1, 4096, 16'384, 16'385, 32'768, size - 1};
        for (int twelfth = 1; twelfth < 12; ++twelfth)
            offsets.append(size * twelfth / 12);
        offsets.removeIf([size](qint64 offset) { return offset >= size; });
        for (const qint64 offset : std::as_const(offsets)) {
            writeFile(path, "old");
            const QString refusal = refusalOf([&] {
                const FullDisk disk(offset);
                write();
            });
            QVERIFY2(refusal.contains("File too large"),
                     qPrintable(QString("%1 at %2: %3").arg(path).arg(offset).arg(refusal)));
            QCOMPARE(readFile(path), "old");
        }
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_POSIX(); }

    void everyFormatIsWrittenWholeOrNotAtAll()
    {
        for (const QString& ending : exportEndings()) {
            const int side = ending == "maz" ? 32 : 130;
            const QString path = scratch("maze." + ending);
            const Export exported(*generate({.rooms = {side, side}}), path);
            failEverywhere(path, [&] { exported.write(); });
        }
    }

    void packsProgramsAndSheetsAreWrittenWholeOrNotAtAll()
    {
        Document document(Imported{campaign(), FileKind::Pack});
        failEverywhere(scratch("pack.mwpack"), [&] { document.save(scratch("pack.mwpack")); });
        const Program program(9000, Line::of(Command::Forward));
        failEverywhere(scratch("long.bot"), [&] { writeProgramFile(scratch("long.bot"), program); });
        const Worksheet sheet(campaign().levels.first(3), {});
        failEverywhere(scratch("sheet.pdf"), [&] { sheet.writePdf(scratch("sheet.pdf")); });
    }

    void theCommandLineSaysSo()
    {
        const QByteArray old = writePack(campaign());
        scratch("old.mwpack", old);
        const CliResult result = [] {
            const FullDisk disk(8192);
            return runCli({"convert", "campaign", "old.mwpack"});
        }();
        QCOMPARE(result.code, 2);
        QVERIFY(result.error.contains("old.mwpack: cannot be written"));
        QCOMPARE(readFile(scratch("old.mwpack")), old);
    }

    void aFullStandardOutputIsAnError()
    {
        const CliResult result =
            runProcess("sh", {"-c", R"("$0" info campaign >/dev/full)", MAZEWRIGHT_BIN "/mazewright-cli"});
        QCOMPARE(result.code, 2);
        QCOMPARE(result.error.count('\n'), 1);
        QVERIFY(result.error.contains("standard output"));
    }

    void aFailedWinKeepsTheEarlierOne()
    {
        const Progress progress(scratch("progress"), [](const QString& damage) { QFAIL(qPrintable(damage)); });
        const Recording replay{*generate({.rooms = {130, 130}})};
        QVERIFY(progress.offer("id", {1, 9, 9, false, "forward\n"}, replay));
        const Achievement better{3, 5, 5, false, QString("turnLeft\n").repeated(6000)};
        for (int offset = 0; offset < 60'000; offset += 3001) {
            QVERIFY(failureOf([&] {
                const FullDisk disk(offset);
                progress.offer("id", better, replay);
            }));
            QCOMPARE(progress.best("id")->program, "forward\n");
            QCOMPARE(progress.bestReplay("id")->level, replay.level);
        }
    }

    void aFailedSaveKeepsTheFileTheMarkAndTheRecoveryCopy()
    {
        const QByteArray old = writePack(campaign());
        Desk desk({scratch("saved.mwpack", old)}, Mode::Edit);
        desk.choose("pack.duplicate");
        desk.tab().recovery().flush();
        const QString copy = QDir(recoveryFolder()).entryInfoList({"*.recovery"}).front().filePath();
        const QByteArray recovered = readFile(copy);
        desk.choose("pack.duplicate");
        for (int offset = 0; offset < old.size(); offset += 4099) {
            {
                const FullDisk disk(offset);
                desk.choose("file.save");
                desk.tab().recovery().flush();
            }
            QVERIFY(desk.questions.takeLast().contains("cannot be written"));
            QVERIFY(desk.isWindowModified());
            QCOMPARE(readFile(scratch("saved.mwpack")), old);
            QCOMPARE(readFile(copy), recovered);
        }
    }

    void aLogThatTakesNoMoreSaysSo()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.logTo("/dev/full");
        desk.choose("command.moveRight");
        QTRY_VERIFY(desk.questions.join(' ').contains("The log ends here"));
    }

    void aFullDiskKeepsTheOldFile()
    {
        const QString path = scratch("full.mwlevel", "old");
        QProcess shell;
        shell.start("sh", {"-c", R"(trap '' XFSZ; ulimit -f 1; "$0" generate --size 40x40 -o "$1")",
                           MAZEWRIGHT_BIN "/mazewright-cli", path});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.exitCode(), 2);
        QCOMPARE(readFile(path), "old");
    }
};

const bool fullDiskTestAdded = addSuite<FullDiskTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "FullDiskTest.moc"
#endif
