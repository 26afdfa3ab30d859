#pragma once

#include "ui/jobs/Job.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace mw {

/// The ways in which the window shows text and asks things. None of them takes users' text for markup.

QLabel* plainLabel(const QString& text = {}, bool wraps = true);
QString plainToolTip(const QString& text);
/// For a menu or a tab, where & marks a key.
QString plainCaption(QString text);
/// Has a screen reader say it.
void announce(QWidget* widget, const QString& text);

void showError(QWidget* parent, const QString& message);
/// Does the work, shows the Error if one stops it, and tells whether it succeeded.
bool attempt(QWidget* parent, const std::function<void()>& work);
/// The index of the choice. The first is the default, and Esc gives the last.
int ask(QWidget* parent, const QString& question, const QStringList& choices);
/// These give an empty path for Cancel. The chosen filter's ending is added to a name that has none of theirs.
QString askSavePath(QWidget* parent, const QString& caption, const QString& suggestion, const QStringList& filters);
QString askOpenPath(QWidget* parent, const QString& caption, const QString& filter = {});
QString askFolder(QWidget* parent, const QString& caption);

/// Waits for a started job, with a dialog to cancel it by if that takes long. Shows its failure.
void awaitJob(QWidget* parent, const QString& label, Job& job);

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

QSpinBox* spinBox(int lowest, int highest, int value, const QString& lowestText = {});
QComboBox* comboBox(const QStringList& items, int current = 0);

class FormDialog : public QDialog {
public:
    /// Without `acceptText` it has only Close.
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText = {});

    template <class Field>
    Field* add(const QString& label, Field* field)
    {
        if (label.isEmpty()) {
            m_form->addRow(field);
        } else {
            m_form->addRow(label, field);
            field->setAccessibleName(QString(label).remove('&'));
        }
        return field;
    }
    void addButton(const QString& text, const std::function<void()>& clicked);
    void setAcceptable(bool acceptable);

private:
    QFormLayout* m_form = new QFormLayout;
    QDialogButtonBox* m_buttons = new QDialogButtonBox;
};

} // namespace mw
