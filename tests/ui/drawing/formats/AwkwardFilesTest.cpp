#include "core/formats/picture/Bitmap.h"
#include "core/solver/Solver.h"
#include "tests/support/FoundFiles.h"
#include "tests/support/Support.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QtEndian>

namespace mw::test {

class AwkwardFilesTest : public QObject {
    Q_OBJECT

    /// The rows as a level file spells them, and the thin walls after a slash.
    static QString rowsOf(const QByteArray& content, const ImportOptions& options = {})
    {
        QString rows;
        const auto refusal = failureOf([&] {
            const QJsonObject file =
                QJsonDocument::fromJson(writeLevel(importContent(content, options).level())).object();
            rows = file["tiles"].toVariant().toStringList().join(' ');
            if (file.contains("walls"))
                rows += " / " + file["walls"].toVariant().toStringList().join(' ');
        });
        return refusal.value_or(rows);
    }

    static QByteArray bytesOf(const QImage& picture, const char* format = "png")
    {
        QByteArray bytes;
        QBuffer buffer(&bytes);
        picture.save(&buffer, format);
        return bytes;
    }

    /// Ten pixels for each block, with a margin.
    static QImage pictureOf(const QString& rows)
    {
        const Grid grid = levelOf(rows).grid();
        QImage picture(grid.size() * 10 + QSize(14, 14), QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        for (const QPoint cell : grid.positions(Tile::Wall))
            painter.fillRect(QRect(cell * 10 + QPoint(7, 7), QSize(10, 10)), Qt::black);
        return picture;
    }

    static constexpr const char* small = "#S##### #.....# #####.# #.....# #.##### #.....# #####G#";

private slots:
    void awkwardSamplesMatch()
    {
        if (samplesFolder().isEmpty())
            QSKIP("No samples here.");
        const QString folder = samplesFolder() + "awkward/";
        for (const QString& row : QString(readFile(folder + "expected.tsv")).split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList fields = row.split('\t');
            const Level level = importFile(folder + fields[0]).level();
            QCOMPARE(QString("%1 %2 %3 %4")
                         .arg(fields[0])
                         .arg(level.grid().width())
                         .arg(level.grid().height())
                         .arg(solve(level).par().value_or(0)),
                     fields.mid(0, 4).join(' '));
        }
    }

    void eachKindIsRead_data()
    {
        QTest::addColumn<QString>("rows");
        const auto add = [](const char* content, const char* rows) { QTest::newRow(content) << rows; };
        add("S . . .\n# # . #\nG . . .\n", "S... ##.# G...");
        add(",#,,\n,#,,G\n,,,#\n", "S#.. .#.G ...#");
        add("S,1,0\n0,1,0\n0,1,F\n", "S.# #.# #.G");
        add("#####\n#S#X#\n#...#\n#####\n", "##### #S#G# #...# #####");
        add("*****\n*S*G*\n*   *\n*****\n", "##### #S#G# #...# #####");
        add("#####\n..#G#\n#...#\n#####\n", "##### S.#G# #...# #####");
        add("1,1,1,1\n1,0,0,1\n1,1,2,1\n1,1,1,1\n", "#### #S.# ##G# ####");
        add("4 5\n1 3\n2 1\n11111\n10001\n10111\n11111\n", "##### #..S# #G### #####");
        add("{\"maze\": [[1,1,1,1],[1,0,0,1],[1,0,0,1]], \"start\": {\"x\": 2, \"y\": 1}, \"end\": {\"x\": 1, \"y\": "
            "2}}",
            "#### #.S# #G.#");
        add("9393\nEC6E\n\n0,1\n3,0\n", "...G S... / .|.. |.|.");
        add("+xxx+xxx+\nx   x   x\n+   +   +\nx       x\n+xxx+xxx+\n", "GG SG / |. ..");
        add("karel: (1, 1) EAST\rdimension: (2, 2)\rWall: (2, 1); west;\rBeeper: (2, 1) 2\rBeeper: (1, 2); 0\r",
            ".. S* / .. |.");
        add("{\"rows\":1,\"cols\":3,\"robots\":[{\"x\":1,\"y\":1,\"_orientation\":0}],\"objects\":{\"2,1\":{\"token\":"
            "1}},\"goal\":{\"position\":{\"x\":3,\"y\":1}}}",
            "S*G");
    }

    void eachKindIsRead() { QTEST(rowsOf(QTest::currentDataTag()), "rows"); }

    void whatTheEvidenceLeavesOpenIsAskedAndTheAnswerSettlesIt()
    {
        QImage grey = pictureOf(small);
        QPainter(&grey).fillRect(37, 17, 10, 10, Qt::darkGray);
        QImage twins(QSize(420, 200), QImage::Format_RGB32);
        twins.fill(Qt::white);
        for (const int left : {10, 220})
            QPainter(&twins).drawImage(left, 10, pictureOf(small).scaled(168, 168));

        for (const QByteArray& content :
             QByteArrayList{"#####\n#S?G#\n#...#\n#####\n", "#####\n#q.w#\n#.y.#\n#####\n",
                            "1 2\n2 3\n11111\n10001\n10001\n10001\n11111\n", bytesOf(grey), bytesOf(twins)}) {
            QList<ImportOptions> answers;
            try {
                importContent(content);
            } catch (const Ambiguity& doubt) {
                QVERIFY(doubt.message().contains("--"));
                answers = doubt.answers;
            }
            QVERIFY2(!answers.isEmpty(), content.left(30));
            QVERIFY2(!failureOf([&] { importContent(content, answers.front()); }), content.left(30));
        }
    }

    void aRefusalNamesWhatTheFileSeemsToBe()
    {
        for (const auto& [content, kind] :
             QList<std::pair<QByteArray, QString>>{{"<!DOCTYPE html><html><body>#####</body></html>", "web page"},
                                                   {"<?xml version=\"1.0\"?><notes/>", "XML"},
                                                   {"{\"name\": \"a package\"}", "JSON"},
                                                   {"%PDF-1.4\n", "PDF"},
                                                   {"int main()\n{\n    return solve(maze);\n}\n", "program"}}) {
            QVERIFY2(rowsOf(content).contains(kind), qPrintable(rowsOf(content)));
            QVERIFY(!rowsOf(content).contains("--"));
        }
    }

    void everyAssumptionIsANote()
    {
        const auto notesOn = [](const QByteArray& content) { return importContent(content).notes.join(' '); };
        QVERIFY(notesOn("1,1,1\n2,0,3\n1,1,1\n").contains("Read as wall: 1."));
        QVERIFY(notesOn("type octile\nheight 1\nwidth 3\nmap\n.W.\n").contains("Water"));
        QVERIFY(notesOn("{\"robots\":[{\"x\":1,\"y\":1}],\"onload\":\"build()\"}").contains("not run"));
        Export(Level(Grid({32, 32})), scratch("half.maz")).write();
        QVERIFY(notesOn(readFile(scratch("half.maz"))).contains("guess"));
    }

    void aGivenEndMayLandOnAGuessedOne()
    {
        QCOMPARE(rowsOf("1,1,1\n0,0,0\n1,1,1\n", {.from = QPoint(2, 1)}), "### G.S ###");
        QCOMPARE(rowsOf("1,1,1\n0,0,0\n1,1,1\n", {.to = QPoint(0, 1)}), "### G.S ###");
        QVERIFY(rowsOf("#S.G#\n", {.from = QPoint(3, 0)}).contains("needs floor"));
    }

    void aDrawnSolutionIsFloorAndAnSvgIsRead()
    {
        QImage solved = pictureOf(small);
        QPainter(&solved).fillRect(20, 20, 44, 4, Qt::blue);
        QCOMPARE(rowsOf(bytesOf(solved)), small);
        QCOMPARE(rowsOf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 30 20'><path stroke='white' fill='none' "
                        "d='M10 0H30V20M20 20H0V0M10 0V10M20 10V20'/></svg>"),
                 "S.. ..G / |.. .|.");
    }

