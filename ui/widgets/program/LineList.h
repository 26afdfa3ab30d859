#pragma once

#include "ui/widgets/program/LineDrag.h"
#include "ui/widgets/program/QueueModel.h"

#include <QModelIndex>
#include <QTableView>

namespace mw {

/// The lines of a Listing in either style, with the insertion mark, the notes, and all that mouse, finger and keys do
/// to them. Only the rows in view are laid out. Rows are those of the program, and places are in the viewport.
class LineList : public QTableView {
    Q_OBJECT

public:
    /// The style must outlive it.
    explicit LineList(const LineStyle& style);

    void setListing(Listing* listing);
    Listing& listing() const { return *m_listing; }
    const LineStyle& lineStyle() const { return m_style; }
    LineDrag& drag() { return m_drag; }
    /// It is shown while there are no lines.
    void setAdvice(const QString& advice) { m_advice = advice; }

    /// Opens the current line for typing.
    void typeLine();
    /// Asks which part of the current line to change, where it has several.
    void choosePart();
    /// Does the work, and has `refused` tell of the Error that stops it.
    void attemptEdit(const std::function<void()>& work);

    /// For the row after the last, the place where it would begin.
    int topOf(int row) const;
    /// Where the line itself lies, after its indent.
    QRect lineRect(int row) const;
    RowRange rowsInView() const;
    /// Gives each row its height, and none to those that are being dragged.
    void fitRows();

    QRect visualRect(const QModelIndex& index) const override;

signals:
    void refused(const QString& message);
    void blankClicked();

protected:
    // In LineListInput.cpp.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    // In LineListPainting.cpp.
    void paintEvent(QPaintEvent* event) override;

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    enum class Gesture : std::uint8_t { None, OnLine, OnBlank, Selecting, Scrolling };

    static constexpr int topMargin = 9;

    void refresh();
    void fitColumn();
    void reveal(int row);
    void showSelection();
    void passOnSelection();
    PlacedLine placed(int row) const { return {m_listing->program(), m_listing->outline(), row}; }
    QModelIndex indexOf(int row) const { return m_model.index(row - m_listing->firstRow()); }
    int gutterWidth() const;
    int leftOf(int depth) const;

    std::optional<int> lineAt(QPoint place) const;
    std::optional<Piece> partAt(int row, QPoint place) const;
    void pick(int row, Part part);
    void beginDrag(QPoint place);
    void clickBlank(QPoint place);

    void paintBand(QPainter& painter, int row, const QRect& band) const;

    void paintInsertionMark(QPainter& painter) const;
    void paintDropTarget(QPainter& painter) const;
    int depthOfInsertionAt(int row) const;

    const LineStyle& m_style;
    QPointer<Listing> m_listing;
    QueueModel m_model{m_style};
    LineDrag m_drag{*this};
    QString m_advice;
    QList<int> m_unusualRows; ///< Of the model: those that have not the usual height.
    int m_revision = -1;
    int m_widestLine = 0;
    int m_roomBelow = 0; ///< It is part of the last row's height.
    bool m_syncing = false;
    Gesture m_gesture = Gesture::None;
    QPoint m_pressed;
    int m_pressedRow = 0;
};

} // namespace mw
