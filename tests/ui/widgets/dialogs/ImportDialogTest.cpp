#include "tests/support/Desk.h"
#include "ui/widgets/dialogs/SourceView.h"

#include <QPushButton>

namespace mw::test {

class ImportDialogTest : public QObject {
    Q_OBJECT

    static QPushButton* button(const QDialog& dialog, const QString& text)
    {
        const QList<QPushButton*> all = dialog.findChildren<QPushButton*>();
        return *std::ranges::find_if(all, [&](const QPushButton* each) { return each->text().remove('&') == text; });
    }

    /// Does each step once the reading that the one before asked for is on show, and then opens the maze.
    static void correct(Desk& desk, QList<std::function<void(QDialog&)>> steps)
    {
        steps.append([](const QDialog& dialog) { button(dialog, "Open")->click(); });
        desk.answer({"Open"});
        desk.inspect = [steps](QDialog& dialog) mutable {
            if (!steps.isEmpty() && button(dialog, "Open")->isEnabled())
                steps.takeFirst()(dialog);
        };
    }

    static QString doubtful() { return scratch("doubtful.txt", "#######\n#S.?.G#\n#.#.#.#\n#.....#\n#######\n"); }

private slots:
    void theOtherReadingCanBeChosen()
    {
        QStringList opened;
        for (const int clicks : {0, 1}) {
            Desk desk;
            correct(desk, QList<std::function<void(QDialog&)>>(clicks, [](const QDialog& dialog) {
                        button(dialog, "Show the Other Reading")->click();
                    }));
            QVERIFY(desk.workspace().open(doubtful(), Mode::Edit));
            QCOMPARE(desk.questions.front(), "Is This the Maze?");
            opened.append(desk.rows().split(' ')[1]);
        }
        opened.sort();
        QCOMPARE(opened, QStringList({"#S.#.G#", "#S...G#"}));
    }

    void aClickOnTheSourceMovesTheStart()
    {
        Desk desk;
        correct(desk,
                {[](const QDialog& dialog) { QTest::mouseClick(dialog.findChild<SourceView*>(), Qt::LeftButton); }});
        QVERIFY(desk.workspace().open(doubtful(), Mode::Edit));
        QCOMPARE(desk.document().grid().find(Tile::Start), QPoint(3, 2));
        QCOMPARE(desk.document().grid().find(Tile::Goal), QPoint(5, 1));
    }

    void aGuessCanBeCorrectedLaterAndThatCanBeUndone()
    {
        Desk desk({scratch("bare.txt", "#####\n#...#\n#...#\n#...#\n#####\n")}, Mode::Edit);
        correct(desk,
                {[](const QDialog& dialog) { QTest::mouseClick(dialog.findChild<SourceView*>(), Qt::LeftButton); }});
        desk.clickButton("Correct…");
        QTRY_COMPARE(desk.document().grid().find(Tile::Start), QPoint(2, 2));
        desk.choose("edit.undo");
        QCOMPARE(desk.document().grid().find(Tile::Start), QPoint(1, 1));
    }
};

const bool importDialogTestAdded = addSuite<ImportDialogTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ImportDialogTest.moc"
#endif
