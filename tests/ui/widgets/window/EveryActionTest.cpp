#include "tests/support/Desk.h"
#include "ui/model/settings/Language.h"
#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QMenuBar>
#include <QTranslator>

namespace mw::test {

class EveryActionTest : public QObject {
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
        for (const Actions::Entry& entry : desk.actionTable().entries())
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
        const QStringList own = Allowance::everything().names()
                                << "else"
                                << "Mazewright"
                                << "level.mwlevel"
                                << "level"
                                << "level-2" << campaign().title + " *" << campaign().levels.front().title + " *"
                                << desk.document().level().title << desk.document().level().hint;
        texts.removeIf([&](const QString& text) {
            return text.contains('[') || own.contains(text) || !text.contains(QRegularExpression("[a-z]{2}"));
        });
        texts.removeDuplicates();
        QCOMPARE(texts.join('|'), "");
    }

    void theMenusOfferOnlyWhatTheModeCanUse()
    {
        Desk desk(levelOf("S.G"), Mode::Play);
        const auto titles = [&] {
            QStringList shown;
            for (const QAction* title : desk.menuBar()->actions())
                shown += title->isVisible() ? QStringList{title->iconText()} : QStringList();
            return shown.join(", ");
        };
        QCOMPARE(titles(), "File, Edit, View, Level, Bot, External Bots, Class, Settings, Help");
        QVERIFY(!desk.actionTable()["view.solution"]->isVisible());
        desk.choose("mode.edit");
        QCOMPARE(titles(), "File, Edit, View, Level, Maze, External Bots, Class, Settings, Help");
        QVERIFY(desk.actionTable()["view.solution"]->isVisible());
        QVERIFY(!desk.actionTable()["program.blocks"]->isVisible());
    }

    void everyDialogFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyDialogFitsASmallScreen()
    {
        QFETCH(QString, code);
        useLanguage(code);
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        Desk desk;
        int seen = 0;
        QStringList misfits;
        desk.inspect = [&](const QDialog& dialog) {
            ++seen;
            if (!QRect(0, 0, 1000, 660).contains(QRect({}, dialog.minimumSizeHint())))
                misfits << dialog.windowTitle();
            const QList<QWidget*> parts = dialog.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
            for (const QWidget* part : parts) {
                const auto overlaps = [&](const QWidget* other) {
                    return other != part && other->isVisible() && !other->isWindow() && !other->inherits("QSizeGrip") &&
                           other->geometry().intersects(part->geometry());
                };
                if (part->isVisible() && !part->isWindow() && !part->inherits("QSizeGrip") &&
                    std::ranges::any_of(parts, overlaps))
                    misfits << dialog.windowTitle() + ": " + part->accessibleName();
            }
        };
        visitEverything(desk);
        QVERIFY(seen > 20);
        QCOMPARE(misfits.join('|'), "");
    }

    void aMonkeyBreaksNothing()
    {
        Random random(qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_SEED"));
        Desk desk;
        const QStringList keys =
            QString("W A S D F J Q E G U R Z Return Return Esc Left Down Shift+Up Tab 2 4 6 9 Del").split(' ');
        for (int left = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_MONKEY_EVENTS"), 3000); left > 0; --left) {
            const int kind = random.below(100);
            if (kind < 15) {
                const Actions::Entry& entry =
                    *std::next(desk.actionTable().entries().begin(),
                               random.below(static_cast<qint64>(desk.actionTable().entries().size())));
                if (entry.id != "file.quit" && !entry.id.endsWith(".cpp") && entry.id != "maze.blocks")
                    entry.action->trigger();
            } else if (kind < 60) {
                desk.press(random.pick(keys));
            } else {
                desk.mouse(
                    random.pick(std::array{QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease}),
                    QPointF(random.between(-10, 120), random.between(-10, 90)) / 10);
            }
            if (desk.workspace().count() > 5) {
                desk.answer({"Discard"});
                desk.workspace().closeTab(*random.pick(desk.workspace().tabs()));
                desk.answer({});
            }
            if (left % 4 == 0)
                QTest::qWait(0);
        }
        for (Tab* tab : desk.workspace().tabs())
            QCOMPARE(importContent(Document::bytesOf(tab->document().pack(), tab->document().isPack())).pack,
                     tab->document().pack());
    }
};

const bool everyActionTestAdded = addSuite<EveryActionTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "EveryActionTest.moc"
#endif
