#include "tests/support/Desk.h"
#include "tests/support/ProgramHands.h"
#include "tests/support/Support.h"
#include "ui/model/sound/Speaker.h"
#include "ui/widgets/common/LessonView.h"

#include <QLabel>
#include <QScopeGuard>
#include <QTextBlock>

namespace mw::test {

class LearningTest : public QObject {
    Q_OBJECT

    static Level taskOf(TaskKind kind, const QString& rows, const QString& starter)
    {
        Level level = levelOf(rows);
        level.teaching = {.task = kind, .starter = starter};
        level.oneRun = true;
        return level;
    }

private slots:
    void hintsGoFromTheAuthorsToThePlaceToTheChange()
    {
        Level level = taskOf(TaskKind::Fix, "S...G", "moveUp\nrepeat 3 { moveRight }");
        level.teaching.hints = {"Count the <b>squares</b>."};
        Desk desk(level, Mode::Play);
        desk.press(key::hint);
        const auto* hints = desk.tab().findChild<QLabel*>("hints");
        QCOMPARE(hints->text(), "Hint 1: Count the <b>squares</b>.");
        QCOMPARE(hints->textFormat(), Qt::PlainText);
        desk.program().replaceAll(botProgram("moveRight; repeat 2 { moveRight }"));
        desk.press(key::hint);
        QTRY_COMPARE(desk.banner(), "You are one change away from a win. Look at line 2.");
        desk.clickButton("Tell Me More");
        QCOMPARE(desk.banner(), "Change line 2 to 'repeat 3'.");
        desk.clickButton("Do It for Me");
        desk.press(key::run);
        QTRY_VERIFY(desk.verdict().contains("some help"));
        QVERIFY(desk.bestWin(level).assisted);
        QCOMPARE(desk.profile().progress().effort(contentId(level)).hints, 3);
    }

    void aFailedRunIsTakenBackWhole()
    {
        Desk desk(taskOf(TaskKind::Finish, "S%C.G", "shoot; forward; forward"), Mode::Play);
        desk.press(key::run);
        QTRY_VERIFY(!desk.banner().isEmpty());
        QCOMPARE(desk.queue(), "shoot forward forward");
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
        QCOMPARE(desk.player().session().world().grid().tile({1, 0}), Tile::Breakable);
        desk.press(key::moveUp);
        desk.choose("bot.startOver");
        QCOMPARE(desk.queue(), "shoot forward forward");
    }

    void aPredictionHidesItsAnswerAndCannotBeRewritten()
    {
        const Level level = taskOf(TaskKind::Predict, "S.G..", "forward 3; moveLeft");
        Desk desk(level, Mode::Play);
        QVERIFY(!desk.tab().playScene().shownGrid().find(Tile::Goal));
        desk.press(key::moveRight, key::run);
        QCOMPARE(desk.queue(), "forward 3 moveLeft");
        QVERIFY(!desk.player().game().isWon());
        desk.drag({{3, 0}});
        desk.press(key::run);
        QVERIFY(desk.settled());
        QCOMPARE(desk.verdict(), "");
        desk.drag({{2, 0}});
        desk.press(key::run);
        QTRY_VERIFY(desk.verdict().contains("You were right"));
    }

    void theSmallestProgramEarnsAMedal()
    {
        Level level = levelOf("S...G");
        level.maxBlocks = 4;
        level.teaching.medal = 2;
        Desk desk(level, Mode::Play);
        desk.press(key::forward, key::forward, key::forward, key::forward, key::run);
        QTRY_VERIFY(desk.verdict().contains("3 stars. You won with 4 blocks. There is a medal"));
        desk.clickButton("Try Again");
        desk.program().replaceAll(botProgram("forever { forward }"));
        desk.press(key::run);
        QTRY_VERIFY(desk.verdict().contains("earns a medal"));
    }

