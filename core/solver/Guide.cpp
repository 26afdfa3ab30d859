#include "core/solver/Guide.h"

#include "core/base/Limits.h"
#include "core/solver/StrideDistances.h"

namespace mw {

namespace {

constexpr qint64 tableBudget = limits::searchBytes / 2;
constexpr qint64 mostRelaxedPoses = 1 << 22;
constexpr qint64 mostPosesWithCrateWork = 1 << 15; // It has a table for each cell that a crate comes to.

/// Stands for a way that takes a return to a checkpoint.
constexpr int byWayOfCheckpoint = 1 << 18;

std::optional<RelaxedMaze> relaxedUnlessUnderstood(const Terrain& terrain)
{
    return terrain.isUnderstood() ? std::nullopt : std::optional<RelaxedMaze>(std::in_place, terrain);
}

Poses stridePoses(const Terrain& terrain)
{
    const qint64 tableBytes = qint64{terrain.grid.cellCount()} * 4 * static_cast<qint64>(sizeof(int));
    return {terrain.grid, !terrain.movesFreely && tableBytes <= tableBudget / 2, false};
}

} // namespace

Guide::Guide(const Terrain& terrain, const Task& task, Layouts::Span span)
    : m_terrain(terrain), m_task(task), m_relaxed(relaxedUnlessUnderstood(terrain)),
      m_poses(m_relaxed ? m_relaxed->poses() : stridePoses(terrain))
{
    if (span == Layouts::Span::ManyRuns)
        m_checkpoints = terrain.grid.positions(Tile::Checkpoint) + terrain.grid.positions(Tile::Start) +
                        QList{terrain.world.bot().checkpoint};
    const bool cratesMayHelp =
        m_relaxed && (m_relaxed->mayOpenGates() || !m_relaxed->crateFloor().fillablePits().isEmpty());
    if (!cratesMayHelp || m_poses.count() > mostPosesWithCrateWork)
        return;
    const auto toEnd = [this](Premise premise) -> const std::vector<int>& {
        return estimateWith(premise).distancesTo(estimateWith(premise).endPlace(), allKeys);
    };
    m_crateWork.emplace(
        terrain, *m_relaxed, span, [this](QPoint crate) { return distancesTo({crate}, allKeys, Premise::FilledPits); },
        toEnd(Premise::FilledPits), toEnd(Premise::OpenGates));
}

bool Guide::canServe(const Terrain& terrain)
{
    return terrain.isUnderstood() || RelaxedMaze::posesOf(terrain).count() <= mostRelaxedPoses;
}

std::vector<int> Guide::distancesTo(const QList<QPoint>& targets, Keys keys, Premise premise)
{
    // In a maze that its last gem wins, the end is everywhere.
    if (targets.isEmpty())
        return std::vector<int>(m_poses.count(), 0);
    std::vector<int> distances = m_relaxed ? m_relaxed->distancesTo(targets, keys, premise, m_task)
                                           : strideDistances(m_terrain, m_poses, targets, keys, m_task);
    if (std::ranges::any_of(m_checkpoints, [&](QPoint cell) { return m_poses.least(distances, cell) < unreachable; }))
        std::ranges::replace(distances, unreachable, byWayOfCheckpoint);
    return distances;
}

Estimate& Guide::estimateWith(Premise premise)
{
    std::optional<Estimate>& estimate = m_estimates[static_cast<std::size_t>(premise)];
    if (!estimate)
        estimate.emplace(
            m_terrain, m_poses,
            [this, premise](const QList<QPoint>& targets, Keys keys) { return distancesTo(targets, keys, premise); },
            tableBudget);
    return *estimate;
}

bool Guide::hasFilledPit(const Layout& layout) const
{
    bool hasFilled = false;
    layout.cells.forEachChange(
        [&](int index, Tile) { hasFilled |= tileOf(m_terrain.grid.cells()[index]) == Tile::Pit; });
    return hasFilled;
}

Outlook Guide::outlookOf(const Layout& layout)
{
    Outlook outlook;
    const auto addWalking = [&](Premise premise) {
        if (const Legs& walking = estimateWith(premise).legsFor(layout); !walking.empty())
            outlook.m_plans.append({&walking});
    };
    const auto addPushing = [&](Premise premise, Legs pushing, int guessedWork) {
        if (!pushing.empty())
            outlook.m_plans.append({&estimateWith(premise).legsFor(layout), std::move(pushing), guessedWork});
    };
    if (!m_crateWork || layout.bot.hasOpenedGates()) {
        addWalking(Premise::OpenGates);
        return outlook;
    }
    const CrateWork::Crates crates = m_crateWork->cratesOf(layout);
    if (hasFilledPit(layout)) {
        addWalking(Premise::FilledPits);
    } else {
        addWalking(Premise::None);
        addPushing(Premise::FilledPits, m_crateWork->toFillPit(crates), 0);
    }
    if (m_relaxed->mayOpenGates())
        addPushing(Premise::OpenGates, m_crateWork->toOpenGates(crates), m_crateWork->guessAtGates(crates));
    return outlook;
}

qint64 Guide::bytes() const
{
    qint64 total = m_crateWork ? m_crateWork->bytes() : 0;
    for (const std::optional<Estimate>& estimate : m_estimates)
        total += estimate ? estimate->bytes() : 0;
    return total;
}

} // namespace mw
