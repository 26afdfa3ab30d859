#include "tests/support/Desk.h"
#include "tests/support/Sandbox.h"
#include "ui/model/settings/UserFolders.h"

#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QThread>

namespace mw::test {

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("MAZEWRIGHT_VICTIM"); }

    void aBrokenFileOpensNothing()
    {
        Desk desk;
        desk.answer({scratch("bad.mwlevel", "{\n  nonsense")});
        desk.press(key::open);
        QVERIFY(desk.questions.back().contains("bad.mwlevel: line 2"));
        QCOMPARE(desk.workspace().count(), 1);
    }

    void anImportIsNeverSavedOver()
    {
        const QString path = scratch("plain.txt", "#####\n#...#\n#####\n");
        Desk desk({path}, Mode::Edit);
        QVERIFY(!desk.banner().isEmpty());
        desk.answer({path});
        desk.press(key::save);
        QCOMPARE(readFile(path), "#####\n#...#\n#####\n");
        QCOMPARE(desk.document().path(), path + ".mwlevel");
    }

    void aFailedSaveLosesNothing()
    {
        const QByteArray bytes = writeLevel(levelOf("S.G"));
        const QString path = scratch("folder/kept.mwlevel", bytes);
        Desk desk({path}, Mode::Edit);
        QFile::setPermissions(path, QFile::ReadOwner);
        desk.press(key::right, key::paint, key::save);
        QVERIFY(desk.questions.back().contains("read-only"));
        QCOMPARE(readFile(path), bytes);
        QDir(scratch("folder")).removeRecursively();
        desk.press(key::save);
        QVERIFY(desk.questions.back().contains("does not exist"));
        QVERIFY(desk.isWindowModified());
        QVERIFY(!desk.close());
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

    void changesOnDiskAreNeverLostUnasked()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        scratch("level.mwlevel", writeLevel(levelOf("S..G")));
        QTRY_COMPARE(desk.rows(), "S..G");
        desk.press(key::undo);
        QCOMPARE(desk.rows(), "S.G");
        const QByteArray theirs = writeLevel(levelOf("S...G"));
        scratch("level.mwlevel", theirs);
        QTRY_VERIFY(desk.banner().contains("another program"));
        desk.press(key::save);
        QCOMPARE(readFile(desk.document().path()), theirs);
        desk.answer({"Overwrite"});
        desk.press(key::save);
        QCOMPARE(readFile(desk.document().path()), writeLevel(levelOf("S.G")));
    }

    void aDeletedFileAndATypedTitleCountAsUnsaved()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        QFile::remove(desk.document().path());
        QVERIFY(!desk.close());
        desk.press(key::save);
        QVERIFY(!desk.isWindowModified());
        desk.named<QLineEdit>("Title")->setFocus();
        desk.type("Half");
        QTRY_VERIFY(!QDir(recoveryFolder()).entryList({"*.recovery"}).isEmpty());
    }

    /// The other half of the next test, in a process of its own.
    void editAndWait()
    {
        if (!qEnvironmentVariableIsSet("MAZEWRIGHT_VICTIM"))
            QSKIP("Runs as a child only.");

        Desk desk({qEnvironmentVariable("MAZEWRIGHT_VICTIM") + "/victim.mwlevel"}, Mode::Edit);
        desk.press(key::right, key::paint);
        QTest::qWait(60'000);
    }

    void killedWorkComesBack()
    {
        const QString path = scratch("victim.mwlevel", writeLevel(levelOf("S.G")));
        const QString folder = recoveryFolder();
        qputenv("MAZEWRIGHT_VICTIM", sandboxFolder().toLocal8Bit());
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"SafetyTest", "editAndWait"});
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder).entryList({"*.recovery"}).isEmpty(), 30'000);
        QVERIFY(Recovery::orphans(folder).isEmpty());
        victim.kill();
        QVERIFY(victim.waitForFinished());
        Desk desk({path}, Mode::Play, true);
        QTRY_COMPARE(desk.rows(), "S#G");
        QCOMPARE(desk.workspace().count(), 1);
        QCOMPARE(desk.document().path(), path);
        QVERIFY(desk.isWindowModified());
        QCOMPARE(readFile(path), writeLevel(levelOf("S.G")));
    }

    /// The other half of the next test.
    void saveForEver()
    {
        const QString folder = qEnvironmentVariable("MAZEWRIGHT_VICTIM");
        if (folder.isEmpty())
            QSKIP("Runs as a child only.");
        Document level(Imported{.pack = {.levels = {Level(Grid({300, 300}))}}});
        Document pack(Imported{campaign(), FileKind::Pack});
        Recovery recovery(level, folder);
        const Progress progress(folder, [](const QString&) {});
        for (int round = 0; round < 100'000; ++round) {
            for (Document* document : {&level, &pack}) {
                Properties properties = document->level();
                properties.ammo = round;
                document->changeProperties(properties, {});
                recovery.flush();
                document->save(folder + (document->isPack() ? "/saved.mwpack" : "/saved.mwlevel"));
            }
            progress.offer("win", {3, progress.best("win").value_or(Achievement{3, 1'000'000}).commands - 1},
                           {levelOf("SG")});
            writeFile(folder + "/begun", QByteArray());
        }
    }

    void killsLeaveEveryFileWhole()
    {
        const QString folder = scratch("kills/");
        qputenv("MAZEWRIGHT_VICTIM", folder.toLocal8Bit());
        Random random(13);
        const Progress progress(folder, [](const QString& damage) { QFAIL(qPrintable(damage)); });
        for (int kill = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_KILLS"), 20); kill > 0; --kill) {
            QFile::remove(folder + "begun");
            QProcess victim;
            victim.start(QCoreApplication::applicationFilePath(), {"SafetyTest", "saveForEver"});
            QVERIFY(QTest::qWaitFor([&] { return QFile::exists(folder + "begun"); }, 30'000));
            QThread::usleep(random.below(20'000));
            victim.kill();
            QVERIFY(victim.waitForFinished());
            QCOMPARE(importFile(folder + "saved.mwlevel").level().grid().width(), 300);
            QCOMPARE(importFile(folder + "saved.mwpack").pack.levels.size(), campaign().levels.size());
            QVERIFY(progress.best("win") && progress.bestReplay("win"));
            for (const Recovery::Orphan& orphan : Recovery::orphans(folder)) {
                QCOMPARE(orphan.restore()->grid().width(), 300);
                orphan.discard();
            }
        }
    }

    void aMonkeyBreaksNothing()
    {
        Random random(qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_SEED"));
        Desk desk;
        const QStringList keys =
            QString("W A S D F J Q E G U R Z Return Return Esc Left Down Shift+Up Tab 2 4 6 9 Del").split(' ');
        for (int left = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_EVENTS"), 3000); left > 0; --left) {
            const int kind = random.below(100);
            if (kind < 15) {
                const Actions::Entry& entry =
                    *std::next(desk.commands().entries().begin(),
                               random.below(static_cast<qint64>(desk.commands().entries().size())));
                if (entry.id != "file.quit" && !entry.id.endsWith(".cpp") && entry.id != "maze.blocks")
                    entry.action->trigger();
            } else if (kind < 60) {
                desk.press(random.pick(keys));
            } else {
                desk.mouse(
                    random.pick(std::array{QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease}),
                    QPointF(random.between(-10, 120), random.between(-10, 90)) / 10);
            }
            if (desk.workspace().count() > 5) {
                desk.answer({"Discard"});
                desk.workspace().closeTab(*random.pick(desk.workspace().tabs()));
                desk.answer({});
            }
            if (left % 4 == 0)
                QTest::qWait(0);
        }
        for (Tab* tab : desk.workspace().tabs())
            QCOMPARE(importContent(Document::bytesOf(tab->document().pack(), tab->document().isPack())).pack,
                     tab->document().pack());
    }
};

const bool safetyTestAdded = addSuite<SafetyTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SafetyTest.moc"
#endif
