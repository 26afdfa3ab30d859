#include "ui/widgets/program/PythonView.h"

#include "ui/widgets/common/KeyOwnership.h"
#include "ui/widgets/program/TextStyle.h"

#include <QAbstractItemView>
#include <QAction>
#include <QFrame>
#include <QListView>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QScrollBar>
#include <QSizePolicy>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QVBoxLayout>

namespace mw {
namespace {

QColor pythonColour(const QString& token)
{
    if (token.startsWith('#'))
        return TextStyle::colourOf({.kind = LineKind::Comment});
    if (pythonKeywords().contains(token))
        return TextStyle::colourOf({.kind = LineKind::If});
    if (const auto command = commandNames.find(token, Qt::CaseSensitive))
        return TextStyle::colourOf(Line::of(*command));
    const bool isOwnName = token.front().isLetter() && !conditionNames.find(token, Qt::CaseSensitive);
    return isOwnName ? TextStyle::colourOf({.kind = LineKind::Call}) : QColor(0xF0F2F6);
}

} // namespace

class PythonView::LinePainter : public QStyledItemDelegate {
public:
    explicit LinePainter(PythonView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {m_view.m_width, option.fontMetrics.height() + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        static const QRegularExpression tokens(R"(#.*|\w+|[^\w#]+)", QRegularExpression::UseUnicodePropertiesOption);
        const Listing* listing = m_view.m_listing;
        const PythonLine& line = m_view.m_lines[index.row()];
        const bool hasRow = listing && line.row >= 0 && line.row < listing->program().size();
        // A command with a count has two lines here. The first takes the note, and the second the light.
        const bool isFirst = hasRow && m_view.m_lines.value(index.row() - 1).row != line.row;
        const bool isLast = hasRow && m_view.m_lines.value(index.row() + 1).row != line.row;
        if (isLast && line.row == listing->litRow())
            painter->fillRect(option.rect, litColour);
        else if (hasRow && line.row == listing->troubledRow())
            painter->fillRect(option.rect, troubleColour);
        else if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, QColor(0x2B3245));

        painter->save();
        painter->setFont(option.font);
        painter->setOpacity(hasRow && listing->neverRuns(line.row) ? 0.6 : 1);
        QRect rest = option.rect.adjusted(4, 0, 0, 0);
        for (const QRegularExpressionMatch& token : tokens.globalMatch(line.text)) {
            painter->setPen(pythonColour(token.captured()));
            painter->drawText(rest, Qt::AlignVCenter | Qt::TextDontClip, token.captured());
            rest.setLeft(rest.left() + option.fontMetrics.horizontalAdvance(token.captured()));
        }
        painter->setOpacity(1);
        if (isFirst)
            paintLineNote(*painter, listing->noteOn(line.row), {rest.left(), rest.center().y()});
        painter->restore();
    }

private:
    PythonView& m_view;
};

PythonView::PythonView(QAction* continuing) : m_list(new QListView)
{
    m_list->setAccessibleName(Text::tr("The program in Python"));
    m_list->setProperty(sharesKeys, true);
    m_list->setFont(terminalFont());
    m_list->setModel(&m_model);
    m_list->setItemDelegate(new LinePainter(*this));
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* screen = new QFrame;
    screen->setObjectName("terminal");
    auto* onScreen = new QVBoxLayout(screen);
    onScreen->setContentsMargins(4, 6, 4, 6);
    onScreen->addWidget(m_list);
    auto* button = new QToolButton;
    button->setObjectName("key");
    button->setDefaultAction(continuing);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(screen, 1);
    column->addWidget(button);
}

void PythonView::setListing(Listing* listing)
{
    m_listing = listing;
    m_revision = -1;
}

void PythonView::refresh()
{
    if (m_revision != m_listing->revision())
        translate();
    const int wanted = m_listing->machine() ? m_listing->litRow() : m_listing->troubledRow();
    if (const auto line = std::ranges::find(std::as_const(m_lines), wanted, &PythonLine::row);
        wanted >= 0 && line != m_lines.cend())
        m_list->scrollTo(m_model.index(static_cast<int>(line - m_lines.cbegin())));
    m_list->viewport()->update();
}

void PythonView::translate()
{
    constexpr int longestShown = 10'000; // A longer program would make each edit wait.
    m_revision = m_listing->revision();
    if (m_listing->program().size() <= longestShown)
        m_lines = toPython(m_listing->program());
    else
        m_lines = {{"# " + Text::tr("This program is too long to show here.")},
                   {"# " + Text::tr("Continue in Python saves all of it.")}};
    QStringList texts;
    for (const PythonLine& line : std::as_const(m_lines))
        texts.append(line.text);
    // The first line is long, and never has a note.
    const QString longest =
        texts.size() > 1 ? *std::ranges::max_element(std::span(texts).subspan(1), {}, &QString::size) : QString();
    m_width = m_list->fontMetrics().horizontalAdvance(longest) + noteWidth({Text::tr("never runs")});
    const int scrolled = m_list->verticalScrollBar()->value();
    m_model.setStringList(texts);
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

} // namespace mw
