#pragma once

#include <QTextBrowser>

namespace mw {

/// A teacher's Markdown. HTML stays text, a picture becomes its description, and a link leads nowhere, so a lesson can
/// neither read a file nor fetch anything.
class LessonView : public QTextBrowser {
public:
    LessonView();

    void setLesson(const QString& markdown);
    /// That of all its text, at the width that it has now.
    int wholeHeight() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    QString m_markdown;
};

} // namespace mw
