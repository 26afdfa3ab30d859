#pragma once

#include "ui/widgets/program/BlockStyle.h"
#include "ui/widgets/program/LineList.h"

#include <QListWidget>

namespace mw {

/// The blocks that a level offers. A click adds one at the insertion mark, and a drag brings it to the list.
class BlockPalette : public QListWidget {
    Q_OBJECT

public:
    BlockPalette(const BlockStyle& style, LineList& list);

    /// Call it after any change to the list's program or caret.
    void refresh();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Pressed, Scrolling };

    QRect blockRect(int entry) const;
    void beginDrag(int entry, QPoint place);
    void activate(int entry);

    const BlockStyle& m_style;
    LineList& m_list;
    QList<std::optional<Offer>> m_entries; ///< The one without an offer is More.
    int m_widest = 0;
    bool m_showsMore = false;
    Gesture m_gesture = Gesture::None;
    QPoint m_pressed;
};

} // namespace mw
