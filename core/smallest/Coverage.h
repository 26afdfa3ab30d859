#pragma once

#include "core/smallest/PartialProgram.h"
#include "core/smallest/StateTable.h"

namespace mw {

/// Rules out all counts of a program's `repeat`s at once. It lets each `repeat` end after any pass, and each test go
/// every way that it still may. If the bot could not visit every gem and a goal even so, no choice of counts wins.
class Coverage {
public:
    /// Null for a maze in which a gem or a goal may differ from floor in more than winning.
    static std::unique_ptr<Coverage> of(const Level& level, int maze);
    Coverage(const Level& withoutPrizes, const Grid& grid);

    /// The program's holes are taken to stay empty.
    bool mayWin(const PartialProgram& program);
    qint64 bytes() const { return m_table.bytes(); }

private:
    static constexpr int mostBlocks = 12;
    /// A bit for each gem, and one for all goals.
    using Prizes = std::uint64_t;
    /// A program without its counts.
    using Outline = std::array<std::uint64_t, mostBlocks>;
    struct Answer {
        Outline outline{};
        bool mayWin = true;
    };
    struct Place {
        int slot;
        int state;
    };

    static Outline outlineOf(const PartialProgram& program);
    bool explore(const PartialProgram& program);
    void follow(const PartialProgram& program, Place place);
    void reach(int slot, int state);

    CommandSurvey m_noSurvey;
    StateTable m_table;
    std::vector<Prizes> m_prizesByCell;
    std::vector<Prizes> m_prizesByState;
    int m_width;
    Prizes m_all = 0;
    Prizes m_found = 0;
    std::vector<Place> m_reached;
    std::vector<std::uint64_t> m_slotsReached; ///< For each state, a bit for each slot.
    std::vector<Answer> m_answers;             ///< Recent ones, by the hash of their outline.
};

} // namespace mw
