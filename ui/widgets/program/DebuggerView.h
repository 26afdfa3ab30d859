#pragma once

#include "ui/model/program/Listing.h"

#include <QStringListModel>
#include <QWidget>

namespace mw {

/// The variables and the open calls of the run on show. It hides where there are none to expect.
class DebuggerView : public QWidget {
public:
    DebuggerView();

    void refresh(const Listing& listing);

private:
    struct Column {
        QWidget* box = nullptr;
        QStringListModel model;

        void show(bool isWanted, const QStringList& texts);
    };

    void addColumn(Column& column, const QString& title);

    Column m_variables;
    Column m_calls;
};

} // namespace mw
