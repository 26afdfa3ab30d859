#pragma once

#include "core/generate/Generator.h"

#include <QStringList>

namespace mw::bench {

/// The median wall time, in milliseconds.
double timed(const std::function<void()>& work, int runs = 5);
/// Of a whole process; `cli` at the front stands for mazewright-cli.
double timedShell(const QString& command, int runs = 5);
/// A row of a Markdown table. With a target, it says whether that is met.
void report(const QString& job, double value, const QString& unit, double target = 0, const QString& note = {});
/// Different in each run, so that nothing is tuned to it.
Level freshMaze(Recipe recipe);
Level obstacleGrid(int side);

void batchJobs();
void searches();
void solvers();
void formats();
void bots();
void window();

} // namespace mw::bench
