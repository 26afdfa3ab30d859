#include "core/teaching/Progress.h"
#include "core/base/Files.h"
#include "tests/support/Support.h"

namespace mw::test {

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void damagedProgressIsSetAside()
    {
        QString report;
        scratch("store/x.json", "{broken");
        scratch("store/lock", "");
        const Progress progress(scratch("store"), [&](const QString& message) { report = message; });
        QVERIFY(progress.offer("x", {2}, Recording{levelOf("SG")}));
        QVERIFY(!progress.offer("x", {1}, Recording{levelOf("SG")}));
        QCOMPARE(readFile(scratch("store/x.json.damaged")), "{broken");
        QVERIFY(report.contains("x.json.damaged"));
    }
};

const bool progressTestAdded = addSuite<ProgressTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ProgressTest.moc"
#endif
