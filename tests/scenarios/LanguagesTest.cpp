#include "core/language/Allowance.h"
#include "core/teaching/WorkFile.h"
#include "tests/support/Desk.h"
#include "ui/model/settings/Language.h"

#include <QMenuBar>
#include <QSignalSpy>
#include <QToolButton>

namespace mw::test {

class LanguagesTest : public QObject {
    Q_OBJECT

    static void addLanguages()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    /// The entries of that menu, or of those inside it, whose underlined letter an earlier one has.
    static QStringList clashesIn(const QWidget& menu)
    {
        QStringList clashes;
        QSet<QKeySequence> taken;
        for (const QAction* action : menu.actions()) {
            if (!action->isVisible())
                continue;
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                clashes << action->text();
            taken.insert(key);
            clashes += action->menu() ? clashesIn(*action->menu()) : QStringList();
        }
        return clashes;
    }

    /// The words of the buttons that are too narrow for them.
    static QStringList cutShortIn(const QWidget& window)
    {
        QStringList cut;
        for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            const auto* tool = qobject_cast<const QToolButton*>(button);
            const bool showsWords = !tool || tool->icon().isNull() || tool->toolButtonStyle() != Qt::ToolButtonIconOnly;
            const bool hasIconBeside =
                !button->icon().isNull() && (!tool || tool->toolButtonStyle() == Qt::ToolButtonTextBesideIcon);
            const int room = button->width() - 4 - (hasIconBeside ? button->iconSize().width() : 0);
            const int needed = button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width();
            if (button->isVisible() && showsWords && needed > room)
                cut << QString("%1 has %2 of %3 pixels").arg(button->text()).arg(room).arg(needed);
        }
        return cut;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void theSystemsWishesAreTakenInOrder()
    {
        QCOMPARE(bestLanguage({"es-MX", "en"}), "es");
        QCOMPARE(bestLanguage({"en-GB", "es"}), "en");
        QCOMPARE(bestLanguage({"ca-ES", "es-ES"}), "es");
        QCOMPARE(bestLanguage({"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(bestLanguage({"zh-TW", "C"}), "en");
    }

    void aLanguageIsChosenInTheMenu()
    {
        Desk desk;
        QSignalSpy restarts(&desk, &MainWindow::restartWanted);
        auto* menu = desk.findChild<QMenu*>("languages");
        menu->popup({});
        QStringList names;
        for (const QAction* action : menu->actions())
            names << action->text();
        QCOMPARE(names.join(", "), "As the System, English, Español, 简体中文");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[2]).center());
        QCOMPARE(chosenLanguage(), "es");
        QTRY_COMPARE(restarts.size(), 1);
    }

    void theCourseKeepsItsIdsAndItsPrograms_data() { addLanguages(); }
    void theCourseKeepsItsIdsAndItsPrograms()
    {
        QFETCH(QString, code);
        const Pack& english = campaign();
        useLanguage(code);
        for (int index = 0; const Level& level : campaign().levels) {
            const Level& original = english.levels[index++];
            QCOMPARE(contentId(level), contentId(original));
            QCOMPARE(level.name, original.name);
            QCOMPARE(level.hint == original.hint, code == "en" || level.hint.isEmpty());
            QCOMPARE(botProgram(level.teaching.starter).size(), botProgram(original.teaching.starter).size());
        }
        QCOMPARE(chaptersOf(campaign().levels).size(), chaptersOf(english.levels).size());
    }

    void filesAreTheSameInEveryLanguage_data() { addLanguages(); }
    void filesAreTheSameInEveryLanguage()
    {
        QFETCH(QString, code);
        const Pack& pack = campaign();
        const QByteArray inEnglish = writePack(pack);
        const QString program = printProgram(botProgram(pack.levels.back().solution));
        useLanguage(code);
        QCOMPARE(writePack(pack), inEnglish);
        QVERIFY(importContent(inEnglish).pack == pack);
        QCOMPARE(printProgram(botProgram(program)), program);
    }

    void theMenusHaveTheirOwnKeysAndFitASmallScreen_data() { addLanguages(); }
    void theMenusHaveTheirOwnKeysAndFitASmallScreen()
    {
        QFETCH(QString, code);
        useLanguage(code);
        Desk desk(levelOf("S.G"), Mode::Play);
        for (const char* mode : {"mode.play", "mode.edit"}) {
            desk.choose(mode);
            QCOMPARE(clashesIn(*desk.menuBar()).join(", "), "");
            QVERIFY(QRect(0, 0, 1300, 690).contains(QRect({}, desk.minimumSizeHint())));
        }
    }

    void noButtonCutsItsWordsShort_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("stretch");
        for (const Language& language : languages()) {
            QTest::newRow(qPrintable(language.code)) << language.code << 100;
            QTest::newRow(qPrintable(language.code + " in a wide font")) << language.code << 120;
        }
    }

    void noButtonCutsItsWordsShort()
    {
        QFETCH(QString, code);
        QFETCH(int, stretch);
        QFont font = QApplication::font();
        const auto restoreFont = qScopeGuard([font] { QApplication::setFont(font); });
        font.setStretch(stretch);
        QApplication::setFont(font);
        useLanguage(code);
        Desk desk;
        desk.resize(1366, 700);
        desk.resetLayout();
        QStringList cut;
        const auto look = [&] {
            for (int round = 0; round < 4; ++round) // A change of height takes a round to reach each layout above it.
                QCoreApplication::processEvents();
            cut += cutShortIn(desk);
        };
        for (const Chapter& chapter : chaptersOf(campaign().levels)) {
            desk.workspace().openCampaignLevel(chapter.end - 1);
            look();
        }
        Level everything = levelOf("S.G");
        Allowance::everything().addTo(everything);
        desk.workspace().add(everything, Mode::Play);
        for (const char* action : {"program.terminal", "program.blocks", "program.python", "mode.edit"}) {
            desk.choose(action);
            look();
        }
        cut.removeDuplicates();
        QCOMPARE(cut.join(", "), "");
    }

    void workInOneLanguageIsMarkedInAnother()
    {
        useLanguage("es");
        Desk desk;
        desk.program().enter(botProgram(campaign().levels[0].solution));
        desk.press(key::enter);
        QCOMPARE(desk.bestWin(campaign().levels[0]).stars, 3);
        desk.profile().rename("Íñigo");
        desk.answer({scratch("handed/")});
        desk.choose("class.export");
        QTRY_VERIFY(desk.banner().contains("Íñigo.mwwork"));
        QCOMPARE(runCliLine("grade campaign --programs handed -o marks.csv --language zh_CN").code, 0);
        QVERIFY(readFile(scratch("marks.csv")).contains("Íñigo," + campaign().levels[0].name.toUtf8() + ",won,"));
    }

    void theCommandLineFollowsTheSystemExceptInJson()
    {
        const QString english = runCliLine("info missing.txt").error;
        const QString spanish = runCliLine("info missing.txt --language es").error;
        QVERIFY(spanish != english);
        QVERIFY(!runCliLine("grade --help --language es").out.contains("Mark a class"));
        QVERIFY(runCliLine("info campaign --language xx").error.contains("zh_CN"));
#ifndef Q_OS_WIN
        qputenv("LANGUAGE", "es");
        const auto restore = qScopeGuard([] { qunsetenv("LANGUAGE"); });
        QCOMPARE(runCliLine("info missing.txt").error, spanish);
        QCOMPARE(runCliLine("info missing.txt --json").error, english);
#endif
    }
};

const bool languagesTestAdded = addSuite<LanguagesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "LanguagesTest.moc"
#endif
