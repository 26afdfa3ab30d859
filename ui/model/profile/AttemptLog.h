#pragma once

#include "ui/model/play/FailureWatch.h"
#include "ui/model/play/Player.h"
#include "ui/model/profile/Referee.h"

namespace mw {

/// Notes each run of the player's in their effort, with how it was lost.
class AttemptLog : public QObject {
    Q_OBJECT

public:
    AttemptLog(Player& player, const FailureWatch& failures, Referee& referee);

private:
    void noteRun(Outcome outcome);

    const Player& m_player;
    const FailureWatch& m_failures;
    Referee& m_referee;
};

/// Counts it as help on those of the levels that are, or are copies of, levels of the course.
void noteCourseAnswersSeen(Profile& profile, const QList<Level>& levels);

} // namespace mw
