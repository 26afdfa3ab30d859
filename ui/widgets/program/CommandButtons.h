#pragma once

#include "core/rules/Command.h"
#include "ui/widgets/common/Actions.h"
#include "ui/widgets/program/LineList.h"

#include <QWidget>

class QGridLayout;

namespace mw {

/// The terminal's buttons: one for each statement that the level offers.
class CommandButtons : public QWidget {
    Q_OBJECT

public:
    CommandButtons(Actions& actions, LineList& list);

    /// Call it after any change to the list's program or caret.
    void refresh();

private:
    void rebuild();
    QString keyOf(Command command) const;

    Actions& m_actions;
    LineList& m_list;
    QGridLayout* m_grid;
    QList<Offer> m_offers;
};

} // namespace mw
