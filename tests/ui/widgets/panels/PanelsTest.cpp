#include "tests/support/Desk.h"
#include <QListView>
#include <QScrollBar>
#include <QToolBar>

namespace mw::test {

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void changedColoursReachAllThatTheStyleSheetPaints()
    {
        for (const Mode mode : {Mode::Play, Mode::Edit}) {
            const auto pictureOfDocks = [](Desk& desk) {
                QTest::qWait(100);
                QList<QImage> pictures{desk.findChild<QToolBar*>()->grab().toImage()};
                for (const char* dock : {"tiles", "properties", "commands"}) {
                    if (QWidget* widget = desk.findChild<QDockWidget*>(dock); widget->isVisible())
                        pictures.append(widget->grab().toImage());
                }
                return pictures;
            };
            Desk desk(levelOf("S.G"), mode);
            const QList<QImage> dark = pictureOfDocks(desk);
            desk.choose("view.dark");
            const QList<QImage> light = pictureOfDocks(desk);
            QVERIFY(light != dark);
            qApp->setStyleSheet(qApp->styleSheet());
            QCOMPARE(pictureOfDocks(desk), light);
        }
    }

    void panelsKeepTheirSizesAcrossModes()
    {
        Desk desk;
        const auto heights = [&] {
            QList<int> found;
            for (const char* id : {"commands", "properties"}) {
                QTest::qWait(10);
                found << desk.findChild<QWidget*>(id)->height();
                desk.press(key::switchMode);
            }
            return found;
        };
        const QList<int> first = heights();
        for (int round = 0; round < 4; ++round)
            QCOMPARE(heights(), first);
    }

    void listsShowTheirNewestLine()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        for (int count = 0; count < 40; ++count)
            desk.press(key::moveRight);
        desk.choose("view.log");
        for (const char* name : {"Log", "History"}) {
            const QScrollBar* bar = desk.named<QListView>(name)->verticalScrollBar();
            QTRY_VERIFY(bar->maximum() > 0 && bar->value() == bar->maximum());
        }
    }

    void directPlayOffersNoRun()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        QVERIFY(desk.findChild<QWidget*>("run")->isVisible());
        desk.press(key::directPlay);
        QVERIFY(!desk.findChild<QWidget*>("run")->isVisible());
    }

    void thumbnailsFollowTheColours()
    {
        Desk desk;
        desk.choose("view.levels");
        const auto first = [&] {
            return desk.named<QListView>("Levels")
                ->model()
                ->index(0, 0)
                .data(Qt::DecorationRole)
                .value<QIcon>()
                .pixmap(48)
                .toImage();
        };
        const QImage before = first();
        desk.choose("view.dark");
        QVERIFY(first() != before);
    }
};

const bool panelsTestAdded = addSuite<PanelsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PanelsTest.moc"
#endif
