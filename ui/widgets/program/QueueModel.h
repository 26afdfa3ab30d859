#pragma once

#include "ui/widgets/program/LineStyle.h"

#include <QAbstractListModel>
#include <QModelIndex>
#include <QVariant>

namespace mw {

/// A Listing as a model of one column, for selection, typing and screen readers.
class QueueModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit QueueModel(const LineStyle& style) : m_style(style) {}

    void setListing(const Listing* listing);
    /// Call it after any change to the listing.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void edited(int row, const QString& text);

private:
    const LineStyle& m_style;
    QPointer<const Listing> m_listing;
    int m_rows = 0;
};

} // namespace mw
