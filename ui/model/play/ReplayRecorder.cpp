#include "ui/model/play/ReplayRecorder.h"

namespace mw {

ReplayRecorder::ReplayRecorder(const PlaySession& session) : m_session(session)
{
    connect(&session, &PlaySession::wasReset, this, [this] { m_firstMove.reset(); });
}

Recording ReplayRecorder::end()
{
    const int first = m_firstMove.value_or(0);
    m_firstMove.reset();
    return m_session.recording(first);
}

Recording withoutPauses(Recording recording)
{
    int before = 0;
    int tick = 0;
    for (Move& move : recording.moves) {
        const int longest = move.kind == Move::Kind::Seek ? ticksPerSecond : ticksPerSecond / 6;
        tick += std::min(move.tick - before, longest);
        before = move.tick;
        move.tick = tick;
    }
    return recording;
}

} // namespace mw
