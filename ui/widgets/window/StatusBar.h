#pragma once

#include "ui/widgets/tabs/Tab.h"

#include <QStatusBar>

namespace mw {

/// Tells what has just happened or what lies under the mouse, and shows the current tab's counters.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(const ToolState& toolState);

    /// Called once for each new tab.
    void listenTo(Tab& tab);
    void present(Tab& tab);

private:
    void describeHovered(Tab& tab, QPoint cell);

    const ToolState& m_toolState;
    QPointer<Tab> m_tab;
    QLabel* m_note;
    QLabel* m_counters;
};

} // namespace mw
