#include "ui/widgets/common/LessonView.h"

#include "core/base/Error.h"
#include "ui/widgets/common/Theme.h"

#include <QTextBlock>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFormat>
#include <QTextFragment>
#include <Qt>

namespace mw {

namespace {

QList<QTextFragment> fragmentsOf(const QTextDocument& document)
{
    QList<QTextFragment> fragments;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            fragments.append(part.fragment());
    }
    return fragments;
}

/// From the end, so that no change shifts a piece that is still to come.
void disarm(QTextDocument& document)
{
    struct Piece {
        int position;
        int length;
        QTextCharFormat format;
    };
    std::vector<Piece> pieces;
    for (const QTextFragment& fragment : fragmentsOf(document))
        pieces.push_back({fragment.position(), fragment.length(), fragment.charFormat()});
    std::ranges::reverse(pieces);
    for (const Piece& piece : pieces) {
        QTextCursor cursor(&document);
        cursor.setPosition(piece.position);
        cursor.setPosition(piece.position + piece.length, QTextCursor::KeepAnchor);
        if (piece.format.isImageFormat()) {
            cursor.insertText(piece.format.stringProperty(QTextFormat::ImageAltText), QTextCharFormat());
        } else if (piece.format.isAnchor()) {
            cursor.setCharFormat({});
        } else if (piece.format.fontFixedPitch() || cursor.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
            QTextCharFormat code;
            code.setFontFamilies(terminalFont().families());
            code.setFontPointSize(document.defaultFont().pointSizeF());
            code.setFontWeight(QFont::Bold);
            cursor.mergeCharFormat(code);
        }
    }
}

} // namespace

LessonView::LessonView()
{
    setObjectName("lesson");
    setAccessibleName(Text::tr("Lesson"));
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
}

void LessonView::setLesson(const QString& markdown)
{
    if (markdown == m_markdown)
        return;
    m_markdown = markdown;
    typeset();
}

// A document loads its pictures when it is laid out, so it is made apart, and shown once it has none.
void LessonView::typeset()
{
    auto* text = new QTextDocument(this);
    text->setDefaultFont(scaledFont(1.12));
    text->setMarkdown(m_markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                      QTextDocument::MarkdownNoHTML);
    text->setDocumentMargin(8);
    disarm(*text);
    QTextDocument* old = document()->parent() == this ? document() : nullptr;
    setDocument(text);
    setAccessibleDescription(text->toPlainText());
    delete old;
}

int LessonView::wholeHeight() const
{
    return qCeil(document()->size().height()) + 2 * frameWidth();
}

void LessonView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange && !m_markdown.isEmpty())
        typeset();
}

} // namespace mw
