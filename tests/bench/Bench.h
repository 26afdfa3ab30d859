#pragma once

#include "core/generate/Generator.h"

#include <QStringList>

namespace mw::bench {

/// The median wall time, in milliseconds.
double timed(const std::function<void()>& work, int runs = 5);
/// Of a whole process; `cli` at the front stands for mazewright-cli.
double timedShell(const QString& command, int runs = 5);
/// The peak memory of the process that `timedShell` ran last.
double lastPeakMebibytes();

/// These print Markdown tables.
QString figure(double number);
void printRow(const QStringList& cells);
void printHeader(const QStringList& cells);
/// With a target, it says whether that is met.
void report(const QString& job, double value, const QString& unit, double target = 0, const QString& note = {});

/// Each feature is timed at three sizes: small, large, and ten times that.
struct Size {
    int side;
    int lines; ///< Of a program.
    int count; ///< Of levels or students.
};
inline constexpr std::array<Size, 3> sizes{{{16, 100, 10}, {1295, 100'000, 100}, {4096, 1'000'000, 1000}}};

/// Different in each run, so that nothing is tuned to it.
Level freshMaze(Recipe recipe);
Level obstacleGrid(int side);
/// An obstacle grid with a little of each mechanic.
Level mechanismGrid(int side);
Pack freshPack(int count);
/// Fills `class/` with a program for each student and level, a tenth of them endless.
void writeClass(const QList<Level>& levels, int students);

void windowTargets();
void batchTargets();
/// Reports it too.
double timeYardstick();
void shapesAndBooks();
void searches();
void solvers();
void puzzles();
void hints();
void bots();
void cliFeatures();
void windowFeatures();

} // namespace mw::bench
