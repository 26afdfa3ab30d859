#pragma once

#include "ui/model/play/PlaySession.h"

namespace mw {

/// Marks off a stretch of a session, which keeps all its moves anyway.
class ReplayRecorder : public QObject {
public:
    explicit ReplayRecorder(const PlaySession& session);

    bool isRecording() const { return m_firstMove.has_value(); }
    void begin() { m_firstMove = m_session.moveCount(); }
    Recording end();

private:
    const PlaySession& m_session;
    std::optional<int> m_firstMove;
};

/// Runs keep their pace, and the time spent thinking goes.
Recording withoutPauses(Recording recording);

} // namespace mw
