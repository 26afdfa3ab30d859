#include "ui/model/play/MazeResults.h"

namespace mw {
namespace {

MazeResults::Result resultIn(World world, Machine machine, const Task& task)
{
    constexpr int stepsTraced = 20'000;
    constexpr int stepsBetweenPolls = 100'000;
    QList<BotState> way{world.bot()};
    while (!machine.outcome() && !task.stopped()) {
        machine.runTo(world, machine.steps() + (machine.steps() < stepsTraced ? 1 : stepsBetweenPolls));
        if (machine.commands() == way.size())
            way.append(world.bot());
    }
    return {machine.outcome().value_or(Outcome::Endless), machine.commands(), way, world.bot()};
}

} // namespace

MazeResults::MazeResults(const PlaySession& session) : m_session(session)
{
    connect(&session, &PlaySession::runBegan, this, &MazeResults::begin);
    connect(&session, &PlaySession::queueChanged, this, &MazeResults::forget);
    connect(&session, &PlaySession::wasReset, this, &MazeResults::forget);
}

void MazeResults::begin()
{
    forget();
    if (m_session.game().level().playedMazes() == 1)
        return;
    m_job.start(
        [level = m_session.game().level(), program = m_session.run()->program](const Task& task) {
            const Machine fresh(program);
            QList<Result> all;
            for (int maze = 0; maze < level.playedMazes(); ++maze)
                all.append(resultIn(World(level, maze), fresh, task));
            return all;
        },
        [this](QList<Result> all) {
            m_results = std::move(all);
            emit changed();
        });
}

void MazeResults::forget()
{
    m_job.cancel();
    m_results.clear();
    emit changed();
}

} // namespace mw
