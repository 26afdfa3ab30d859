#pragma once

#include "ui/widgets/program/LineList.h"

#include <QWidget>

namespace mw {

/// One of the ways to show a program.
class ProgramViewer : public QWidget {
public:
    virtual void setListing(Listing* listing) = 0;
    /// The program, the caret or a setting may have changed. It is called only while the view is on show.
    virtual void refresh() = 0;
    /// Null for a view that cannot be edited.
    virtual LineList* lineList() { return nullptr; }
};

} // namespace mw
