#include "tests/support/Desk.h"
#include "tests/support/Platform.h"
#include "ui/model/settings/UserFolders.h"
#include <QDir>
#include <QLineEdit>

namespace mw::test {

class SavingTest : public QObject {
    Q_OBJECT

private slots:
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
        // Windows keeps a folder for as long as it is watched.
        SKIP_WITHOUT_POSIX();
        QDir(scratch("folder")).removeRecursively();
        desk.press(key::save);
        QVERIFY(desk.questions.back().contains("does not exist"));
        QVERIFY(desk.isWindowModified());
        QVERIFY(!desk.close());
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

    void aLargeMazeIsTurnedAndSavedByAWorker()
    {
        Level level(Grid({1100, 1000}));
        level.grid().setTile({0, 0}, Tile::Start);
        Desk desk(level, Mode::Edit);
        desk.choose("turn.right");
        desk.choose("maze.border");
        desk.press(key::save);
        QVERIFY(!desk.isWindowModified());
        QCOMPARE(importFile(desk.document().path()).level().grid().find(Tile::Start), QPoint(1000, 1));
    }
};

const bool savingTestAdded = addSuite<SavingTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SavingTest.moc"
#endif
