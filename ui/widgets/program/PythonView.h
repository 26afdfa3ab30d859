#pragma once

#include "core/language/Python.h"
#include "ui/model/program/Listing.h"
#include "ui/widgets/program/ProgramViewer.h"

#include <QAction>
#include <QStringListModel>

class QListView;

namespace mw {

/// The program as Python, to read.
class PythonView : public ProgramViewer {
public:
    explicit PythonView(QAction* continuing);

    void setListing(Listing* listing) override;
    void refresh() override;

private:
    class LinePainter;

    void translate();

    QPointer<Listing> m_listing;
    QList<PythonLine> m_lines;
    QStringListModel m_model;
    QListView* m_list;
    int m_revision = -1;
    int m_width = 0; ///< Of the longest line, with room for a note.
};

} // namespace mw
