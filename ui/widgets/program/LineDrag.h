#pragma once

#include "ui/model/program/Offers.h"
#include "ui/widgets/program/LineStyle.h"

#include <QLabel>
#include <QMap>

namespace mw {

class LineList;

/// Lines or an offer on their way to a place in a list: the picture under the pointer, the gap that opens, and the
/// scrolling. Nothing is edited until the drop. Places are on the screen.
class LineDrag : public QObject {
    Q_OBJECT

public:
    struct Slot {
        int row = 0;
        Piece piece;
    };

    explicit LineDrag(LineList& list);
    ~LineDrag() override;

    /// `grip` is the point of the picture that is held.
    void lift(RowRange rows, QPoint grip, QPoint place);
    void bring(const Offer& offer, const QPixmap& picture, QPoint grip, QPoint place);
    void moveTo(QPoint place);
    void drop();
    void cancel();

    /// Whether gaps open and close by degrees.
    void setGlides(bool glides) { m_glides = glides; }

    bool isActive() const { return !m_picture.isNull(); }
    /// The rows that have left the list meanwhile.
    RowRange lifted() const { return m_lifted; }
    /// How far gaps have pushed the row down.
    int shiftOf(int row) const;
    /// The row that the lines would stand before, and the gap above it.
    std::optional<int> landingRow() const { return m_landingRow; }
    QSize gap() const { return {m_picture->width(), m_gaps.value(m_landingRow.value_or(-1))}; }
    /// The slot that a term would go into.
    const std::optional<Slot>& slot() const { return m_slot; }

signals:
    /// Whether letting go now would delete lines.
    void deletingChanged(bool deleting);

private:
    void begin(const QPixmap& picture, QPoint grip, QPoint place);
    void aim();
    int nearestBoundary(int y) const;
    std::optional<Slot> slotAt(QPoint point) const;
    int fullGap() const;
    void animate();

    LineList& m_list;
    QPointer<QLabel> m_picture;
    Offer m_carried;
    RowRange m_lifted;
    QPoint m_grip;
    QPoint m_place;
    std::optional<int> m_landingRow;
    std::optional<Slot> m_slot;
    QMap<int, int> m_gaps; ///< Their heights, by the row below each. All but one are closing.
    bool m_isOutside = false;
    bool m_glides = true;
    QTimer m_animation;
};

} // namespace mw
