#pragma once

#include <QLayout>

namespace mw {

/// Showing a widget lays out all that is around it at once. While this lives, those layouts wait for the event loop.
class LayoutPause {
public:
    LayoutPause(std::initializer_list<QLayout*> layouts) : m_layouts(layouts) { setEnabled(false); }
    ~LayoutPause() { setEnabled(true); }
    Q_DISABLE_COPY_MOVE(LayoutPause)

private:
    void setEnabled(bool enabled) const
    {
        for (QLayout* layout : m_layouts)
            layout->setEnabled(enabled);
    }

    QList<QLayout*> m_layouts;
};

} // namespace mw
