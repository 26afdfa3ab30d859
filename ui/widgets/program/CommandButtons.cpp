#include "ui/widgets/program/CommandButtons.h"

#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"
#include "ui/widgets/program/BlockWords.h"

#include <QGridLayout>
#include <QKeySequence>
#include <QLayoutItem>
#include <QPaintEvent>
#include <QSizePolicy>
#include <QToolButton>

namespace mw {
namespace {

constexpr int padding = 10;

/// A button with its key, small, in a corner.
class KeyedButton : public QToolButton {
public:
    QString key;

    void setWords(const QString& words)
    {
        m_words = words;
        setAccessibleName(words);
        fitWords();
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QToolButton::resizeEvent(event);
        fitWords();
    }

    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter.setFont(small);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(0, 2, -5, 0), Qt::AlignTop | Qt::AlignRight, key);
    }

private:
    /// Words that are too long for one line take two, since Qt would cut out their middle.
    void fitWords()
    {
        QString text = m_words;
        const qsizetype lastSpace = text.lastIndexOf(' ');
        if (lastSpace > 0 && fontMetrics().horizontalAdvance(text) > width() - padding)
            text[lastSpace] = '\n';
        setText(plainCaption(text));
    }

    QString m_words;
};

QString adviceOn(const Line& line)
{
    switch (line.kind) {
    case LineKind::Repeat: return Text::tr("Add a loop that does its lines a number of times");
    case LineKind::Forever: return Text::tr("Add a loop that does its lines until the bot wins");
    case LineKind::While: return Text::tr("Add a loop that goes on as long as something is true");
    case LineKind::If: return Text::tr("Add lines that run only if something is true");
    case LineKind::Def: return Text::tr("Give a name to some lines, so that you can use them again");
    default: return Text::tr("Add the line: %1").arg(line.code());
    }
}

} // namespace

CommandButtons::CommandButtons(Actions& actions, LineList& list)
    : m_actions(actions), m_list(list), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(3);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&actions, &Actions::keysChanged, this, &CommandButtons::rebuild);
}

void CommandButtons::refresh()
{
    constexpr int mostButtons = 24;
    QList<Offer> offers = m_list.listing().offers().mid(0, mostButtons);
    offers.removeIf([](const Offer& offer) { return offer.term.has_value(); });
    if (offers == m_offers)
        return;
    m_offers = offers;
    rebuild();
}

/// Where no move is allowed, the arrows stand in for `forward` and the turns.
QString CommandButtons::keyOf(Command command) const
{
    Command keyed = command;
    for (const Direction way : directions) {
        if (m_list.listing().editor().commandFor(moveToward(way)) == command)
            keyed = moveToward(way);
    }
    return m_actions.entry("command." + commandNames(keyed)).keys.value(0).toString(QKeySequence::NativeText);
}

void CommandButtons::rebuild()
{
    const auto commands = static_cast<int>(std::ranges::count_if(m_offers, &Offer::isCommand));
    // The four moves keep to one row. The words of the turns are too long for that.
    const bool hasMoves = std::ranges::any_of(m_offers, [](const Offer& offer) {
        return offer.isCommand() && moveCommands.has(offer.lines.front().command);
    });
    const int columns = hasMoves || commands == 4 ? 4 : 3;
    const int usualRowWidth = fontMetrics().horizontalAdvance('0') * 32;
    int cell = 0;
    QList<KeyedButton*> buttons;
    while (const QLayoutItem* item = m_grid->takeAt(0)) {
        buttons.append(static_cast<KeyedButton*>(item->widget()));
        delete item;
    }
    // The buttons stay where they can, so that the keyboard keeps its place.
    while (buttons.size() > m_offers.size()) {
        buttons.back()->hide();
        buttons.takeLast()->deleteLater();
    }
    for (int index = 0; index < m_offers.size(); ++index) {
        if (index == buttons.size()) {
            auto* added = buttons.emplaceBack(new KeyedButton);
            added->setObjectName("key");
            added->setFocusPolicy(Qt::TabFocus);
            added->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
            connect(added, &QToolButton::clicked, this, [this, index] {
                m_list.attemptEdit([&] { m_list.listing().editor().take(Offer(m_offers[index])); });
            });
        }
        KeyedButton* button = buttons[index];
        const Line& line = m_offers[index].lines.front();
        const OfferLabel label = labelOf(m_offers[index]);
        const bool isCommand = index < commands;
        button->setWords(label.words);
        button->setToolTip(plainToolTip(adviceOn(line)));
        button->setIcon(isCommand ? themedIcon(label.icon) : QIcon());
        button->setToolButtonStyle(isCommand ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonTextOnly);
        button->key = isCommand ? keyOf(line.command) : QString();
        button->setAccessibleDescription(button->key);
        // The rest begin a row below the commands. Long words take two places, but a command's would rather wrap.
        const QString oneLine = isCommand ? label.words.section(' ', -1) : label.words;
        const int span = fontMetrics().horizontalAdvance(oneLine) > usualRowWidth / columns ? 2 : 1;

        if (index == commands || cell % columns + span > columns)
            cell = (cell + columns - 1) / columns * columns;
        m_grid->addWidget(button, cell / columns, cell % columns, 1, span);
        cell += span;
        button->show();
    }
    update();
}

} // namespace mw
