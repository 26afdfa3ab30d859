#include "core/edit/Reshape.h"
#include "core/formats/Csv.h"
#include "core/formats/Losses.h"
#include "core/generate/Generator.h"
#include "core/solver/Solver.h"
#include "tests/support/Support.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/drawing/formats/PictureExport.h"
#include "ui/model/play/PlaySession.h"

#include <QPainter>
#include <QXmlStreamReader>
#include <QtEndian>

namespace mw::test {

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void samplesMatch()
    {
        if (samplesFolder().isEmpty())
            QSKIP("No samples here.");
        for (const QString& row :
             QString(readFile(samplesFolder() + "expected.tsv")).split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList fields = row.split('\t');
            const QStringList arguments =
                QStringList{samplesFolder() + fields[0], "--json"} + fields[1].split(' ', Qt::SkipEmptyParts);
            const QJsonObject info = runCli(QStringList{"info"} + arguments).json();
            const QJsonObject solved = runCli(QStringList{"solve"} + arguments).json();
            const QString par =
                solved["status"] == "optimal" ? QString::number(solved["par"].toInt()) : solved["status"].toString();
            QCOMPARE(QStringList({fields[0], QString::number(info["width"].toInt()),
                                  QString::number(info["height"].toInt()), par}),
                     QStringList({fields[0], fields[2], fields[3], fields[4]}));
        }
    }

    void levelFilesComeBackByteForByte()
    {
        Random random(9);
        for (int round = 0; round < 300; ++round) {
            Level level = randomPuzzle(random, 9);
            level.title = "<b>\"é\\";
            level.unknownKeys["music"] = QJsonArray{1, "two"};
            const Imported back = importContent(writeLevel(level));
            QCOMPARE(back.level(), level);
            QCOMPARE(writeLevel(back.level()), writeLevel(level));
            QVERIFY(back.notes.join(' ').contains("music"));
        }
    }

    void anExportWithoutLossKeepsPar()
    {
        Random random(10);
        QSet<QString> lossless;
        for (int round = 0; round < 120; ++round) {
            Level level = round % 2 == 0 ? randomPuzzle(random, 7)
                                         : *generate({.rooms = round % 3 == 0 ? QSize(16, 16) : QSize(5, 4),
                                                      .seed = random.next(),
                                                      .style = static_cast<WallStyle>(round / 2 % 2)});
            for (const QString& ending : exportEndings()) {
                if (!formatToWrite(ending, level.grid()).read)
                    continue;
                const QString path = scratch("trip." + ending);
                if (round % 8 == 7 && !failureOf([&] { Export(level, path).write(); }))
                    level = importFile(path).level();
                std::optional<Export> exported;
                if (failureOf([&] { exported.emplace(level, path); }) || !exported->losses().isEmpty())
                    continue;
                exported->write();
                QVERIFY2(solve(importFile(path).level()).par() == solve(level).par(),
                         ending.toUtf8() + writeLevel(level));
                lossless.insert(ending);
            }
        }
        QVERIFY(lossless.size() >= 6);
    }

    void whatSurelyHoldsDoes()
    {
        Random random(14);
        int sure = 0;
        for (int round = 0; round < 3000; ++round) {
            Level level(randomLevel(random, 16).grid());
            for (const char item : std::string_view(round % 2 == 0 ? "%CO*rbpRBP" : "#%CO*rbpRBP"))
                level.grid().replace(static_cast<Tile>(tileCharacters().find(item)), Tile::Floor);
            if (round % 2 == 0)
                level.grid() = linesToBlocks(level.grid());
            const Format& text = formatToWrite("txt", level.grid());
            if (text.surelyHolds(level.grid())) {
                ++sure;
                QVERIFY2(lossesOf(level, importContent(text.encode(level)).level()).isEmpty(), writeLevel(level));
            }
        }
        QVERIFY(sure > 1500);
    }

    void aLargePictureComesBackWhole()
    {
        const Level level = *generate({.rooms = {1100, 1000}});
        Export(level, scratch("large.png")).write();
        QCOMPARE(importFile(scratch("large.png")).level(), level);
    }

