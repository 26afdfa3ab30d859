#include "ui/widgets/program/ProgramPane.h"

#include "core/language/Python.h"
#include "ui/model/program/PartOptions.h"
#include "ui/widgets/common/LargeWork.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/program/BlockWords.h"
#include "ui/widgets/program/BlocksView.h"
#include "ui/widgets/program/PartPicker.h"
#include "ui/widgets/program/Prompt.h"
#include "ui/widgets/program/PythonView.h"
#include "ui/widgets/program/Terminal.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSizePolicy>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace mw {

ProgramPane::ProgramPane(Actions& actions, Settings& settings)
    : m_actions(actions), m_settings(settings), m_stack(new QStackedLayout), m_error(plainLabel()),
      m_debugger(new DebuggerView)
{
    m_error->setObjectName("error");
    m_error->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(m_stack, 1);
    column->addWidget(m_error);
    column->addWidget(m_debugger);
    connect(&settings, &Settings::changed, this, &ProgramPane::refresh);
}

void ProgramPane::addEditBar()
{
    m_editBar = new QWidget;
    auto* row = new QHBoxLayout(m_editBar);
    row->setContentsMargins({});
    row->setSpacing(3);
    const auto addButton = [&](const QString& action, const QString& text, const QString& icon, const QString& advice) {
        auto* button = new QPushButton;
        button->setObjectName("key");
        button->setText(text);
        button->setToolTip(advice);
        button->setIcon(themedIcon(icon));

        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        connect(button, &QPushButton::clicked, m_actions[action], &QAction::trigger);
        row->addWidget(button);
        return button;
    };
    m_wrap = addButton("line.wrap", tr("Wrap in…"), {},
                       tr("Put the selected lines, or all of them, inside a loop or an if"));
    addButton("line.clear", tr("Clear"), {}, tr("Delete the whole program. Undo brings it back."));
    m_bin = addButton("edit.delete", tr("Delete"), "bin", tr("Delete the selected line, or drag a line here"));
    layout()->addWidget(m_editBar);
}

void ProgramPane::setListing(Listing* listing)
{
    if (m_listing) {
        m_listing->disconnect(this);
        m_listing->editor().disconnect(this);
    }
    m_listing = listing;
    for (ProgramViewer* made : m_viewers) {
        if (made)
            made->setListing(listing);
    }
    connect(listing, &Listing::changed, this, &ProgramPane::refresh);
    connect(&listing->editor(), &ProgramEditor::selectionChanged, this, &ProgramPane::refresh);
    refresh();
}

void ProgramPane::followTextSize()
{
    for (ProgramViewer*& made : m_viewers) {
        delete made;
        made = nullptr;
    }
    refresh();
}

ProgramViewer& ProgramPane::viewer()
{
    ProgramViewer*& chosen = m_viewers[static_cast<std::size_t>(m_settings.programView())];
    if (chosen)
        return *chosen;
    chosen = makeViewer(m_settings.programView());
    chosen->setListing(m_listing);
    m_stack->addWidget(chosen);
    if (LineList* list = chosen->lineList()) {
        connect(list, &LineList::refused, this, &ProgramPane::showRefusal);
        connect(list, &LineList::blankClicked, this, &ProgramPane::left);
        connect(&list->drag(), &LineDrag::deletingChanged, this,
                [this](bool deleting) { m_bin->setStyleSheet(deleting ? "background: #c62f26; color: white;" : ""); });
    }
    return *chosen;
}

ProgramViewer* ProgramPane::makeViewer(ProgramView view)
{
    if (view == ProgramView::Blocks)
        return new BlocksView;
    if (view == ProgramView::Python)
        return new PythonView(m_actions["external.python"]);
    auto* terminal = new Terminal(m_actions);
    connect(&terminal->prompt(), &Prompt::textChanged, this, &ProgramPane::refresh);
    connect(&terminal->prompt(), &Prompt::left, this, &ProgramPane::left);
    return terminal;
}

void ProgramPane::refresh()
{
    if (!m_listing || !isVisible())
        return;
    if (!m_editBar)
        addEditBar();
    ProgramViewer& shown = viewer();
    m_stack->setCurrentWidget(&shown);
    shown.refresh();
    m_debugger->refresh(*m_listing);

    const Player& player = m_listing->editor().player();
    if (LineList* list = shown.lineList())
        list->drag().setGlides(!m_settings.has(Option::ReducedMotion));
    m_editBar->setVisible(shown.lineList() && !m_listing->isFixed() && m_debugger->isHidden() &&
                          (!player.isDirect() || !player.game().queue().isEmpty()));
    m_editBar->setEnabled(m_listing->isEditable() && !m_listing->program().isEmpty());
    m_wrap->setVisible(!m_listing->offersOnlyCommands() &&
                       player.game().level().controls.hasAny(classicControls - ControlSet{Control::Def}));
    const std::optional<Fault>& fault = m_listing->fault();
    m_error->setText(fault ? tr("Line %1: %2.").arg(QString::number(fault->row + 1), fault->cause).replace("?.", "?")
                           : QString());
    m_error->setVisible(fault.has_value());
}

void ProgramPane::showRefusal(const QString& message)
{
    m_error->setText(capitalised(QString(message).remove(tr("line 1, "))));
    m_error->show();
    announce(this, message);
}

void ProgramPane::focusPrompt()
{
    m_settings.setProgramView(ProgramView::Terminal);
    static_cast<Terminal&>(viewer()).prompt().setFocus();
}

void ProgramPane::editLine()
{
    if (m_settings.programView() == ProgramView::Terminal)
        viewer().lineList()->typeLine();
    else if (LineList* list = viewer().lineList())
        list->choosePart();
}

void ProgramPane::offerWrappers()
{
    ProgramEditor& editor = m_listing->editor();
    const QList<Line> wrappers = editor.offersAt(editor.caret().value_or(-1)).wrappers();
    if (wrappers.isEmpty())
        throw Error(tr("This level allows no loop and no 'if'."));
    PartOptions::Group group{editor.hasSelection() ? tr("Put the selected lines inside")
                                                   : tr("Put all the lines inside")};
    for (const Line& opener : wrappers) {
        const OfferLabel label = labelOf({.lines = {opener}});
        group.choices.append({label.words, [&editor, opener] { editor.wrapSelection(opener); }, label.icon});
    }
    auto* picker = new PartPicker({.groups = {group}}, this);
    connect(m_listing, &Listing::linesChanged, picker, &QWidget::close);
    connect(m_listing, &QObject::destroyed, picker, &QWidget::close);
    const QWidget* anchor = m_wrap && m_wrap->isVisible() ? static_cast<QWidget*>(m_wrap) : this;
    picker->showBeside({anchor->mapToGlobal(QPoint()), anchor->size()});
}

void ProgramPane::toggleBreakpoint()
{
    const int row = m_listing->litRow() >= 0 ? m_listing->litRow() : m_listing->editor().caret().value_or(-1);
    if (row >= 0)
        m_listing->editor().player().playback().toggleBreakpoint(row);
}

QString ProgramPane::textToCopy() const
{
    constexpr int bytesPerLine = 16;
    const bool isPython = m_settings.programView() == ProgramView::Python;
    const Program lines = isPython ? m_listing->program() : m_listing->editor().selectedLines();
    return workOut(window(), lines.size() * bytesPerLine, [lines, isPython] {
        if (!isPython)
            return printProgram(lines);
        QString text;
        for (const PythonLine& line : toPython(lines))
            text += line.text + '\n';
        return text;
    });
}

} // namespace mw
