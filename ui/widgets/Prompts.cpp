#include "ui/widgets/Prompts.h"

#include <QAccessible>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QRegularExpression>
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

QLabel* plainLabel(const QString& text, bool wraps)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(wraps);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.left(1000).toHtmlEscaped() + "</qt>";
}
QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

void announce(QWidget* widget, const QString& text)
{
    widget->setAccessibleDescription(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(widget, text);
    QAccessible::updateAccessibility(&event);
#endif
}

void showError(QWidget* parent, const QString& message)
{
    ask(parent, message, {Text::tr("OK")});
}

bool attempt(QWidget* parent, const std::function<void()>& work)
{
    const auto failure = failureOf(work);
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
    const bool refused =
        QFile::exists(path) && ask(parent, Text::tr("%1 exists already.").arg(QFileInfo(path).fileName()),
                                   {Text::tr("&Replace"), Text::tr("Cancel")}) != 0;
    return refused ? QString() : path;
}

QString askOpenPath(QWidget* parent, const QString& caption, const QString& filter)
{
    QFileDialog dialog(parent, caption, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return choosePath(dialog);
}

QString askFolder(QWidget* parent, const QString& caption)
{
    QFileDialog dialog(parent, caption, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return choosePath(dialog);
}

void awaitJob(QWidget* parent, const QString& label, Job& job)
{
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

QSpinBox* spinBox(int lowest, int highest, int value, const QString& lowestText)
{
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setSpecialValueText(lowestText);
    return box;
}

QComboBox* comboBox(const QStringList& items, int current)
{
    auto* box = new QComboBox;
    box->addItems(items);
    box->setCurrentIndex(current);
    return box;
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText) : QDialog(parent)
{
    setWindowTitle(title);
    if (!acceptText.isEmpty())
        m_buttons->addButton(QDialogButtonBox::Ok)->setText(acceptText);
    m_buttons->addButton(acceptText.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_buttons);
}

void FormDialog::addButton(const QString& text, const std::function<void()>& clicked)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, clicked);
}

void FormDialog::setAcceptable(bool acceptable)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(acceptable);
}

} // namespace mw
