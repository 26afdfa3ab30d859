#pragma once

#include "ui/widgets/program/BlockPalette.h"
#include "ui/widgets/program/ProgramViewer.h"

namespace mw {

/// The program as blocks, beside their palette.
class BlocksView : public ProgramViewer {
public:
    BlocksView();

    void setListing(Listing* listing) override { m_list.setListing(listing); }
    void refresh() override;
    LineList* lineList() override { return &m_list; }

private:
    BlockStyle m_style;
    LineList m_list{m_style};
    BlockPalette m_palette{m_style, m_list};
};

} // namespace mw
