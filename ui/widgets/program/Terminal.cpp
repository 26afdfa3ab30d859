#include "ui/widgets/program/Terminal.h"

#include "ui/widgets/common/PlainText.h"

#include <QGridLayout>
#include <QVBoxLayout>

namespace mw {

Terminal::Terminal(Actions& actions) : m_buttons(actions, m_list)
{
    m_screen.setObjectName("terminal");
    m_list.setAccessibleName(Text::tr("Commands"));
    m_list.setFont(terminalFont());
    m_prompt.setFont(terminalFont());
    auto* onScreen = new QGridLayout(&m_screen);
    onScreen->setContentsMargins(4, 2, 4, 6);
    onScreen->addWidget(&m_list, 0, 0, 1, 2);
    onScreen->addWidget(plainLabel(">", false), 1, 0);
    onScreen->addWidget(&m_prompt, 1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(&m_screen, 1);
    column->addWidget(&m_buttons);

    m_prompt.vocabulary = [this] { return m_list.listing().editor().vocabulary(); };
    connect(&m_prompt, &Prompt::returnPressed, this, &Terminal::submit);
    connect(&m_list, &LineList::doubleClicked, &m_list, &LineList::typeLine);
}

void Terminal::setListing(Listing* listing)
{
    m_list.setListing(listing);
    m_prompt.clear();
}

void Terminal::refresh()
{
    m_buttons.setVisible(!m_list.listing().needsDebugger());
    m_buttons.refresh();
    m_prompt.setEnabled(!m_list.listing().isFixed());
}

void Terminal::submit()
{
    ProgramEditor& editor = m_list.listing().editor();
    m_list.attemptEdit([&] {
        if (m_prompt.text().trimmed().isEmpty())
            return editor.playOrPause();
        editor.enterText(m_prompt.text());
        m_prompt.accept();
    });
}

} // namespace mw
