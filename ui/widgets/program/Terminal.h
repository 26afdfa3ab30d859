#pragma once

#include "ui/widgets/common/Actions.h"
#include "ui/widgets/program/CommandButtons.h"
#include "ui/widgets/program/ProgramViewer.h"
#include "ui/widgets/program/Prompt.h"
#include "ui/widgets/program/TextStyle.h"

#include <QFrame>

namespace mw {

/// The program as text, with a prompt to type at and buttons to click.
class Terminal : public ProgramViewer {
public:
    explicit Terminal(Actions& actions);

    void setListing(Listing* listing) override;
    void refresh() override;
    LineList* lineList() override { return &m_list; }
    Prompt& prompt() { return m_prompt; }

private:
    void submit();

    TextStyle m_style;
    QFrame m_screen;
    LineList m_list{m_style};
    Prompt m_prompt;
    CommandButtons m_buttons;
};

} // namespace mw
