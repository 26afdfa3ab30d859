#include "ui/model/jobs/Job.h"

#include "core/base/Memory.h"

#include <QPointer>
#include <QtConcurrentRun>

namespace mw {
namespace {

/// More threads than cores, so that a quick job never queues behind slow ones.
QThreadPool* jobPool()
{
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(16);
        pool->setExpiryTimeout(-1);
    }
    return pool;
}

} // namespace

void waitForJobs()
{
    jobPool()->waitForDone();
}

Job::Job(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::deliver);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &Job::progressed);
}

void Job::launch(std::function<void(const Task&)> work, std::function<void()> done)
{
    hurry();
    m_state = std::make_shared<State>();
    m_done = std::move(done);
    m_watcher.setFuture(
        QtConcurrent::run(jobPool(), [state = m_state, work = std::move(work)](QPromise<void>& promise) {
            promise.setProgressRange(0, 100);
            state->failure = failureOf([&] {
                withinMemory([&] {
                    work({[&] { return state->stopped.load(); }, [&](int value) { promise.setProgressValue(value); }});
                });
            });
        }));
    emit busyChanged(true);
}

void Job::hurry()
{
    if (m_state)
        m_state->stopped = true;
}

void Job::cancel()
{
    hurry();
    m_done = nullptr;
    if (!m_state)
        return;
    m_state = nullptr;
    emit busyChanged(false);
}

void Job::deliver()
{
    if (!m_state || !m_watcher.isFinished())
        return;
    const auto state = std::exchange(m_state, nullptr);
    const auto done = std::exchange(m_done, nullptr);
    emit busyChanged(false);
    if (state->failure)
        emit failed(*state->failure);
    else
        done();
}

} // namespace mw
