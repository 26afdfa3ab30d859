#pragma once

#include "core/language/Machine.h"
#include "core/rules/BotState.h"
#include "ui/model/jobs/Job.h"
#include "ui/model/play/PlaySession.h"

namespace mw {

/// What the program that ran last does in each maze of a level that has several. It is worked out on a worker.
class MazeResults : public QObject {
    Q_OBJECT

public:
    struct Result {
        Outcome outcome = Outcome::Finished;
        int commands = 0;
        QList<BotState>
            way; ///< The bot at the start and after each command; of a long run, only the first few thousand.
        BotState end;

        const BotState& botAfter(int commandsDone) const { return commandsDone < way.size() ? way[commandsDone] : end; }
    };

    explicit MazeResults(const PlaySession& session);

    /// One for each maze. Empty before a run, and again once the program has changed.
    const QList<Result>& results() const { return m_results; }

signals:
    void changed();

private:
    void begin();
    void forget();

    const PlaySession& m_session;
    QList<Result> m_results;
    Job m_job;
};

} // namespace mw
