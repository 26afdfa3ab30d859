#include "core/smallest/Smallest.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace mw {

void smallestProgramDialog(QWidget* parent, Document& document)
{
    Level level = document.level();
    level.maxBlocks = 1; // So that every maze counts.
    requirePlayable(level);
    FormDialog dialog(parent, Text::tr("The Smallest Program"), Text::tr("Use as the Medal"));
    QLabel* status = dialog.add({}, plainLabel(Text::tr("Searching…")));
    auto* text = dialog.add({}, new QPlainTextEdit);
    text->setAccessibleName(Text::tr("Program"));
    text->setReadOnly(true);
    text->setFont(terminalFont());
    dialog.setAcceptable(false);
    bool setsLimit = false;
    QPushButton* useAsLimit = dialog.addButton(Text::tr("Use as Limit and Solution"), [&] {
        setsLimit = true;
        dialog.accept();
    });
    useAsLimit->setEnabled(false);
    dialog.add({}, plainLabel(Text::tr(
                       "The smallest program is often a trick. So it makes a better medal than a block limit, which "
                       "should let the natural answers pass. Only a level with a block limit can have a medal.")));

    Job job;
    std::optional<Program> found;
    const QPushButton* stop = dialog.addButton(Text::tr("&Stop and Show the Best"), [&] { job.hurry(); });
    QObject::connect(&job, &Job::busyChanged, stop, &QWidget::setVisible);
    QObject::connect(&job, &Job::failed, status, &QLabel::setText);
    QObject::connect(&job, &Job::progressed, status, [&](int blocks) {
        status->setText(
            Text::tr("Trying every program of %n block(s). None smaller wins.", nullptr, std::max(blocks, 1)));
    });
    job.start([level](const Task& task) { return findSmallestProgram(level, task); },
              [&](const SmallestProgram& result) {
                  found = result.program;
                  text->setPlainText(printProgram(found.value_or(Program())));
                  dialog.setAcceptable(found && document.level().maxBlocks);
                  useAsLimit->setEnabled(found.has_value());
                  if (result.status == SearchStatus::Optimal)
                      status->setText(
                          Text::tr("%n block(s). Every smaller program is ruled out.", nullptr, result.lowerBound));
                  else if (result.status == SearchStatus::Unsolvable)
                      status->setText(Text::tr("No program wins this level."));
                  else
                      status->setText((found ? Text::tr("The best found has %n block(s).", nullptr, countBlocks(*found))
                                             : Text::tr("None was found.")) +
                                      ' ' + Text::tr("None has fewer than %1.").arg(result.lowerBound));
              });
    if (dialog.exec() != QDialog::Accepted || !found)
        return;
    Properties properties = document.level();
    if (!setsLimit) {
        properties.teaching.medal = countBlocks(*found);
        return document.changeProperties(properties,
                                         Text::tr("Set the medal to %n block(s)", nullptr, countBlocks(*found)));
    }
    properties.maxBlocks = countBlocks(*found);
    properties.solution = printProgram(*found);
    document.changeProperties(properties, Text::tr("Set the limit to %n block(s)", nullptr, *properties.maxBlocks));
}

} // namespace mw
