#include "tests/support/Desk.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/Prompts.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTranslator>

namespace mw::test {

class FinishTest : public QObject {
    Q_OBJECT

    class Bracketing : public QTranslator {
    public:
        bool isEmpty() const override { return false; }
        QString translate(const char*, const char* text, const char*, int) const override
        {
            return QByteArray(text).contains("QT_") || QByteArray(text).size() < 2 ? QString()
                                                                                   : QString("[%1]").arg(text);
        }
    };

    static QStringList textsIn(const QWidget& root)
    {
        QStringList texts{root.windowTitle()};
        for (const QWidget* widget : root.findChildren<QWidget*>()) {
            texts << widget->windowTitle() << widget->accessibleName()
                  << widget->property("placeholderText").toString();
            if (widget->inherits("QLabel") || widget->inherits("QAbstractButton"))
                texts << widget->property("text").toString();
            if (const auto* box = qobject_cast<const QComboBox*>(widget); box && !box->isEditable()) {
                for (int index = 0; index < box->count(); ++index)
                    texts << box->itemText(index);
            }
            for (const QAction* action : widget->actions())
                texts << action->text().section('\t', 0, 0);
        }
        return texts;
    }

    /// Chooses every action in both modes, and dismisses what it opens.
    static void visitEverything(Desk& desk)
    {
        desk.choose("class.campaign");
        QStringList ids;
        for (const Actions::Entry& entry : desk.commands().entries())
            ids << entry.id;
        ids = ids.filter(QRegularExpression(
            R"(^(?!file\.(quit|close|new)|example|mode|go\.|class\.(newPack|campaign|check)|view\.dark))"));
        for (const Mode mode : {Mode::Edit, Mode::Play}) {
            for (const QString& id : std::as_const(ids)) {
                desk.tab().setMode(mode);
                desk.choose(id);
                for (QDialog* open : desk.findChildren<QDialog*>()) {
                    desk.inspect(*open);
                    delete open;
                }
            }
        }
    }

private slots:
    void everyTextCanBeTranslated()
    {
        Bracketing translator;
        QCoreApplication::installTranslator(&translator);
        Desk desk(levelOf("S.G"), Mode::Play);
        QStringList texts;
        desk.inspect = [&](const QDialog& dialog) {
            texts += qobject_cast<const QFileDialog*>(&dialog) ? QStringList() : textsIn(dialog);
        };
        visitEverything(desk);
        QVERIFY(texts.contains("[Generate a Maze]"));
        texts += textsIn(desk);
        const QStringList own = QStringList(reservedWords())
                                << "Mazewright"
                                << "level.mwlevel"
                                << "level" << campaign().title + " *" << desk.document().level().title
                                << desk.document().level().hint;
        texts.removeIf([&](const QString& text) {
            return text.contains('[') || own.contains(text) || !text.contains(QRegularExpression("[a-z]{2}"));
        });
        texts.removeDuplicates();
        QCOMPARE(texts.join('|'), "");
    }

    void everyDialogFitsASmallScreen()
    {
        Desk desk;
        int seen = 0;
        QStringList misfits;
        desk.inspect = [&](const QDialog& dialog) {
            ++seen;
            if (!QRect(0, 0, 1000, 660).contains(QRect({}, dialog.minimumSizeHint())))
                misfits << dialog.windowTitle();
        };
        visitEverything(desk);
        QVERIFY(seen > 20);
        QCOMPARE(misfits.join('|'), "");
    }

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

    void newTabsHaveNamesOfTheirOwn()
    {
        Desk desk;
        desk.press(key::newLevel, key::newLevel);
        QCOMPARE(desk.document().name(), "Untitled 2");
    }

    void listsShowTheirNewestLine()
    {
        Desk desk;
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
        Desk desk;
        QVERIFY(desk.findChild<QWidget*>("run")->isVisible());
        desk.press(key::directPlay);
        QVERIFY(!desk.findChild<QWidget*>("run")->isVisible());
    }

    void thumbnailsFollowTheColours()
    {
        Desk desk;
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

    void theManualIsInTheWindow()
    {
        Desk desk;
        desk.press(key::manual);
        QVERIFY(desk.named<QTextBrowser>("Manual")->toPlainText().startsWith("Playing"));
        desk.named<QTextBrowser>("Manual")->setSource(QUrl("files.md#limits"));
        QCOMPARE(desk.named<QListView>("Contents")->currentIndex().data().toString(), "Files");
    }

    void aWorkerWithoutMemoryIsAnError()
    {
        Desk desk;
        QVERIFY(!await(&desk, {}, [](const Task&) -> int { throw std::bad_alloc(); }));
        QCOMPARE(desk.questions, QStringList{"there is not enough memory"});
    }
};

const bool finishTestAdded = addSuite<FinishTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "FinishTest.moc"
#endif
