#include "core/base/Limits.h"
#include "core/language/Parser.h"
#include "ui/widgets/common/LessonView.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QPlainTextEdit>

namespace mw {

namespace {

QString adviceOnTask(TaskKind kind)
{
    switch (kind) {
    case TaskKind::Write: return Text::tr("The player writes the program. Starter code is optional.");
    case TaskKind::Example: return Text::tr("The starter code wins as it is, and the player runs it to see how.");
    case TaskKind::Finish: return Text::tr("The starter code lacks some lines, which the player adds.");
    case TaskKind::Fix: return Text::tr("The starter code has a mistake, which the player finds.");
    case TaskKind::Shorten: return Text::tr("The starter code wins, but is over the block limit or longer than par.");
    case TaskKind::Predict:
        return Text::tr(
            "The player clicks the cell where the starter code will stop. Put the goal there; it is hidden in Play.");
    }
    return {};
}

QPlainTextEdit* textBox(const QString& text, const QString& name, const QString& placeholder)
{
    auto* box = new QPlainTextEdit(text);
    box->setAccessibleName(name);
    box->setPlaceholderText(placeholder);
    box->setTabChangesFocus(true);

    return box;
}

QComboBox* chapterBox(const Document& document)
{
    QStringList titles;
    for (const Chapter& chapter : chaptersOf(document.pack().levels))
        titles.append(chapter.title);
    titles.removeDuplicates();
    QComboBox* box = comboBox(titles);
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setCurrentText(document.level().teaching.chapter);
    box->setToolTip(Text::tr("Levels that follow each other and have the same chapter belong together. Type a new name "
                             "to begin a chapter."));
    return box;
}

QStringList hintsIn(const QString& text)
{
    QStringList hints;
    for (const QString& line : text.split('\n')) {
        if (!line.trimmed().isEmpty())
            hints.append(line.trimmed());
    }
    return hints;
}

void checkTeachingFields(const Teaching& teaching, const Properties& rules)
{
    if (teaching.lesson.size() > limits::lessonLength)
        throw Error(Text::tr("A lesson can have at most %1 characters.").arg(limits::lessonLength));
    if (teaching.hints.size() > limits::hintsInLevel)
        throw Error(Text::tr("A level can have at most %1 hints.").arg(limits::hintsInLevel));
    within(Text::tr("The starter code"), [&] { parseProgram(teaching.starter, rules); });
}

} // namespace

void lessonDialog(QWidget* parent, Document& document, const Program& fromPlay)
{
    Properties properties = document.level();
    Teaching& teaching = properties.teaching;
    FormDialog dialog(parent, Text::tr("Lesson, Task and Hints"), Text::tr("OK"));
    const QComboBox* chapter = document.isPack() ? dialog.add(Text::tr("&Chapter"), chapterBox(document)) : nullptr;

    QPlainTextEdit* lesson = textBox(teaching.lesson, Text::tr("Lesson text"),
                                     Text::tr("This is shown above the maze.\nYou can write **bold**, `code` and "
                                              "lists.\nThe box on the right shows how it will look."));
    auto* preview = new LessonView;
    preview->setAccessibleName(Text::tr("Preview of the lesson"));
    preview->setLesson(teaching.lesson);
    QObject::connect(lesson, &QPlainTextEdit::textChanged, preview,
                     [=] { preview->setLesson(lesson->toPlainText().left(limits::lessonLength)); });
    QWidget* pair = dialog.add(Text::tr("&Lesson"), new QWidget);
    pair->setFocusProxy(lesson);
    pair->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* sideBySide = new QHBoxLayout(pair);
    sideBySide->setContentsMargins({});
    sideBySide->addWidget(lesson, 1);
    sideBySide->addWidget(preview, 1);

    QStringList kinds;
    for (const TaskKind kind : taskKindNames.values())
        kinds.append(wordsOf(kind));
    const QComboBox* task = dialog.add(Text::tr("&Task"), comboBox(kinds, static_cast<int>(teaching.task)));
    QLabel* advice = dialog.add(" ", plainLabel(adviceOnTask(teaching.task)));
    QObject::connect(task, &QComboBox::currentIndexChanged, advice,
                     [advice](int index) { advice->setText(adviceOnTask(static_cast<TaskKind>(index))); });
    QPlainTextEdit* starter =
        dialog.add(Text::tr("&Starter code"),
                   textBox(teaching.starter, {}, Text::tr("What the player's program holds at first.")));
    starter->setFont(terminalFont());
    starter->setFixedHeight(dialog.fontMetrics().height() * 9);
    QPlainTextEdit* hints =
        dialog.add(Text::tr("&Hints"),
                   textBox(teaching.hints.join('\n'), {}, Text::tr("One hint on each line, the gentlest first.")));
    hints->setFixedHeight(dialog.fontMetrics().height() * 5);
    QSpinBox* medal = dialog.add(Text::tr("&Medal for at most"),
                                 spinBox(0, limits::statements, teaching.medal.value_or(0), Text::tr("No medal")));
    medal->setSuffix(Text::tr(" blocks"));
    dialog.addButton(Text::tr("Take the Starter Code from &Play"),
                     [&] { starter->setPlainText(printProgram(fromPlay)); });
    for (QWidget* field : {starter, hints})
        field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    dialog.resize(parent->size().boundedTo({900, 680}) * 0.95);

    while (dialog.exec() == QDialog::Accepted) {
        teaching = {.chapter = chapter ? chapter->currentText().trimmed() : teaching.chapter,
                    .lesson = lesson->toPlainText(),
                    .task = static_cast<TaskKind>(task->currentIndex()),
                    .starter = starter->toPlainText(),
                    .hints = hintsIn(hints->toPlainText()),
                    .medal = medal->value() > 0 ? std::optional(medal->value()) : std::nullopt};
        // Starter code would be used up by its first run.
        if (teaching.task != TaskKind::Write && document.level().teaching.task == TaskKind::Write &&
            !properties.maxBlocks)
            properties.oneRun = true;
        if (attempt(parent, [&] { checkTeachingFields(teaching, properties); }))
            return document.changeProperties(properties, Text::tr("Change the lesson"));
    }
}

} // namespace mw
