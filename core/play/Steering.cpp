#include "core/play/Steering.h"

namespace mw {

QList<Command> stepsToward(const World& world, Direction arrow)
{
    constexpr int widestAngle = 50;
    const BotState& bot = world.bot();
    const Shape& shape = world.grid().shape();
    const std::span<const Direction> sides = shape.sides(bot.position);
    const auto count = static_cast<int>(sides.size());
    // Below 0, they are to the left.
    const auto turnsTo = [&](Direction side) {
        const int right =
            static_cast<int>(std::ranges::find(sides, side) - std::ranges::find(sides, bot.facing) + count) % count;
        return right * 2 <= count ? right : right - count;
    };
    const Direction best = std::ranges::min(sides, {}, [&](Direction side) {
        const int angle =
            qRound(std::abs(std::remainder(shape.degrees(bot.position, side) - Squares::degrees({}, arrow), 360)));
        return std::tuple(std::max(angle, widestAngle), foreseeStep(world.board(), bot, side).bumps, angle,
                          std::abs(turnsTo(side)));
    });
    QList<Command> commands(std::abs(turnsTo(best)), turnsTo(best) < 0 ? Command::TurnLeft : Command::TurnRight);
    return commands << Command::Forward;
}

} // namespace mw
