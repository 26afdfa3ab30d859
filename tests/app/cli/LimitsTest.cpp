#include "core/generate/Generator.h"
#include "tests/support/Platform.h"
#include "tests/support/Support.h"

#include <QImage>
#include <QRegularExpression>

namespace mw::test {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

class LimitsTest : public QObject {
    Q_OBJECT

    /// Under limits on memory and processor time, which a slow or greedy refusal would pass.
    static CliResult runConfined(const QString& arguments, int mebibytes)
    {
#ifdef Q_OS_WIN
        Q_UNUSED(mebibytes)
        return runCliLine(arguments);
#else
        const QString confine = isSanitized ? QString() : QString("ulimit -v %1; ulimit -t 10;").arg(mebibytes * 1024);
        return runProcess("sh", {"-c", confine + "exec \"$0\" " + arguments, MAZEWRIGHT_BIN "/mazewright-cli"});
#endif
    }

    static QByteArray levelWith(const QByteArray& members)
    {
        return R"({"format":"mazewright-level","version":1,)" + members + '}';
    }

    static QByteArray list(const QByteArray& element, int count)
    {
        return '[' + (element + ',').repeated(count).chopped(1) + ']';
    }

private slots:
    void initTestCase()
    {
        scratch("small.mwlevel", writeLevel(levelOf("S.G")));
        QVERIFY(QFile::resize(scratch("huge.txt", ""), limits::fileBytes + 1));
        QVERIFY(QFile::resize(scratch("huge.bot", ""), limits::programBytes + 1));
    }

    void pastALimit_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<qint64>("limit");
        const auto add = [](const char* name, const char* arguments, const QByteArray& input, qint64 limit) {
            QTest::newRow(name) << arguments << input << limit;
        };
        const int past = limits::side + 1;
        const char* run = "run small.mwlevel input";
        add("wide level", "info input", levelWith("\"tiles\":[\"" + QByteArray(past, '.') + "\"]"), limits::side);
        add("tall level", "info input", levelWith(R"("tiles":)" + list("\".\"", past)), limits::side);
        add("wide text", "info input", (QByteArray(5000000, '#') + '\n').repeated(3), limits::side);
        add("tall text", "info input", QByteArray("#.#\n").repeated(5000000), limits::side);
        add("wide grid", "info input", (QByteArray("0,1,").repeated(2000000) + '\n').repeated(3), limits::side);
        add("wide drawing", "info input", (QByteArray("+-").repeated(past) + "+\n|\n").repeated(2).chopped(2),
            limits::side);
        add("table", "info input", "0 0 1 1 1 1\n900000 900000 1 1 1 1\n", limits::side);
        add("map header", "info input", "type octile\nheight 900000\nwidth 900000\nmap\n", limits::side);
        add("picture", "info input", "P5\n30000 30000\n255\n", limits::picturePixels);
        add("generated", "generate --size 900000x900000 -o out.txt", {}, limits::side);
        add("generated blocks", "generate --size 8000x8000 --style blocks -o out.txt", {}, limits::side);
        add("generated pack", "generate --size 4000x4000 --count 1000 -o out.mwpack", {}, limits::fileBytes >> 20);
        add("puzzle", "generate --size 4000x4000 --difficulty easy -o out.mwlevel", {}, limits::puzzleSide);
        add("picture's side", "convert small.mwlevel out.png --size 900000", {}, limits::pictureSide);
        add("maze file", "info huge.txt", {}, limits::fileBytes >> 20);
        add("program file", "run small.mwlevel huge.bot", {}, limits::programBytes >> 20);
        add("mazes", "info input",
            levelWith(R"("tiles":["SG"],"moreMazes":)" + list(R"({"tiles":["SG"]})", limits::mazesInLevel)),
            limits::mazesInLevel);
        add("levels", "info input",
            R"({"format":"mazewright-pack","version":1,"levels":)" +
                list(levelWith(R"("tiles":["SG"])"), limits::levelsInPack + 1) + '}',
            limits::levelsInPack);
        add("nesting", run, QByteArray("forever{").repeated(2000000), limits::blockDepth);
        add("statements", run, QByteArray("a;").repeated(limits::statements + 1), limits::statements);
        add("name", run, QByteArray(20000000, 'a'), limits::lineLength);
        add("comment", run, QByteArray(20000000, '#'), limits::lineLength);
        add("repeat", run, "forward 99999999999999999999", limits::repeatCount);
    }

