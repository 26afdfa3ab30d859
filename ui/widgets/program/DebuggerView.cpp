#include "ui/widgets/program/DebuggerView.h"

#include "ui/widgets/common/PlainText.h"

#include <QAbstractItemView>
#include <QFrame>
#include <QHBoxLayout>
#include <QListView>
#include <QVBoxLayout>

namespace mw {
namespace {

QStringList variableTexts(const Listing& listing)
{
    const Machine& machine = *listing.machine();
    // A parameter shows only inside its own `def`.
    int def = listing.litRow();
    while (def >= 0 && listing.outline().blockAround(def) != Outline::topLevel)
        def = listing.outline().blockAround(def);
    QStringList texts;
    for (int number = 0; number < machine.variables().size(); ++number) {
        if (const Variables::Variable& variable = machine.variables()[number];
            !variable.isParameter || variable.row == def)
            texts.append(variable.name + " = " + QString::number(machine.values()[number]));
    }
    return texts;
}

QStringList callTexts(const Listing& listing)
{
    constexpr int mostCalls = 100;
    const Machine& machine = *listing.machine();
    QStringList texts;
    for (int depth = machine.callDepth(); const Machine::OpenCall& call : machine.calls(mostCalls)) {
        const Line& line = listing.program()[call.row];
        QStringList arguments;
        for (const int argument : call.arguments)
            arguments.append(QString::number(argument));
        const QString name = line.kind == LineKind::Call ? line.name() : line.callee();
        const QString called = arguments.isEmpty() ? name : name + '(' + arguments.join(", ") + ')';
        texts.append(
            Text::tr("%1. %2, from line %3").arg(QString::number(depth--), called, QString::number(call.row + 1)));
    }
    return texts;
}

} // namespace

DebuggerView::DebuggerView()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    addColumn(m_variables, Text::tr("Variables"));
    addColumn(m_calls, Text::tr("Calls, newest first"));
    hide();
}

void DebuggerView::addColumn(Column& column, const QString& title)
{
    auto* list = new QListView;
    list->setModel(&column.model);
    list->setAccessibleName(title);
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::TabFocus);
    list->setUniformItemSizes(true);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedHeight(fontMetrics().height() * 4 + 4);
    column.box = new QWidget;
    auto* stack = new QVBoxLayout(column.box);
    stack->setContentsMargins({});
    stack->setSpacing(1);
    stack->addWidget(plainLabel(title, false));
    stack->addWidget(list);
    layout()->addWidget(column.box);
}

void DebuggerView::Column::show(bool isWanted, const QStringList& texts)
{
    box->setVisible(isWanted);
    if (texts.size() != model.rowCount())
        return model.setStringList(texts);
    for (int row = 0; row < texts.size(); ++row)
        model.setData(model.index(row), texts[row]);
}

void DebuggerView::refresh(const Listing& listing)
{
    setVisible(listing.needsDebugger());
    if (isHidden())
        return;
    m_variables.show(!listing.machine()->variables().isEmpty(), variableTexts(listing));
    m_calls.show(listing.hasDefs(), callTexts(listing));
}

} // namespace mw
