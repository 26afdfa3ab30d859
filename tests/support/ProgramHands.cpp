#include "tests/support/ProgramHands.h"

#include <QListWidgetItem>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollBar>

namespace mw::test {
namespace {

constexpr QPoint grip(4, 4);

} // namespace

ProgramHands::ProgramHands(Desk& desk, ProgramView view) : m_desk(desk)
{
    desk.clickButton(view == ProgramView::Blocks ? "Blocks" : "Terminal");
    QCoreApplication::processEvents();
    m_list = desk.named<LineList>(view == ProgramView::Blocks ? "Blocks of the program" : "Commands");
    if (view == ProgramView::Blocks)
        m_palette = desk.named<QListWidget>("Blocks to add");
}

QPoint ProgramHands::placeInPalette(const QString& words) const
{
    const QListWidgetItem* item = m_palette->findItems(words, Qt::MatchExactly).value(0);
    if (!item)
        qFatal("The palette has no '%s'.", qPrintable(words));
    m_palette->scrollToItem(item);
    return m_palette->visualItemRect(item).topLeft() + 2 * grip;
}

void ProgramHands::add(const QString& words)
{
    if (m_palette)
        QTest::mouseClick(m_palette->viewport(), Qt::LeftButton, {}, placeInPalette(words));
    else
        m_desk.clickButton(words);
}

void ProgramHands::scrollTo(int row)
{
    QScrollBar* bar = m_list->verticalScrollBar();
    bar->setValue(bar->value() + m_list->topOf(row) - m_list->viewport()->height() / 2);
    m_list->horizontalScrollBar()->setValue(0);
}

void ProgramHands::clickLine(int row)
{
    scrollTo(row);
    QTest::mouseClick(m_list->viewport(), Qt::LeftButton, {}, m_list->lineRect(row).bottomRight() + QPoint(10, -4));
}

/// A slot is clicked on its own words, since its operands have theirs.
QPoint ProgramHands::centreOf(int row, Part part) const
{
    const QList<Piece> pieces = m_list->lineStyle().layOut(m_list->listing().program()[row]).pieces;
    const auto piece = std::ranges::find(pieces, part, &Piece::part);
    const auto isOwnWord = [&](const Piece& word) {
        const auto covers = [&](const Piece& inner) { return inner.part && inner.rect.contains(word.rect); };
        return word.look == Piece::Word && std::none_of(piece + 1, pieces.end(), covers);
    };
    const auto target = piece->look == Piece::Slot ? std::find_if(piece, pieces.end(), isOwnWord) : piece;
    return m_list->lineRect(row).topLeft() + target->rect.center();
}

void ProgramHands::clickPart(int row, Part part)
{
    scrollTo(row);
    QTest::mouseClick(m_list->viewport(), Qt::LeftButton, {}, centreOf(row, part));
}

QWidget* ProgramHands::picker() const
{
    return QApplication::activePopupWidget();
}

void ProgramHands::choose(const QStringList& buttons)
{
    for (const QString& text : buttons) {
        QVERIFY2(picker(), qPrintable(text));
        const QList<QPushButton*> all = picker()->findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(
            all, [&](const QPushButton* button) { return button->isVisible() && button->text() == text; });
        QVERIFY2(found != all.end(), qPrintable(text));
        QTest::mouseClick(*found, Qt::LeftButton);
    }
}

void ProgramHands::send(QEvent::Type type, QPoint place)
{
    const QPoint onScreen = m_list->viewport()->mapToGlobal(place);
    QMouseEvent event(type, m_holder->mapFromGlobal(onScreen), onScreen,
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_holder, &event);
    m_last = place;
}

void ProgramHands::lift(int row)
{
    scrollTo(row);
    m_holder = m_list->viewport();
    send(QEvent::MouseButtonPress, m_list->lineRect(row).topLeft() + grip);
    carryTo(m_last + QPoint(30, 0));
}

void ProgramHands::takeFromPalette(const QString& words)
{
    m_holder = m_palette->viewport();
    send(QEvent::MouseButtonPress, m_list->viewport()->mapFromGlobal(m_holder->mapToGlobal(placeInPalette(words))));
    carryTo(m_last + QPoint(30, 0));
}

void ProgramHands::carryTo(QPoint place)
{
    send(QEvent::MouseMove, place);
}

void ProgramHands::carryBefore(int row)
{
    scrollTo(row);
    carryTo({60, m_list->topOf(row) + grip.y()});
    for (int nudges = 0; nudges < 5 && m_list->drag().landingRow() < row; ++nudges)
        carryTo(m_last + QPoint(0, 3));
}

void ProgramHands::dropBefore(int row)
{
    carryBefore(row);
    dropAt(m_last);
}

void ProgramHands::dropOn(int row, Part part)
{
    scrollTo(row);
    dropAt(centreOf(row, part));
}

void ProgramHands::dropAt(QPoint place)
{
    carryTo(place);
    send(QEvent::MouseButtonRelease, place);
}

} // namespace mw::test