    void pastALimit()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(qint64, limit);
        scratch("input", input);
        const CliResult result = runConfined(arguments, 400);
        QVERIFY2(result.code == 2 && result.error.count('\n') == 1 && result.error.contains(QString::number(limit)),
                 qPrintable(result.error));
    }

    void aLongPictureWithFewEdgesIsRefusedQuickly()
    {
        Random random(1);
        QByteArray row;
        for (int stripe = 0; stripe < 150; ++stripe)
            row += QByteArray(random.between(1, 4000), stripe % 2 == 0 ? '\x00' : '\xFF');
        QImage strip(static_cast<int>(row.size()), 8, QImage::Format_Grayscale8);
        for (int y = 0; y < strip.height(); ++y)
            std::ranges::copy(row, strip.scanLine(y));
        QVERIFY(strip.save(scratch("input"), "png"));
        const CliResult result = runConfined("info input", 400);
        QVERIFY2(result.code == 2 && result.error.contains("no maze"), qPrintable(result.error));
    }

    void runsPastTheirLimitsAreEndless()
    {
        for (const char* program : {"def f { turnLeft; f; turnLeft }\nf", "repeat 1000000 { turnLeft 1000000 }"}) {
            scratch("input", program);
            QCOMPARE(runConfined("run small.mwlevel input --json", 400).json()["outcome"].toString(), "endless");
        }
    }

    void tooLittleMemoryIsSaid()
    {
        SKIP_WITHOUT_POSIX();
        if (isSanitized)
            QSKIP("A sanitizer cannot run under a limit on memory.");
        scratch("wide.mwlevel", writeLevel(*generate({Algorithm::BinaryTree, {4096, 4096}})));

        for (const char* arguments :
             {"generate --size 8192x8192 --algorithm kruskal -o out.txt", "convert wide.mwlevel out.png",
              "convert wide.mwlevel out.num", "info /dev/zero"}) {
            const CliResult result = runConfined(arguments, 300);
            QVERIFY2(result.code == 2 && result.error.contains("not enough memory"),
                     qPrintable(arguments + result.error));
        }
    }

    void nothingIsWrittenThatCouldNotBeOpened()
    {
        const Pack pack{.levels = QList<Level>(limits::levelsInPack, Level(Grid({limits::side, limits::side})))};
        QVERIFY(refusalOf([&] { writePack(pack); }).contains("limit"));
    }

    void theManualStatesEachLimit()
    {
        const QString table =
            QString(readFile(MAZEWRIGHT_SOURCE "/docs/reference/files.md")).section("## Limits", 1).remove(',');
        using namespace limits;
        for (const qint64 limit : std::initializer_list<qint64>{
                 side, fileBytes >> 20, programBytes >> 20, picturePixels, statements, lineLength, repeatCount,
                 blockDepth, callDepth, steps, botRunBytes >> 20, botMarks, mazesInLevel, levelsInPack, puzzleSide,
                 pictureSide, searchBytes >> 30, searchTime.count() / 1000})
            QVERIFY2(table.contains(QRegularExpression(QString(R"(\b%1\b)").arg(limit))), QByteArray::number(limit));
    }
};

const bool limitsTestAdded = addSuite<LimitsTest>();

} // namespace mw::test

#ifndef MAZEWRIGHT_LINT
#include "LimitsTest.moc"
#endif
