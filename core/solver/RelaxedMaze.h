#pragma once

#include "core/solver/CrateFloor.h"
#include "core/solver/Poses.h"

namespace mw {

/// What crates can do for the bot. Each allows all that the one before does.
enum class Premise : std::uint8_t { None, FilledPits, OpenGates };

/// The optimistic view of a maze with the tiles of version 2. Crates and walls that can be shot are never in the bot's
/// way, and yet may stop its slide wherever they could stand. So whatever the bot can really do, it can do here too.
class RelaxedMaze {
public:
    static constexpr Understanding understanding = secondRules;

    explicit RelaxedMaze(const Terrain& terrain);

    static Poses posesOf(const Terrain& terrain);
    const Poses& poses() const { return m_poses; }
    const CrateFloor& crateFloor() const { return m_crateFloor; }
    bool mayOpenGates() const { return m_mayOpenGates; }

    struct Move {
        BotState to;
        Command command = Command::Forward; ///< A jump may need the bot to turn first.
        Keys keysNeeded = 0;
        Premise aidNeeded = Premise::None;
    };
    using Moves = QVarLengthArray<Move, 16>;
    Moves movesFrom(int pose) const;

    /// As a DistanceFinder. The first call lists every move, which takes some fifty bytes for each pose.
    std::vector<int> distancesTo(const QList<QPoint>& targets, Keys keys, Premise premise, const Task& task);

    /// For each pose, the fewest moves from any of the cells to it, with every key and crate, but at most `farthest`.
    std::vector<int> distancesFrom(const QList<QPoint>& sources, int farthest) const;

private:
    struct Arrival {
        int from;
        int next; ///< The next arrival in the same pose, or -1.
        Keys keysNeeded;
        Premise aidNeeded;
    };

    void addMoves(const BotState& from, Command command, Moves& moves) const;
    bool mayBlock(QPoint cell) const;
    bool listArrivals(const Task& task);

    const Terrain& m_terrain;
    Poses m_poses;
    CrateFloor m_crateFloor;
    bool m_mayOpenGates;
    Grid m_cleared;
    QList<Command> m_commands;
    std::vector<int> m_firstArrivals;
    std::vector<Arrival> m_arrivals;
};

} // namespace mw
