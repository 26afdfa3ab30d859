#include "ui/widgets/tabs/Brief.h"

#include "ui/widgets/common/ElidedLabel.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

namespace mw {

Brief::Brief()
    : m_title(new ElidedLabel), m_chapter(new ElidedLabel), m_lessonButton(new QToolButton),
      m_task(plainLabel({}, false)), m_instruction(plainLabel()), m_hints(plainLabel()), m_column(new QVBoxLayout(this))
{
    m_chapter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_chapter->setForegroundRole(QPalette::PlaceholderText);
    m_lessonButton->setIcon(themedIcon("lesson"));
    m_lessonButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_lessonButton->setFocusPolicy(Qt::TabFocus);
    m_title->setObjectName("title");
    m_task->setObjectName("task");
    m_hints->setObjectName("hints");
    connect(m_lessonButton, &QToolButton::clicked, this, [this] { showLesson(!m_lesson || m_lesson->isHidden()); });

    auto* head = new QHBoxLayout;
    head->setSpacing(12);
    head->addWidget(m_title);
    head->addWidget(m_chapter, 1);
    head->addWidget(m_lessonButton);
    auto* job = new QHBoxLayout;
    job->setSpacing(8);
    job->addWidget(m_task, 0, Qt::AlignTop);
    job->addWidget(m_instruction, 1);
    m_column->setContentsMargins({});
    m_column->setSpacing(5);
    m_column->addLayout(head);
    m_column->addLayout(job);
    m_column->addWidget(m_hints);
    for (QWidget* part : std::initializer_list<QWidget*>{m_lessonButton, m_task, m_instruction, m_hints})
        part->hide();
    applyFonts();
}

void Brief::present(const Content& content)
{
    constexpr int longestTitle = 200;
    constexpr int longestSentence = 400;
    constexpr int mostHintsShown = 3;
    if (content == m_content)
        return;
    const bool isNewLesson = content.title != m_content.title || content.lesson != m_content.lesson;
    m_content = content;
    m_title->setText(content.title.simplified().left(longestTitle));
    m_chapter->setText(content.chapter.simplified().left(longestTitle));
    m_task->setText(wordsOf(content.task));
    m_task->setVisible(content.task != TaskKind::Write);
    m_instruction->setText(content.instruction.simplified().left(longestSentence));
    m_instruction->setVisible(!content.instruction.isEmpty() || content.task != TaskKind::Write);
    QStringList hints;
    for (qsizetype index = std::max<qsizetype>(content.hints.size() - mostHintsShown, 0); index < content.hints.size();
         ++index)
        hints.append(
            tr("Hint %1: %2").arg(QString::number(index + 1), content.hints[index].simplified().left(longestSentence)));
    m_hints->setText(hints.join('\n'));
    m_hints->setVisible(!hints.isEmpty());
    m_lessonButton->setVisible(!content.lesson.isEmpty());
    if (isNewLesson)
        showLesson(content.opensLesson && !content.lesson.isEmpty());
}

void Brief::showLesson(bool shows)
{
    m_lessonButton->setText(shows ? tr("Hide the Lesson") : tr("Show the Lesson"));
    if (shows && !m_lesson) {
        m_lesson = new LessonView;
        m_column->insertWidget(1, m_lesson);
    }
    if (!m_lesson)
        return;
    m_lesson->setLesson(m_content.lesson);
    m_lesson->setVisible(shows);
    fitLesson();
}

/// A long lesson scrolls, so that the maze keeps more than half of the room.
void Brief::fitLesson()
{
    if (!m_lesson || m_lesson->isHidden() || !parentWidget())
        return;
    m_lesson->document()->setTextWidth(width() - 2 * m_lesson->frameWidth());
    const int wanted = m_lesson->wholeHeight();
    const int room = std::max(window()->height() / 3, 60);
    // A bar that came by itself would narrow the text, which would then need it for good.
    m_lesson->setVerticalScrollBarPolicy(wanted > room ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_lesson->setFixedHeight(std::min(wanted, room));
}

void Brief::applyFonts()
{
    m_title->setFont(scaledFont(1.6, QFont::Bold));
    m_task->setFont(scaledFont(1, QFont::Bold));
    m_instruction->setFont(scaledFont(1.12));
    m_hints->setFont(scaledFont(1.12));
}

void Brief::changeEvent(QEvent* event)
{
    if (event->type() != QEvent::FontChange)
        return;
    // The style sheet, which is set next, would put the old fonts back.
    QTimer::singleShot(0, this, [this] {
        applyFonts();
        fitLesson();
    });
}

} // namespace mw
