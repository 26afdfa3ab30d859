#include "tests/support/Desk.h"
#include "tests/support/Sandbox.h"
#include "ui/model/settings/UserFolders.h"
#include <QDir>
#include <QProcess>
#include <QThread>

namespace mw::test {

class BeingKilledTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("MAZEWRIGHT_VICTIM"); }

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
        victim.start(QCoreApplication::applicationFilePath(), {"BeingKilledTest", "editAndWait"});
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
                           Recording{levelOf("SG")});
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
            victim.start(QCoreApplication::applicationFilePath(), {"BeingKilledTest", "saveForEver"});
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
};

const bool beingKilledTestAdded = addSuite<BeingKilledTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "BeingKilledTest.moc"
#endif
