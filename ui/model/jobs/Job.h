#pragma once

#include "core/base/Error.h"
#include "core/base/Task.h"

#include <QFutureWatcher>

namespace mw {

/// Returns once every worker has stopped. A cancelled one may still be painting, so call it before the application
/// goes.
void waitForJobs();

/// One piece of work at a time on a worker. Starting another, cancelling, or destroying the Job drops the result.
class Job : public QObject {
    Q_OBJECT
public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override { hurry(); }

    /// `work(task)` must own all that it reads. `done(result)` is called on this thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Task&>>>();
        launch([result, work = std::move(work)](const Task& task) { result->emplace(work(task)); },
               [result, done = std::move(done)] { done(std::move(**result)); });
    }
    void cancel();
    /// Stops the work, and still takes the result that it has.
    void hurry();
    bool isBusy() const { return m_state != nullptr; }

signals:
    void progressed(int value);
    void failed(const QString& message);
    void busyChanged(bool busy);

private:
    struct State {
        std::atomic<bool> stopped = false;
        std::optional<QString> failure;
    };

    void launch(std::function<void(const Task&)> work, std::function<void()> done);
    void deliver();

    QFutureWatcher<void> m_watcher;
    std::shared_ptr<State> m_state;
    std::function<void()> m_done;
};

} // namespace mw
