#pragma once

#include "ui/model/jobs/Job.h"

#include <QWidget>

namespace mw {

/// The ways in which the window shows text and asks things. None of them takes users' text for markup.

void showError(QWidget* parent, const QString& message);
/// Does the work, shows the Error if one stops it, and tells whether it succeeded.
bool attempt(QWidget* parent, const std::function<void()>& work);
/// The index of the choice. The first is the default, and Esc gives the last.
int ask(QWidget* parent, const QString& question, const QStringList& choices);
/// Asks, where the file exists.
bool mayReplace(QWidget* parent, const QString& path);

/// These give an empty path for Cancel. The chosen filter's ending is added to a name that has none of theirs.
QString askSavePath(QWidget* parent, const QString& caption, const QString& suggestion, const QStringList& filters);
QString askOpenPath(QWidget* parent, const QString& caption, const QString& filter = {});
QStringList askOpenPaths(QWidget* parent, const QString& caption);
QString askFolder(QWidget* parent, const QString& caption);

/// Waits for a started job, with a dialog to cancel it by if that takes long. Shows its failure.
void awaitJob(QWidget* parent, const QString& label, Job& job);

/// Whether the window is waiting for a job or a dialog, whose result will change things as they were when it began.
bool isAwaitingResult();

/// Has a worker write a file, and throws its Error. A write cannot be taken back halfway, so there is no Cancel.
void writeOnWorker(QWidget* parent, const std::function<void()>& write);
/// The same, but it shows the Error, and tells whether there was none.
bool awaitWriting(QWidget* parent, const std::function<void()>& write);

/// Works on a worker while the window stays alive. Gives nothing after a failure or Cancel.
template <class Work>
auto await(QWidget* parent, const QString& label, Work work)
{
    std::optional<std::invoke_result_t<Work, const Task&>> result;
    Job job;
    job.start(std::move(work), [&result](auto value) { result.emplace(std::move(value)); });
    awaitJob(parent, label, job);
    return result;
}

} // namespace mw
