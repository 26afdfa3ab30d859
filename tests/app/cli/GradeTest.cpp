#include "tests/support/Platform.h"
#include "tests/support/Support.h"

namespace mw::test {

class GradeTest : public QObject {
    Q_OBJECT

    static constexpr const char* win = "moveRight 2\n";

    /// The table, and then all that was printed.
    static QString mark(const QString& folder, const QString& level = "a.mwlevel")
    {
        const CliResult result =
            runCli({"grade", level, "--programs", folder, "-o", folder + ".csv", "--seconds", "0.0001"});
        return (result.code == 0 ? readFile(scratch(folder + ".csv")) : "") + result.out + result.error;
    }

private slots:
    void initTestCase() { scratch("a.mwlevel", writeLevel(levelOf("S.G"))); }

    void aNameThatIsNotUtf8DropsNobody()
    {
        SKIP_WITHOUT_POSIX();
        scratch("latin/Ann/a.bot", win);
        runProcess("sh", {"-c", R"sh(cd latin; cp -r Ann "$(printf 'Zo\353')"; cp -r Ann "$(printf 'Zo\351')")sh"});
        const QString marks = mark("latin");
        QVERIFY2(marks.count(",a,won,") == 3 && marks.contains("not UTF-8"), qPrintable(marks));
    }

    void aFolderAroundTheClassIsNoStudent()
    {
        scratch("wrapped/download/7b/Ann/a.bot", win);
        scratch("wrapped/download/7b/Bo/a.bot", "moveLeft");
        QString marks = mark("wrapped");
        QVERIFY2(marks.contains("\nAnn,a,won,") && marks.contains("\nBo,a,finished,"), qPrintable(marks));

        scratch("wrapped/download/7c/Ann/a.bot", win);
        scratch("wrapped/download/7c/Cy/a.bot", win);
        marks = mark("wrapped");
        QVERIFY2(marks.contains("\n7b/Ann,a,won,") && marks.contains("\n7c/Ann,a,won,"), qPrintable(marks));
    }

    void aStudentsOwnFoldersStayTheirs()
    {
        scratch("weeks/Ann/week1/a.bot", win);
        scratch("weeks/Ann/week2/b.bot", win);
        QVERIFY(mark("weeks").contains("\nAnn,a,won,"));
    }

    void anUnreadableFolderIsAnError()
    {
        SKIP_WITHOUT_POSIX();
        scratch("locked/Ann/a.bot", win);
        QVERIFY(QFile::link("nowhere", scratch("locked/Bo")));
        QFile::setPermissions(scratch("locked/Ann"), {});
        // An administrator can read any folder.
        const bool canBeLockedOut = !QFile::exists(scratch("locked") + "/Ann/a.bot");
        const QString marks = mark("locked");
        QFile::setPermissions(scratch("locked/Ann"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY2(marks.contains("\nBo,a,error,") && marks.contains("the folder Bo cannot be read"), qPrintable(marks));
        QCOMPARE(marks.contains("\nAnn,a,error,"), canBeLockedOut);
    }

    void copiesMayDifferInTheirComments()
    {
        scratch("copies/Ann/a.bot", win);
        scratch("copies/Ann/old/a.bot", "# mine\nmoveRight 2 // twice\n");
        scratch("copies/Bo/a.bot", win);
        scratch("copies/Bo/old/a.bot", "moveRight");
        const QString marks = mark("copies");
        QVERIFY2(marks.contains("\nAnn,a,won,") && marks.contains("a.bot and old/a.bot hold different"),
                 qPrintable(marks));
    }

    void aDocumentIsNamedAsOne()
    {
        scratch("documents/Ann/a.docx", "PK\x03\x04");
        scratch("documents/Bo/a.bot", R"({\rtf1 moveRight})");
        scratch("documents/Cy/a.bot", "PK\x03\x04 word/document.xml");
        scratch("documents/Di/work.zip", "PK\x03\x04");
        scratch("documents/Ed.zip", "PK\x03\x04");
        const QString marks = mark("documents");
        for (const char* words : {"a.docx is a Word file", "a.bot: this is an RTF file", "a.bot: this is a Word file",
                                  "work.zip is a zip file", "Ed.zip, a zip file,"})
            QVERIFY2(marks.contains(words), qPrintable(marks));
    }

    void aParThatIsNotProvedIsCalledTheBestKnown()
    {
        const Level level = importFile(fixture("faults/gems-and-ammo.mwlevel")).level();
        const QByteArray route = readFile(fixture("faults/gems-and-ammo.bot"));
        scratch("gems.mwlevel", writeLevel(level));
        scratch("unproved/Ann/gems.bot", route);
        scratch("unproved/Bo/gems.bot", "moveUp 500\n" + route);
        const QStringList rows = mark("unproved", "gems.mwlevel").split("\r\n");
        QVERIFY2(rows[1].contains("is the best known") && rows[2].contains("is the best known"),
                 qPrintable(rows.join('\n')));
        QCOMPARE(rows[2].section(',', 7, 7), "1");
        QVERIFY(rows[1].section(',', 7, 7).toInt() > 1);
    }
};

const bool gradeTestAdded = addSuite<GradeTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "GradeTest.moc"
#endif
