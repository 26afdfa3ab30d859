#include "tests/support/Desk.h"
#include "tests/support/Support.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>

namespace mw::test {

class ReplacingFilesTest : public QObject {
    Q_OBJECT

    /// Exports in the last format of the list, which is a level.
    static void exportLevel(Desk& desk, const QStringList& answers, QString* suggestion = nullptr)
    {
        desk.inspect = [suggestion](QDialog& dialog) {
            if (const auto* files = qobject_cast<QFileDialog*>(&dialog); files && suggestion)
                *suggestion = QFileInfo(files->selectedFiles().value(0)).fileName();
            else if (auto* format = dialog.findChild<QComboBox*>(); format && !files)
                format->setCurrentIndex(format->findText("mwlevel", Qt::MatchContains));
        };
        desk.answer(QStringList{"Export…"} + answers);
        desk.choose("file.export");
    }

private slots:
    void exportingALevelKeepsEveryMazeUnderANewName()
    {
        Level level = levelOf("S.G");
        level.mazes += levelOf("S..G").mazes;
        Desk desk(level, Mode::Edit);
        desk.tab().showMaze(1);
        QString suggestion;
        exportLevel(desk, {scratch("exported.mwlevel")}, &suggestion);
        QCOMPARE(importFile(scratch("exported.mwlevel")).level(), level);
        QCOMPARE(suggestion, "level-copy.mwlevel");
    }

    void aFileThatAnotherTabHasOpenIsNotReplaced()
    {
        const QByteArray first = writeLevel(levelOf("S.G"));
        Desk desk({scratch("one.mwlevel", first), scratch("two.mwlevel", writeLevel(levelOf("S..G")))}, Mode::Edit);
        desk.answer({scratch("one.mwlevel"), "Replace"});
        desk.choose("file.saveAs");
        QCOMPARE(readFile(scratch("one.mwlevel")), first);
        QVERIFY2(desk.questions.back().contains("open in a tab"), qPrintable(desk.questions.join('|')));

        exportLevel(desk, {scratch("one.mwlevel"), "Replace"});
        QCOMPARE(readFile(scratch("one.mwlevel")), first);
        QVERIFY(desk.banner().contains("open in a tab"));
    }
};

const bool replacingFilesTestAdded = addSuite<ReplacingFilesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ReplacingFilesTest.moc"
#endif
