#include "tests/support/Desk.h"

#include <QHelpEvent>

namespace mw::test {

class BriefTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleThatDoesNotFitIsWholeInItsTooltip()
    {
        for (const int words : {1, 30}) {
            Level level = levelOf("S.G");
            level.title = QString("<b>Far ").repeated(words).left(190).trimmed();
            Desk desk(level, Mode::Play);
            desk.resize(800, 600);
            QTest::qWait(20);
            QLabel* title = desk.tab().findChild<QLabel*>("title");
            QHelpEvent hover(QEvent::ToolTip, {}, title->mapToGlobal(QPoint()));
            QApplication::sendEvent(title, &hover);
            QCOMPARE(title->text(), level.title);
            QCOMPARE(title->toolTip(), words == 1 ? QString() : "<qt>" + level.title.toHtmlEscaped() + "</qt>");
        }
    }
};

const bool briefTestAdded = addSuite<BriefTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "BriefTest.moc"
#endif
