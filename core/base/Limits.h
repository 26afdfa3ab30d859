#pragma once

#include <QtGlobal>
#include <chrono>

/// Every limit on input. docs/reference/files.md lists them for users.
namespace mw::limits {

constexpr int side = 8192;
constexpr int shapedSide = 2048; // Of a maze of hexagons or triangles.
constexpr int ratedCells = 1 << 21;
constexpr int cutCells = 1'000'000;
constexpr int rings = 1000;                     // Of a circular maze.
constexpr qint64 fileBytes = qint64{640} << 20; // Holds the largest level as a line drawing.
constexpr qint64 programBytes = qint64{256} << 20;
constexpr qint64 picturePixels = qint64{1} << 28;
constexpr int svgElements = 1'000'000; // With each use of a part counted.
constexpr int svgDepth = 100;
constexpr qint64 tiledCells = qint64{1} << 28; // In all layers of a map together.
constexpr int statements = 16'000'000;
constexpr int lineLength = 10'000; // A name or comment in a program, and a request of an external bot.
constexpr int repeatCount = 1'000'000;
constexpr int blockDepth = 100;
constexpr int callDepth = 10'000;
constexpr int steps = 100'000'000;
constexpr int assignments = 1'000'000'000;       // In one run. The rules count none as a step.
constexpr int wholeNumber = 1'000'000'000;       // Either side of 0.
constexpr int variables = 1000;                  // With the parameters.
constexpr int operators = 100;                   // In one statement, with its brackets and arguments.
constexpr qint64 botRunBytes = qint64{64} << 20; // What the window keeps of an external bot's run.
constexpr int botMarks = 1'000'000;
constexpr int mazesInLevel = 100;
constexpr int levelsInPack = 1000;
constexpr int levelsInWork = 10'000; // In the file that a student hands in.
constexpr int lessonLength = 20'000; // Characters.
constexpr int hintsInLevel = 20;
constexpr int repairLines = 5000; // A longer program gets no repair.
constexpr int cellsInBook = 20'000'000;
constexpr int outlineLetters = 60;
constexpr int pictureMillimetres = 5000;
constexpr int puzzleSide = 64;
constexpr int pictureSide = 16'384; // What may be asked for; a maze that needs more gets more.
constexpr qint64 searchBytes = qint64{1} << 30;
constexpr std::chrono::milliseconds searchTime{10'000};

} // namespace mw::limits
