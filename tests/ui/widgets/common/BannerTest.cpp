#include "tests/support/Desk.h"
#include <QAbstractButton>
#include <QScrollArea>
#include <QScrollBar>

namespace mw::test {

class BannerTest : public QObject {
    Q_OBJECT

private slots:
    void theBannerKeepsItsButtonsWhole()
    {
        Desk desk;
        for (const int width : {1280, 1024, 800}) {
            desk.resize(width, 700);
            QTest::qWait(20);
            desk.tab().banner().say("Won in 12 commands. Par 12.",
                                    {{"Next"}, {"Improve"}, {"Replay"}, {"All Attempts"}});
            QTest::qWait(20);
            for (const auto* button : desk.tab().banner().findChildren<QAbstractButton*>())
                QVERIFY(button->isHidden() || (button->width() >= button->sizeHint().width() &&
                                               desk.tab().banner().rect().contains(button->geometry())));
        }
    }

    void theBannerHidesNoneOfAFittedMaze()
    {
        Desk desk(Level(Grid({10, 60})), Mode::Edit);

        for (const int words : {150, 1}) {
            desk.tab().banner().say(QString("word ").repeated(words));
            QVERIFY(desk.tab().view().mapFromScene(0, 60).y() < desk.tab().banner().y());
            QTest::qWait(10);
            const auto* label = desk.tab().banner().findChild<QLabel*>();
            QVERIFY(label->height() >= label->heightForWidth(label->width()));
        }
    }

    void aLongMessageScrollsAndLeavesRoomForTheMaze()
    {
        Desk desk(Level(Grid({10, 10})), Mode::Edit);
        desk.resize(800, 600);
        QTest::qWait(20);
        Banner& banner = desk.tab().banner();
        auto* message = banner.findChild<QScrollArea*>();
        const QScrollBar& bar = *message->verticalScrollBar();
        banner.say(QString("word ").repeated(200), {{"Next"}});
        QVERIFY(banner.y() > desk.tab().view().height() / 3);
        QTRY_VERIFY(bar.isVisible() && bar.maximum() > 0);
        QTest::keyClick(message, Qt::Key_PageDown);
        QVERIFY(bar.value() > 0);

        banner.say("Saved.");
        QTRY_VERIFY(!bar.isVisible() && bar.maximum() == 0);
        QCOMPARE(message->focusPolicy(), Qt::NoFocus);
    }
};

const bool bannerTestAdded = addSuite<BannerTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "BannerTest.moc"
#endif
