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

    void aLargeLevelsIdFollowsEveryChange()
    {
        const Level blank(Grid({600, 600}));
        Level walled = blank;
        walled.grid().setTile({599, 599}, Tile::Wall);
        Level armed = blank;
        armed.ammo = 3;
        Level marked = blank;
        marked.grid().setMarked({5, 5}, true);
        const QSet<QString> ids{contentId(blank), contentId(walled), contentId(armed), contentId(marked)};
        QCOMPARE(ids.size(), 4);
        QCOMPARE(contentId(Level(Grid({600, 600}))), contentId(blank));
        QSet<QString> chalkedIds;
        for (int x = 0; x < 9; ++x) {
            Level chalked = blank;
            chalked.grid().setMarked({15, 0}, true);
            chalked.grid().setMarked({x + 6, 0}, true);
            chalkedIds.insert(contentId(chalked));
        }
        QCOMPARE(chalkedIds.size(), 9);
    }
};

const bool progressTestAdded = addSuite<ProgressTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "ProgressTest.moc"
#endif
