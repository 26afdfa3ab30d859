#include "core/teaching/Grading.h"
#include "tests/support/Desk.h"
#include "ui/drawing/sheets/Worksheet.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/widgets/common/Prompts.h"

namespace mw::test {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkerWithoutMemoryIsAnError()
    {
        Desk desk;
        QVERIFY(!await(&desk, {}, [](const Task&) -> int { throw std::bad_alloc(); }));
        QCOMPARE(desk.questions, QStringList{"there is not enough memory"});
    }

    void longWorkLeavesQtsOwnPoolFreeForPainting()
    {
        std::atomic<int> taken = 0;
        const Task task{.progress = [&](int) { taken += QThreadPool::globalInstance()->activeThreadCount(); }};
        scratch("pool/student/first-steps.bot", "moveRight");
        gradeClass(campaign().levels, {scratch("pool")}, {[](const Level&) { return Solution(); }}, task);
        const Worksheet sheet(campaign().levels.first(8), {}, task);
        QCOMPARE(taken.load(), 0);
    }
};

const bool jobTestAdded = addSuite<JobTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "JobTest.moc"
#endif
