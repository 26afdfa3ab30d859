#include "core/base/ProgramEnd.h"
#include "tests/support/Support.h"
#include "ui/model/settings/Language.h"

#include <QApplication>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // On Windows, the results would otherwise go only to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Mazewright");
    QApplication::setApplicationName("Mazewright");
    mw::useLanguage("en");

    QStringList arguments = QApplication::arguments();
    const auto make = mw::test::suites().value(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (!make) {
        std::fprintf(stderr, "Name a suite: %s\n", qPrintable(mw::test::suites().keys().join(' ')));
        return 2;
    }
    return mw::endProgramWith(QTest::qExec(std::unique_ptr<QObject>(make()).get(), arguments));
}
