#include "ui/widgets/common/Prompts.h"

#include "core/base/Memory.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTimer>

namespace mw {
namespace {

QString choosePath(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

QString lastFolder()
{
    return QSettings().value("folder", QDir::homePath()).toString();
}

} // namespace

void showError(QWidget* parent, const QString& message)
{
    ask(parent, message, {Text::tr("OK")});
}

bool attempt(QWidget* parent, const std::function<void()>& work)
{
    const auto failure = failureOf([&] { withinMemory(work); });
    if (failure)
        showError(parent, *failure);
    return !failure;
}

int ask(QWidget* parent, const QString& question, const QStringList& choices)
{
    QMessageBox box(choices.size() > 1 ? QMessageBox::Question : QMessageBox::Warning, "Mazewright", {},
                    QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    QList<QAbstractButton*> buttons;
    for (const QString& choice : choices)
        buttons.append(box.addButton(choice, QMessageBox::ActionRole));
    box.setDefaultButton(static_cast<QPushButton*>(buttons.front()));
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<int>(box.clickedButton() ? buttons.indexOf(box.clickedButton()) : buttons.size() - 1);
}

bool mayReplace(QWidget* parent, const QString& path)
{
    return !QFile::exists(path) || ask(parent, Text::tr("%1 exists already.").arg(QFileInfo(path).fileName()),
                                       {Text::tr("&Replace"), Text::tr("Cancel")}) == 0;
}

QString askSavePath(QWidget* parent, const QString& caption, const QString& suggestion, const QStringList& filters)
{
    QFileDialog dialog(parent, caption, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setNameFilters(filters);
    dialog.selectFile(suggestion);
    QString path = choosePath(dialog);
    if (path.isEmpty())
        return {};
    if (!filters.join(' ').contains("*." + QFileInfo(path).suffix() + ')', Qt::CaseInsensitive))
        path += dialog.selectedNameFilter().section('*', -1).chopped(1);
    return mayReplace(parent, path) ? path : QString();
}

QString askOpenPath(QWidget* parent, const QString& caption, const QString& filter)
{
    QFileDialog dialog(parent, caption, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return choosePath(dialog);
}

QStringList askOpenPaths(QWidget* parent, const QString& caption)
{
    QFileDialog dialog(parent, caption, lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return choosePath(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askFolder(QWidget* parent, const QString& caption)
{
    QFileDialog dialog(parent, caption, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return choosePath(dialog);
}

namespace {

bool isAwaitingJob = false;

} // namespace

bool isAwaitingResult()
{
    return isAwaitingJob || QApplication::activeModalWidget();
}

void writeOnWorker(QWidget* parent, const std::function<void()>& write)
{
    const QScopedValueRollback awaiting(isAwaitingJob, true);
    std::optional<QString> failure;
    QEventLoop loop;
    Job job;
    QObject::connect(&job, &Job::failed, &loop, [&](const QString& message) { failure = message; });
    job.start(
        [write](const Task&) {
            write();
            return true;
        },
        [](bool) {});
    QObject::connect(&job, &Job::busyChanged, &loop, &QEventLoop::quit);
    QProgressDialog notice(Text::tr("Saving…"), QString(), 0, 0, parent);
    notice.setAttribute(Qt::WA_ShowWithoutActivating);
    notice.setMinimumDuration(300);
    notice.setValue(0); // This starts its clock.
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (failure)
        throw Error(*failure);
}

bool awaitWriting(QWidget* parent, const std::function<void()>& write)
{
    return attempt(parent, [&] { writeOnWorker(parent, write); });
}

void awaitJob(QWidget* parent, const QString& label, Job& job)
{
    const QScopedValueRollback awaiting(isAwaitingJob, true);
    QEventLoop loop;
    QString failure;
    QObject::connect(&job, &Job::failed, &loop, [&](const QString& message) { failure = message; });
    QObject::connect(&job, &Job::busyChanged, &loop, &QEventLoop::quit);
    QTimer::singleShot(150, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.isBusy()) {
        QProgressDialog dialog(label, Text::tr("Cancel"), 0, 0, parent);
        QObject::connect(&job, &Job::busyChanged, &dialog, &QDialog::accept);
        QObject::connect(&job, &Job::progressed, &dialog,
                         [&](int percent) { dialog.setLabelText(QString("%1 %2 %").arg(label).arg(percent)); });
        dialog.exec();
        job.cancel();
    }
    if (!failure.isEmpty())
        showError(parent, failure);
}

} // namespace mw
