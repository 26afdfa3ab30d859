#include "app/cli/Subcommands.h"
#include "core/protocol/BotRun.h"
#include "ui/model/play/PlaySession.h"

namespace mw::cli {
namespace {

Exit replayFile(Invocation& call)
{
    const QString file = call.arguments(1, 1).front();
    const Recording recording = readRecordingFile(file);
    PlaySession session;
    RunReport report;
    if (recording.botRequests) {
        const BotRun run(recording);
        report = {run.ending().outcome, run.length(), run.latest().mouse().world().bot()};
    } else {
        within(file, [&] { playRecording(session, recording); });
        report = session.report();
    }
    const bool matches = Ending{report.outcome, report.commands, report.bot.position} == recording.ending;
    const Exit exit = call.reportRun({file, recording.level}, report, session.blocksRun(), {{"matches", matches}});
    if (!matches)
        complain(Text::tr("%1: the recording claims another end: %2 at %3")
                     .arg(file, outcomeNames(recording.ending.outcome), positionText(recording.ending.position)));
    return matches ? exit : Exit::No;
}

} // namespace

Subcommand replayCommand()
{
    return {"replay",
            "FILE",
            Text::tr("Play a recording again, and check its end."),
            "best.mwreplay",
            {{"json", Text::tr("Print one JSON object a line.")}},
            replayFile};
}

} // namespace mw::cli
