#include "tests/support/Desk.h"
#include "ui/widgets/common/FormDialog.h"
#include <QComboBox>
#include <QListView>
#include <QTextBrowser>

namespace mw::test {

class DialogsTest : public QObject {
    Q_OBJECT

private slots:
    void wrappedTextOverlapsNothing()
    {
        FormDialog dialog(nullptr, {});
        auto* list = dialog.add({}, new QListView);
        const QLabel* label = dialog.add({}, plainLabel(QString("word ").repeated(80)));
        list->setMinimumSize(300, 400);
        dialog.show();
        dialog.resize(1, 1);
        QTRY_VERIFY(list->geometry().bottom() < label->y() && label->height() >= label->heightForWidth(label->width()));
    }

    void enterInASpinBoxGenerates()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        desk.inspect = [](const QDialog& dialog) {
            auto* width = dialog.findChild<QSpinBox*>();
            width->setValue(7);
            dialog.findChildren<QComboBox*>().back()->setCurrentIndex(1);
            QTest::keyClick(width, Qt::Key_Return);
        };
        desk.answer({"Generate"});
        desk.choose("maze.generate");
        QCOMPARE(desk.document().grid().size(), QSize(7, 12));
        QCOMPARE(desk.questions.size(), 1);
        desk.inspect = [](const QDialog& dialog) { QCOMPARE(dialog.findChild<QSpinBox*>()->value(), 7); };
        desk.choose("maze.generate");
    }

    void theManualIsInTheWindow()
    {
        Desk desk;
        desk.press(key::manual);
        QVERIFY(desk.named<QTextBrowser>("Manual")->toPlainText().startsWith("A first lesson"));
        desk.named<QTextBrowser>("Manual")->setSource(QUrl("../reference/files.md#limits"));
        QCOMPARE(desk.named<QListView>("Contents")->currentIndex().data().toString(), "Files");
    }
};

const bool dialogsTestAdded = addSuite<DialogsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "DialogsTest.moc"
#endif