    void picturesAreReadFromTheirPixels()
    {
        for (const WallStyle style : styleNames.values()) {
            Level level = *generate({.rooms = {9, 7}, .style = style});
            level.grid().replace(Tile::Start, Tile::Floor);
            level.grid().replace(Tile::Goal, Tile::Floor);
            QImage picture = renderPicture(level, {true, false, 400}, {});
            picture.setText("Mazewright pixels", {});
            const QImage plain =
                style == WallStyle::Blocks ? thumbnail(level.grid(), {400, 400}, Look::ink()) : picture;
            QCOMPARE(importPicture(plain.scaled(plain.width(), plain.height() * 3 / 2), {}).level().grid().size(),
                     level.grid().size());
            Grid read = importPicture(picture, {}).level().grid();
            read.replace(Tile::Start, Tile::Floor);
            read.replace(Tile::Goal, Tile::Floor);
            QCOMPARE(read, level.grid());
        }
    }

    void aCaptionIsNoPartOfAPicturesMaze()
    {
        for (const WallStyle style : styleNames.values()) {
            QImage clean = renderPicture(*generate({.rooms = {9, 7}, .style = style}), {true, false, 400}, {});
            clean.setText("Mazewright pixels", {});
            if (style == WallStyle::Blocks)
                clean = thumbnail(generate({.rooms = {9, 7}, .style = style})->grid(), {400, 400}, Look::ink());
            QImage page(clean.size() + QSize(120, 140), QImage::Format_RGB32);
            page.fill(Qt::white);
            {
                QPainter painter(&page);
                painter.drawImage(60, 70, clean);
                painter.drawText(5, 30, "A maze for Monday");
                painter.drawText(300, page.height() - 20, "Page 1 of 12");
            }
            const ImportOptions options{.threshold = 128};
            QCOMPARE(importPicture(page, options).level().grid(), importPicture(clean, options).level().grid());
        }
    }

    void savedVariantsReadTheSame()
    {
        for (const QByteArray clean :
             {"#####\n#S..#\n###G#\n", "1,1,1\n2,0,1\n1,3,1\n", "o---o---o\n| S   G |\no---o---o\n"}) {
            const Grid expected = importContent(clean).level().grid();
            for (const QByteArray& variant :
                 {QByteArray(clean).replace("\n", "\r\n"), "\xEF\xBB\xBF" + clean, "My maze\n\n" + clean + "\n\n",
                  QByteArray(clean).replace("\n", "  \n"), clean.chopped(1)})
                QCOMPARE(importContent(variant).level().grid(), expected);
        }
    }

    void spreadsheetHabitsChangeNothing()
    {
        const auto gridOf = [](const char* text) { return importContent(text).level().grid(); };
        QCOMPARE(gridOf("2E+00,0.0,1\n1.00e+00,3,1\n"), gridOf("2,0,1\n1,3,1\n"));
        QCOMPARE(gridOf("S;N;W;E;cell;note\n0;0;0;1.0;(1, 1);a\n0;0;1E+00;0;(1, 2);b\n"),
                 gridOf("cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n"));
        QVERIFY(refusalOf([&] { gridOf("about 2,0,1\n0,0,1\n1,0,1\n1,3,1\n"); }).contains("line 1"));
        QVERIFY(importContent("XXXX\n XABX\nXXXX\n").notes.join(' ').contains("Line 2"));
    }

    void decorationIsNoPartOfAMaze()
    {
        const QByteArray maze = "#####\n#S..#\n###.#\n#G..#\n#####\n";
        const QByteArray numbers = "1,1,1,1\n0,0,0,1\n1,1,0,0\n1,1,1,1\n";
        const auto gridOf = [](const QByteArray& text) { return importContent(text).level().grid(); };
        for (const char* line : {"*****\n", "**********\n", "...\n", "BOSS\n", "\n##########\n\n"}) {
            QCOMPARE(gridOf(line + maze), gridOf(maze));
            QCOMPARE(gridOf(maze + line), gridOf(maze));
        }
        for (const char* line : {"0,1,2,3\n", "10\n", "1 1\n", "4 4\n"})
            QCOMPARE(gridOf(line + numbers), gridOf(numbers));
        QCOMPARE(gridOf("# # # # #\n# S . . #\n# # # . #\n# G . . #\n# # # # #\n"), gridOf(maze));
        QCOMPARE(gridOf(".....\n" + maze).height(), 6);
        QCOMPARE(gridOf("S#G\n   \n###\n").height(), 3);
        QVERIFY(refusalOf([&] { gridOf("   +--+\n      |\n+--+  +\n|     |\n+--+--+\n"); }).contains("corner"));
    }