    void tiffAndWebpAreRead()
    {
        for (const char* format : {"tiff", "webp"})
            QCOMPARE(rowsOf(bytesOf(pictureOf(small), format)), small);
    }

    void aDamagedPictureGetsOneLineOfOurOwn()
    {
        Random random(3);
        QImage noise(200, 200, QImage::Format_RGB32);
        forEachCell(noise.rect(), [&](QPoint pixel) { noise.setPixel(pixel, static_cast<QRgb>(random.next())); });
        for (const char* format : {"png", "jpg"}) {
            const QByteArray bytes = bytesOf(noise, format);
            const CliResult result = runCli({"info", scratch("cut", bytes.left(bytes.size() / 2))});
            QCOMPARE(result.code, 2);
            QVERIFY2(result.error.count('\n') == 1 && result.error.contains("damaged"), qPrintable(result.error));
        }
    }

    void aPictureThatIsTooWideForItsFormatIsNotJustCalledDamaged()
    {
        const QByteArray strip = "P5 40000 8 255\n" + QByteArray(320'000, '\xFF');
        QVERIFY(runCli({"info", scratch("strip.pgm", strip)}).error.contains("too large"));
    }

    void anSvgCannotMultiplyItselfOrNameAFile()
    {
        const QByteArray head = "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'>";
        QVERIFY(rowsOf(head + "<path id='a'/><g id='b'><use xlink:href='#a'/></g><use xlink:href='#b'/></svg>")
                    .contains("use other parts"));
        QVERIFY(rowsOf(head + "<image xlink:href='other.png'/></svg>").contains("holds a picture"));
    }

    void aTiledMapIsReadHoweverItsLayersAreStored()
    {
        const QList<quint32> tiles{7, 7, 7, 7, 7, 4, 4, 0x80000004, 7, 7, 7, 7, 4, 4, 4, 7, 7, 7, 7, 7};
        QByteArray raw;
        QByteArrayList numbers;
        for (const quint32 tile : tiles) {
            const quint32 stored = qToLittleEndian(tile);
            raw.append(reinterpret_cast<const char*>(&stored), sizeof stored);
            numbers.append(QByteArray::number(tile));
        }
        const auto tmx = [](const QByteArray& data) {
            return "<map width='5' height='4'><tileset firstgid='1' source='t.tsx'/><group><layer>" + data +
                   "</data></layer></group></map>";
        };
        // One frame of zstd, with one block that is stored as it is.
        const QByteArray zstd = QByteArray::fromHex("28b52ffd2050810200") + raw;
        const QByteArrayList maps{
            tmx("<data encoding='csv'>" + numbers.join(",\n")),
            tmx("<data><tile gid=\"" + numbers.join("\"/><tile gid=\"") + "\"/>"),
            tmx("<data encoding='base64'>" + raw.toBase64()),
            tmx("<data encoding='base64' compression='zlib'>" + qCompress(raw).sliced(4).toBase64()),
            tmx("<data encoding='base64' compression='zstd'>" + zstd.toBase64()),
            "{\"width\":5,\"height\":4,\"tilewidth\":8,\"layers\":[{\"data\":[" + numbers.join(',') + "]}]}"};
        for (const QByteArray& map : maps)
            QCOMPARE(rowsOf(map), "##### S..## ##..G #####");
    }

    void ourOwnMapComesBackWithItsEdits()
    {
        Level level = levelOf("S.. ..G");
        level.ammo = 3;
        level.grid().setMarked({1, 1}, true);
        Export(level, scratch("edited.tmx")).write();
        // A further layer, as CSV: a wall, and a thin wall on the right that was flipped to the left.
        const QByteArray layer = QString("<layer name='Mine'><data encoding='csv'>0,2,0,0,0,%1</data></layer></map>")
                                     .arg(0x80000000U + tileCount + 1)
                                     .toLatin1();
        level.grid().setTile({1, 0}, Tile::Wall);
        level.grid().setThinWall({2, 1}, Direction::Left, true);
        QCOMPARE(importContent(readFile(scratch("edited.tmx")).replace("</map>", layer)).level(), level);
    }
};

const bool awkwardFilesTestAdded = addSuite<AwkwardFilesTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "AwkwardFilesTest.moc"
#endif
