#include "tests/support/Desk.h"
#include <QMimeData>

namespace mw::test {

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void newTabsHaveNamesOfTheirOwn()
    {
        Desk desk;
        desk.press(key::newLevel, key::newLevel);
        QCOMPARE(desk.document().name(), "Untitled 2");
    }

    void droppedFilesAndTextOpen()
    {
        Desk desk;
        const auto drop = [&](const QMimeData& data) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
            const QPointF place(300, 300);
#else
            const QPoint place(300, 300);
#endif
            QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&desk, &enter);
            QDropEvent event(place, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&desk, &event);
        };
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(scratch("dropped.mwlevel", writeLevel(levelOf("S*G"))))});
        drop(files);
        QTRY_COMPARE(desk.rows(), "S*G");
        QMimeData text;
        text.setText("S.G\n###\n");
        drop(text);
        QTRY_COMPARE(desk.rows(), "S.G ###");
    }

    void aProgramAloneOpensInALevel()
    {
        Desk desk({scratch("alone.bot", "moveRight")});
        QTRY_COMPARE(desk.queue(), "moveRight");
    }

    void aBrokenFileOpensNothing()
    {
        Desk desk;
        desk.answer({scratch("bad.mwlevel", "{\n  nonsense")});
        desk.press(key::open);
        QVERIFY(desk.questions.back().contains("bad.mwlevel: line 2"));
        QCOMPARE(desk.workspace().count(), 1);
    }
};

const bool openingTestAdded = addSuite<OpeningTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "OpeningTest.moc"
#endif