    void badFilesAreRefusedWithTheCause()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {"", "empty"},
            {"Dear reader, hello.", "no maze"},
            {"{\n\"format\": oops", "line 2"},
            {R"({"format":"mazewright-level","version":999,"tiles":["SG"]})", "version"},
            {R"({"format":"mazewright-level","version":1,"tiles":["S?"]})", "?"},
            {"type octile\nheight 50000\nwidth 50000\nmap\n", "8192"},
            {"P5\n30000 30000\n255\n", "limit"}};
        for (const auto& bad : cases) {
            const QString message = refusalOf([&] { importContent(bad.first); });
            QVERIFY2(message.contains(bad.second), qPrintable(message));
        }
    }

    void aTitleStaysText()
    {
        Level level = levelOf("S.G");
        level.title = "</title><b>&amp;\"";
        for (const QString ending : {"svg", "tmx"}) {
            Export(level, scratch("title." + ending)).write();
            QXmlStreamReader xml(readFile(scratch("title." + ending)));
            QString texts;
            while (!xml.atEnd())
                texts +=
                    xml.readNext() == QXmlStreamReader::StartElement ? xml.attributes().value("value") : xml.text();
            QVERIFY(!xml.hasError());
            QVERIFY2(texts.contains(level.title), qPrintable(ending));
        }
    }

    void noCsvCellIsAFormula()
    {
        QCOMPARE(writeCsv({{"=1+1", "Zoë, B", "-1", "-x", "a;@b"}}),
                 "\xEF\xBB\xBF'=1+1,\"Zoë, B\",-1,'-x,\"a;'@b\"\r\n");
    }

    void aPictureOrATiledMapOpensAsTheWholeLevel()
    {
        Random random(16);
        for (int round = 0; round < 30; ++round) {
            Level level = randomPuzzle(random, 9);
            level.mazes += randomPuzzle(random, 9).mazes;
            level.title = "Zoë's <迷>\x01";
            level.hint = "Two\nlines";
            level.controls = {Control::While};
            level.maxBlocks = 4;
            level.solution = "forward";
            for (const QString ending : {"png", "tmx"}) {
                const Export exported(level, scratch("whole." + ending), {.maze = round % 2});
                QCOMPARE(exported.losses(), QStringList{"the stored solution"});
                QVERIFY(!exported.needsConsent());
                exported.write();
                QCOMPARE(importFile(scratch("whole." + ending)).level(), withoutSolution(level));
            }
            QVERIFY(Export(level, "drawn.svg").losses().contains("the other mazes"));
            QVERIFY(Export(level, "drawn.pdf").losses().contains("the block limit"));
        }
    }

    void aTiledLayerCannotOutgrowItsMap()
    {
        const QByteArray layer = qCompress(QByteArray(1 << 20, '\0')).sliced(4).toBase64();
        const QByteArray map = R"(<map width="2" height="2"><layer><data encoding="base64" compression="zlib">)" +
                               layer + "</data></layer></map>";
        QVERIFY(refusalOf([&] { importContent(map); }).contains("one tile for each cell"));
    }

    void anArrowThatWasTurnedInTiledPointsTheNewWay()
    {
        constexpr quint32 up = cellOf(Tile::OneWayUp) + 1;
        QByteArray layer;
        // As it is, turned right, turned about, and turned left.
        for (const quint32 flags : {0x0U, 0xA0000000U, 0xC0000000U, 0x60000000U}) {
            const quint32 stored = qToLittleEndian(up | flags);
            layer.append(reinterpret_cast<const char*>(&stored), sizeof stored);
        }
        const QByteArray map = R"(<map width="4" height="1"><tileset firstgid="1" name="Mazewright" tilecount="33"/>)"
                               R"(<layer><data encoding="base64">)" +
                               layer.toBase64() + "</data></layer></map>";
        QCOMPARE(importContent(map).level().grid(), levelOf("^>v<").grid());
    }
};

const bool formatsTestAdded = addSuite<FormatsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "FormatsTest.moc"
#endif
