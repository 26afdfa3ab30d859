#pragma once

#include "core/level/Teaching.h"
#include "ui/widgets/common/LessonView.h"

#include <QResizeEvent>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace mw {

/// What stands above the maze: the level's title, its lesson, what to do, and the author's hints so far.
class Brief : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QString title;
        QString chapter; ///< With the level's place in it.
        QString lesson;
        bool opensLesson = false; ///< One from an earlier level is shown only when asked for.
        TaskKind task = TaskKind::Write;
        QString instruction;
        QStringList hints;

        bool operator==(const Content&) const = default;
    };

    Brief();

    void present(const Content& content);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent*) override { fitLesson(); }

private:
    void applyFonts();
    void showLesson(bool shows);
    void fitLesson();

    Content m_content;
    QLabel* m_title;
    QLabel* m_chapter;
    QToolButton* m_lessonButton;
    LessonView* m_lesson = nullptr; ///< It is made when it is first wanted.
    QLabel* m_task;
    QLabel* m_instruction;
    QLabel* m_hints;
    QVBoxLayout* m_column;
};

} // namespace mw
