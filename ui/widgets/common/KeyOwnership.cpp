#include "ui/widgets/common/KeyOwnership.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace mw {

namespace {

bool isPlain(const QKeyEvent& event)
{
    const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    return !isFunctionKey && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool navigates(int key)
{
    return (key >= Qt::Key_Home && key <= Qt::Key_PageDown) || key == Qt::Key_Return || key == Qt::Key_Enter ||
           key == Qt::Key_Space;
}

bool editsText(const QKeyEvent& event)
{
    const auto matches = [&](QKeySequence::StandardKey key) { return event.matches(key); };
    return isPlain(event) || navigates(event.key()) || event.key() == Qt::Key_Backspace ||
           std::ranges::any_of(
               std::array{QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste, QKeySequence::SelectAll},
               matches);
}

} // namespace

bool belongsToWidget(const QWidget& widget, const QKeyEvent& event)
{
    const int key = event.key();
    const auto* line = qobject_cast<const QLineEdit*>(&widget);
    const auto* text = qobject_cast<const QPlainTextEdit*>(&widget);
    if (event.matches(QKeySequence::Undo))
        return (line && line->isModified() && line->isUndoAvailable()) || (text && text->document()->isUndoAvailable());
    if (line || text || qobject_cast<const QAbstractSpinBox*>(&widget))
        return editsText(event);
    if (!isPlain(event))
        return false;
    if (qobject_cast<const QMenuBar*>(&widget))
        return true;
    if (!widget.property(sharesKeys).toBool())
        return navigates(key);
    const bool movesInList = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Home || key == Qt::Key_End;
    return movesInList && qobject_cast<const QAbstractItemView*>(&widget);
}

} // namespace mw
