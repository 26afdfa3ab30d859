#pragma once

#include "core/level/World.h"

#include <span>
#include <unordered_map>

namespace mw {

/// All of a state but where the bot stands and which way it faces.
struct Layout {
    Overlay cells;
    BotState bot; ///< At 0,0 and facing up.

    BotState botAt(QPoint position, Direction facing) const
    {
        BotState placed = bot;
        placed.position = position;
        placed.facing = facing;
        return placed;
    }

    bool operator==(const Layout&) const = default;
};

/// Numbers the layouts that a search meets, so that a state stays small. Layout 0 is that of the world, which must
/// outlive this.
class Layouts {
public:
    /// Within one run, the checkpoint makes no difference.
    enum class Span : std::uint8_t { OneRun, ManyRuns };

    Layouts(const World& world, Span span);
    Q_DISABLE_COPY_MOVE(Layouts)

    int count() const { return static_cast<int>(m_layouts.size()); }
    const Layout& operator[](int number) const { return *m_layouts[number]; }
    /// The layout after a step that made these edits and left the bot so. One that is new gets the next number.
    int after(int number, std::span<const CellEdit> edits, BotState bot)
    {
        bot = withoutPose(bot);
        return edits.empty() && bot == m_layouts[number]->bot ? number : changed(number, edits, bot);
    }
    qint64 bytes() const { return m_bytes; }

private:
    struct Hash {
        std::size_t operator()(const Layout& layout) const;
    };

    BotState withoutPose(BotState bot) const
    {
        bot.position = {};
        bot.facing = Direction::Up;
        if (m_span == Span::OneRun)
            bot.checkpoint = m_world.bot().checkpoint;
        return bot;
    }
    int changed(int number, std::span<const CellEdit> edits, const BotState& bot);
    int add(const Layout& layout);

    const World& m_world;
    Span m_span;
    std::unordered_map<Layout, int, Hash> m_numbers;
    std::vector<const Layout*> m_layouts;
    Layout m_draft; ///< Kept for its memory.
    qint64 m_bytes = 0;
};

} // namespace mw
