#include "core/teaching/Grading.h"
#include "tests/support/Desk.h"
#include "ui/drawing/sheets/Worksheet.h"
#include "ui/model/document/BuiltIn.h"
#include "ui/widgets/common/Prompts.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>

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

    void aWriteCannotBeCancelled()
    {
        Desk desk;
        QSemaphore mayEnd;
        QTimer user;
        connect(&user, &QTimer::timeout, &desk, [&] {
            auto* notice = desk.findChild<QProgressDialog*>();
            if (!notice || !notice->isVisible())
                return;
            const auto letEnd = qScopeGuard([&] { mayEnd.release(); });
            QVERIFY(!notice->findChild<QPushButton*>());
            QTest::keyClick(notice, Qt::Key_Escape);
        });
        user.start(20);
        const QString path = scratch("slow.txt");
        QVERIFY(awaitWriting(&desk, [&] {
            mayEnd.acquire();
            writeFile(path, "whole");
        }));
        QCOMPARE(readFile(path), "whole");
    }

    void aChangedFileIsReloadedOnlyAfterTheWait()
    {
        Desk desk(levelOf("S.G"), Mode::Edit);
        scratch("level.mwlevel", writeLevel(levelOf("S..G")));
        awaitWriting(&desk, [] { QThread::msleep(1000); });
        QCOMPARE(desk.rows(), "S.G");
        QTRY_COMPARE(desk.rows(), "S..G");
    }

    void aDroppedJobIsWaitedForAtTheEnd()
    {
        const auto hasEnded = std::make_shared<std::atomic<bool>>(false);
        Job().start(
            [hasEnded](const Task&) {
                QThread::msleep(100);
                *hasEnded = true;
                return true;
            },
            [](bool) { QFAIL("Its result was not dropped."); });
        waitForJobs();
        QVERIFY(*hasEnded);
        QCoreApplication::processEvents();
    }
};

const bool jobTestAdded = addSuite<JobTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "JobTest.moc"
#endif
