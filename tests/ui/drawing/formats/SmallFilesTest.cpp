#include "core/formats/CommonFormats.h"
#include "core/generate/Generator.h"
#include "tests/support/Support.h"

#include <QJsonDocument>
#include <QSet>

namespace mw::test {

class SmallFilesTest : public QObject {
    Q_OBJECT

    /// "id: tiles / thin walls", as a level file spells them.
    static QString summaryOf(const Imported& imported)
    {
        const QJsonObject file = QJsonDocument::fromJson(writeLevel(imported.level())).object();
        return QString("%1: %2 / %3")
            .arg(imported.format, file["tiles"].toVariant().toStringList().join(' '),
                 file["walls"].toVariant().toStringList().join(' '))
            .trimmed();
    }

private slots:
    void eachTextFormatIsRead_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("summary");
        QTest::newRow("line drawing") << QByteArray("+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n")
                                      << "line-drawing: SG .. / |. ..";
        QTest::newRow("block text") << QByteArray("####\n#S*#\n#%G#\n####\n") << "block-text: #### #S*# #%G# #### /";
        QTest::newRow("number grid") << QByteArray("1,0,1\n1,0,1\n1,0,1\n") << "number-grid: #S# #.# #G# /";
        QTest::newRow("Moving AI") << QByteArray("type octile\nheight 2\nwidth 3\nmap\n..@\nT..\n")
                                   << "moving-ai: S.# #.G /";
        QTest::newRow("pyamaze")
            << QByteArray(
                   "  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n\"(1, 2)\",0,0,0,1\n\"(2, 2)\",0,1,1,0\n")
            << "pyamaze: G. .S / |. ..";
        // x, y from the lower left, and then the walls to the north, east, south and west.
        QTest::newRow("micromouse table") << QByteArray("0 0 0 1 1 1\n0 1 1 0 0 1\n0 2 1 0 1 1\n1 0 0 0 1 1\n1 1 0 0 0 "
                                                        "0\n1 2 1 0 0 0\n2 0 0 1 1 0\n2 1 0 1 0 0\n2 2 1 1 0 0\n")
                                          << "micromouse-num: ... .G. S.. / _.. ... |..";
    }

    void eachTextFormatIsRead()
    {
        QFETCH(QByteArray, content);
        QTEST(summaryOf(importContent(content)), "summary");
    }

    void aMicromouseBinaryIsReadByColumnsFromTheLowerLeft()
    {
        enum Side : char { North = 1, East = 2, South = 4, West = 8 };
        QByteArray bytes;
        for (int x = 0; x < 16; ++x) {
            for (int y = 0; y < 16; ++y)
                bytes += static_cast<char>((y == 15 ? North : 0) | (x == 15 ? East : 0) | (y == 0 ? South : 0) |
                                           (x == 0 ? West : 0));
        }
        bytes[0] |= East;
        bytes[16] |= West;
        const Imported imported = importContent(bytes);
        const Grid& grid = imported.level().grid();
        QCOMPARE(imported.format, "micromouse-maz");
        QCOMPARE(grid.find(Tile::Start), QPoint(0, 15));
        QCOMPARE(grid.count(Tile::Goal), 4);
        QVERIFY(grid.thinWall({0, 15}, Direction::Right) && !grid.thinWall({0, 15}, Direction::Up));
        QCOMPARE(writeMicromouseBinary(grid), bytes);
    }

    void eachWrittenFileIsKnownAgainForWhatItIs()
    {
        const Level lines = *generate({.rooms = {16, 16}, .style = WallStyle::Lines});
        const Level blocks = *generate({.rooms = {3, 3}, .style = WallStyle::Blocks});
        QSet<QString> written;
        for (const QString& ending : exportEndings()) {
            for (const Level& level : {lines, blocks}) {
                const QString path = scratch("small." + ending);
                const Format& format = formatToWrite(ending, level.grid());
                if (failureOf([&] { Export(level, path).write(); }))
                    continue;
                written.insert(format.id);
                if (format.holds != Format::Holds::Drawing)
                    QCOMPARE(importFile(path).format, format.id);
                else
                    QVERIFY(readFile(path).contains(ending == "pdf" ? "%%EOF" : "</svg>"));
            }
        }
        for (const Format& format : formats())
            QVERIFY2(!format.ending || written.contains(format.id), format.id);
    }
};

const bool smallFilesTestAdded = addSuite<SmallFilesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "SmallFilesTest.moc"
#endif
