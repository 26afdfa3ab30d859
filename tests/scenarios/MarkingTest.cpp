#include "core/teaching/Grading.h"
#include "tests/support/Desk.h"
#include "ui/model/document/BuiltIn.h"
#include <QDialog>
#include <QListView>
#include <QPlainTextEdit>
#include <QTableView>

namespace mw::test {

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void aPackIsSolvedExportedAndMarked()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        desk.choose("class.newPack");
        desk.choose("pack.duplicate");
        desk.choose("pack.moveUp");
        QCOMPARE(desk.document().pack().levels.front().name, "level-2");
        desk.press(key::undo, key::gemTile, key::right, key::paint, key::playMode, key::previousLevel, key::moveRight,
                   key::moveRight, key::run);
        QTRY_VERIFY(desk.verdict().contains("3 stars"));
        makeFolder(scratch("handed"));
        desk.answer({"Ann", scratch("handed")});
        desk.choose("class.export");
        QTRY_VERIFY(desk.banner().contains("work on 1 level"));
        desk.answer({scratch("handed")});
        desk.choose("class.mark");
        auto* table = desk.named<QTableView>("Marks");
        QCOMPARE(table->model()->index(0, 0).data().toString(), "★★★");
        QCOMPARE(table->model()->index(0, 1).data().toString(), "missing");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QTRY_VERIFY(desk.player().isWatching() && desk.player().game().isWon());

        const QPointer<Tab> first = &desk.tab();
        QTest::keyClick(table, Qt::Key_Return);
        QTRY_VERIFY(!first);
        QCOMPARE(desk.document().name(), "Ann: level");
        QCOMPARE(desk.named<QListView>("Levels")->model()->rowCount(), 2);
        desk.press(key::right);
        QCOMPARE(table->currentIndex().column(), 1);

        // From the replay's tab, it is still the pack that is marked.
        scratch("handed/loose.bot", "forward");
        desk.answer({scratch("handed")});
        desk.choose("class.mark");
        QCOMPARE(desk.named<QTableView>("Marks")->model()->columnCount(), 2);
        desk.inspect = [](const QDialog& dialog) {
            QVERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("loose.bot"));
        };
        QTest::qWait(10);
        desk.clickButton("1 note on the files…");
    }

    void chaptersThatNobodyHasBegunAreLeftOut()
    {
        const QList<Level>& levels = campaign().levels;
        const Chapter second = chaptersOf(levels)[1];
        makeFolder(scratch("lesson/Ann"));
        scratch("lesson/Ann/" + levels[second.first + 1].name + ".bot", levels[second.first + 1].solution.toUtf8());
        Desk desk;
        desk.answer({scratch("lesson")});
        desk.choose("class.mark");
        const QAbstractItemModel* marks = desk.named<QTableView>("Marks")->model();
        QCOMPARE(marks->columnCount(), second.end - second.first);
        QVERIFY(marks->headerData(0, Qt::Horizontal).toString().startsWith(QString::number(second.first + 1) + '.'));
        QCOMPARE(marks->index(0, 1).data().toString(), "★★★");
        QCOMPARE(desk.named<QTableView>("Marks by level")->model()->index(1, 0).data().toString(), "1 of 1");
    }
};

const bool markingTestAdded = addSuite<MarkingTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "MarkingTest.moc"
#endif
