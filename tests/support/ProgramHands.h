#pragma once

#include "tests/support/Desk.h"
#include "ui/widgets/program/LineList.h"

#include <QEvent>

namespace mw::test {

/// A mouse on whichever editable view of the program is on show.
class ProgramHands {
public:
    ProgramHands(Desk& desk, ProgramView view);

    LineList& list() const { return *m_list; }

    /// Clicks the button, or the block in the palette, that has these words.
    void add(const QString& words);
    /// Just beside it, where no part is.
    void clickLine(int row);
    /// Opens its picker.
    void clickPart(int row, Part part);
    /// Clicks these buttons of the picker in turn.
    void choose(const QStringList& buttons);
    QWidget* picker() const;

    /// Each of these three leaves the button down.
    void lift(int row);
    void takeFromPalette(const QString& words);
    void carryBefore(int row);
    void dropBefore(int row);
    void dropOn(int row, Part part);
    void dropOutside() { dropAt({-400, 50}); }
    /// The places are in the list's viewport.
    void carryTo(QPoint place);
    void dropAt(QPoint place);

private:
    void scrollTo(int row);
    QPoint centreOf(int row, Part part) const;
    QPoint placeInPalette(const QString& words) const;
    void send(QEvent::Type type, QPoint place);

    Desk& m_desk;
    LineList* m_list;
    QListWidget* m_palette = nullptr;
    QWidget* m_holder = nullptr; ///< It gets the mouse's events while the button is down.
    QPoint m_last;
};

} // namespace mw::test
