#include "ui/model/play/Demonstration.h"

#include "ui/model/play/PlaySession.h"

namespace mw {

namespace {

constexpr int mostStepsShown = 400;

void addRun(Recording& recording, int steps, int ticksPerStep)
{
    recording.moves.append({.kind = Move::Kind::Run, .tick = recording.lastTick()});
    for (int step = 0; step < steps;) {
        step = std::min(step + std::max(steps / mostStepsShown, 1), steps);
        recording.moves.append({.kind = Move::Kind::Seek, .number = step, .tick = recording.lastTick() + ticksPerStep});
    }
    recording.moves.append({.kind = Move::Kind::End, .tick = recording.lastTick() + ticksPerSecond});
}

Recording withEnding(Recording recording)
{
    PlaySession session;
    playRecording(session, recording);
    recording.ending = session.ending();
    return recording;
}

} // namespace

Recording recordingOfRun(const Level& level, const Program& program)
{
    Recording recording{level, program};
    recording.level.teaching.task = TaskKind::Write; // A prediction would run its own program, and only after a guess.
    const std::shared_ptr<Run> run = prepareRun(Game(recording.level, program), {Move::Kind::Run})->run;
    addRun(recording, run->outcome() == Outcome::Endless ? std::min(run->length(), mostStepsShown) : run->length(),
           ticksPerSecond / 6);
    return withEnding(recording);
}

Recording recordingOfRuns(const Level& level, const QList<QList<Command>>& runs)
{
    Recording recording{level};
    recording.level.teaching.task = TaskKind::Write;
    for (const QList<Command>& run : runs) {
        recording.moves.append({.kind = Move::Kind::Edit,
                                .splice = {.inserted = programOf(run)},
                                .tick = recording.lastTick() + ticksPerSecond / 2});
        addRun(recording, static_cast<int>(run.size()), ticksPerSecond / 3);
    }
    return withEnding(recording);
}

} // namespace mw
