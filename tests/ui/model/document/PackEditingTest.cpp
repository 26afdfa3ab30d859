#include "ui/model/document/PackEditing.h"
#include "tests/support/Support.h"
#include "ui/model/document/Document.h"

namespace mw::test {

class PackEditingTest : public QObject {
    Q_OBJECT

    static Imported packWithOneLevel()
    {
        Level level = levelOf("S.G");
        level.title = "First";
        return {packOf({level}), FileKind::Pack};
    }

    static QString namesIn(const Document& document)
    {
        QStringList names;
        for (const Level& level : document.pack().levels)
            names.append(level.name);
        return names.join(' ');
    }

private slots:
    void levelsAreAddedMovedAndRemovedUndoably()
    {
        Document document(packWithOneLevel());
        QVERIFY(!canRemoveLevel(document));
        insertLevels(document, {document.level(), document.level()}, "Duplicate");
        QCOMPARE(namesIn(document), "first first-2 first-3");
        QVERIFY(!canMoveLevel(document, 1));
        moveLevel(document, -2);
        QCOMPARE(namesIn(document), "first-3 first first-2");
        removeLevel(document);
        QCOMPARE(namesIn(document), "first first-2");
        QCOMPARE(document.history().count(), 3);
        document.history().setIndex(0);
        QCOMPARE(document.pack(), packWithOneLevel().pack);
    }

    void aNameMustBeFreeAndFitForAFile()
    {
        Document document(packWithOneLevel());
        insertLevels(document, {blankLevel()}, "Add");
        const auto refuses = [&](const QString& name) {
            Properties properties = document.level();
            properties.name = name;
            return failureOf([&] { changeLevelProperties(document, properties, "Rename"); }).has_value();
        };
        QVERIFY(refuses("FIRST") && refuses("a/b"));
        QVERIFY(!refuses("second"));
    }

    void aFullPackTakesNoMore()
    {
        Document document(packWithOneLevel());
        const QList<Level> many(limits::levelsInPack, blankLevel());
        QVERIFY(refusalOf([&] { insertLevels(document, many, "Add"); }).contains("1000"));
        QCOMPARE(namesIn(document), "first");
    }
};

const bool packEditingTestAdded = addSuite<PackEditingTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "PackEditingTest.moc"
#endif
