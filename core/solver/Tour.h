#pragma once

#include "core/solver/Estimate.h"
#include "core/solver/Solver.h"

/// Good routes without proof, for levels with more gems or walls than an exact search can bear.
namespace mw {

/// Fetches the gems in the given order, then always the nearest, and then goes to the end.
std::optional<QList<Command>> greedyRoute(const Terrain& terrain, const QList<QPoint>& order, const Task& task);

/// The estimate's gems in an order that makes a short tour.
QList<QPoint> planTour(const Terrain& terrain, Estimate& estimate, const Task& task);

} // namespace mw
