#include "ui/widgets/program/BlocksView.h"

#include <QHBoxLayout>

namespace mw {

BlocksView::BlocksView()
{
    m_list.setAccessibleName(Text::tr("Blocks of the program"));
    m_list.setAdvice(Text::tr("Click a block on the left, or drag it here."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(&m_palette);
    row->addWidget(&m_list, 1);
    setTabOrder(&m_palette, &m_list);
}

void BlocksView::refresh()
{
    m_palette.setVisible(!m_list.listing().needsDebugger() && !m_list.listing().isFixed());
    m_palette.refresh();
}

} // namespace mw