    void aListThatEndsOnAFlagIsNoFailure()
    {
        Desk desk(levelOf("SC..G"), Mode::Play);
        desk.press(key::moveRight, key::run);
        QTRY_VERIFY(desk.banner().contains("reached a flag"));
        desk.press(key::moveRight, key::moveLeft, key::moveRight, key::moveRight, key::moveRight, key::run);
        QTRY_VERIFY(desk.verdict().contains("2 stars"));
        desk.clickButton("Try Again");
        QCOMPARE(desk.botPlace(), QPoint(0, 0));
    }

    void aHintIsAboutTheListThatHasJustFailed()
    {
        Desk desk(levelOf("S%.G"), Mode::Play);
        desk.press(key::shoot, key::moveRight, key::moveRight, key::run);
        QTRY_VERIFY(desk.banner().contains("its commands count"));
        desk.press(key::hint);
        QTRY_VERIFY(desk.banner().contains("one change away"));
        QCOMPARE(desk.queue(), "shoot moveRight moveRight");
    }

    void newLinesGoWhereTheLearnerWasWorking()
    {
        Desk desk(taskOf(TaskKind::Finish, "S.......G", "repeat 2 {\n# here\n}\nmoveUp"), Mode::Play);
        desk.press(key::forward, key::run, key::moveDown, key::undoInPlay, key::moveRight);
        QCOMPARE(desk.queue(), "repeat 2 { # here forward moveRight } moveUp");
    }

    void aLessonHasNoHtmlNoPicturesAndNoLinks()
    {
        QImage(9, 9, QImage::Format_RGB32).save(scratch("picture.png"));
        LessonView view;
        view.setLesson(
            QString("**Bold** <h1>plain</h1> ![a bot](%1) [more](%1)\n\n<img src=\"%1\">").arg(scratch("picture.png")));
        QVERIFY2(view.toPlainText().startsWith("Bold <h1>plain</h1>"), qPrintable(view.toPlainText()));
        QVERIFY(view.toPlainText().contains("a bot"));
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats())
                QVERIFY(!range.format.isImageFormat() && !range.format.isAnchor());
        }
    }

    void theTextGrowsForAProjector()
    {
        Desk desk;
        const auto height = [&] { return ProgramHands(desk, ProgramView::Terminal).list().fontMetrics().height(); };
        const int usual = height();
        const QLabel* hints = desk.tab().findChild<QLabel*>("hints");
        const qreal usualPoints = hints->font().pointSizeF();
        desk.press("Ctrl+]", "Ctrl+]", "F11");
        QTRY_VERIFY(desk.isFullScreen() && height() > usual * 5 / 4);
        QTRY_COMPARE(hints->font().pointSizeF(), usualPoints * 1.5);
        desk.choose("text.usual");
        QTRY_COMPARE(height(), usual);
    }

    void aSoundReachesTheDeviceUnlessItIsMuted()
    {
        // SDL's disk driver writes what it would play.
        const auto restore = qScopeGuard([] { qputenv("SDL_AUDIODRIVER", "dummy"); });
        const QString heard = scratch("heard.raw");
        qputenv("SDL_DISKAUDIOFILE", heard.toLocal8Bit());
        Settings settings;
        for (const auto& [driver, isOn] : {std::pair("disk", false), {"no-such-driver", true}}) {
            qputenv("SDL_AUDIODRIVER", driver);
            settings.set(Option::Sound, isOn);
            Speaker(settings).play(Sound::Win);
            QVERIFY(!QFile::exists(heard));
        }
        qputenv("SDL_AUDIODRIVER", "disk");
        {
            // On Windows, the file can be read only once the device is closed.
            constexpr int bytesOfHalfASecond = 22'050;
            Speaker speaker(settings);
            speaker.play(Sound::Win);
            QTRY_VERIFY(QFileInfo(heard).size() > bytesOfHalfASecond);
        }
        QVERIFY(!readFile(heard).replace('\0', "").isEmpty());
    }
};

const bool learningTestAdded = addSuite<LearningTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "LearningTest.moc"
#endif
