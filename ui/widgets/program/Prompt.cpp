#include "ui/widgets/program/Prompt.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace mw {

Prompt::Prompt()
{
    setAccessibleName(tr("Command prompt"));
    setPlaceholderText(tr("Press / to type"));
    setMaxLength(std::numeric_limits<int>::max());
}

void Prompt::accept()
{
    m_history.removeAll(text());
    m_history.append(text());
    m_recalled = m_history.size();
    clear();
}

qsizetype Prompt::wordStart() const
{
    static const QRegularExpression gap(R"([\s;{}()=<>+*/%,-])");
    return text().lastIndexOf(gap) + 1;
}

QString Prompt::completion() const
{
    const QString word = text().mid(wordStart());
    if (word.isEmpty() || cursorPosition() < text().size() || !hasFocus())
        return {};
    const QStringList words = vocabulary();
    const auto found =
        std::ranges::find_if(words, [&](const QString& known) { return known.startsWith(word, Qt::CaseInsensitive); });
    return found == words.end() || words.contains(word, Qt::CaseInsensitive) ? QString() : *found;
}

bool Prompt::event(QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != Qt::Key_Tab && key != Qt::Key_Right) || completion().isEmpty())
        return QLineEdit::event(event);
    setText(text().left(wordStart()) + completion());
    return true;
}

void Prompt::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        emit left();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        m_recalled = std::clamp<qsizetype>(m_recalled + (event->key() == Qt::Key_Up ? -1 : 1), 0, m_history.size());
        setText(m_history.value(m_recalled));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void Prompt::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(QColor(0x7B859C));
    painter.drawText(rect().adjusted(cursorRect().center().x() + 1, 0, 0, 0), Qt::AlignVCenter,
                     completion().mid(text().size() - wordStart()));
}

} // namespace mw
