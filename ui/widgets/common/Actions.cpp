#include "ui/widgets/common/Actions.h"

#include "core/base/Memory.h"
#include "ui/widgets/common/KeyPositions.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>

namespace mw {
namespace {

bool belongsToWidget(QWidget* widget, const QKeyEvent& event)
{
    const int key = event.key();
    const bool isPlain = !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) &&
                         (key < Qt::Key_F1 || key > Qt::Key_F35);
    const bool navigates = (key >= Qt::Key_Home && key <= Qt::Key_PageDown) || key == Qt::Key_Return ||
                           key == Qt::Key_Enter || key == Qt::Key_Space;
    const auto* line = qobject_cast<QLineEdit*>(widget);
    const auto* text = qobject_cast<QPlainTextEdit*>(widget);
    if (line || text || qobject_cast<QAbstractSpinBox*>(widget)) {
        if (event.matches(QKeySequence::Undo))
            return (line && line->isModified() && line->isUndoAvailable()) ||
                   (text && text->document()->isUndoAvailable());
        return isPlain || navigates || key == Qt::Key_Backspace || event.matches(QKeySequence::Copy) ||
               event.matches(QKeySequence::Cut) || event.matches(QKeySequence::Paste) ||
               event.matches(QKeySequence::SelectAll);
    }
    if (!widget->property(sharesKeys).toBool())
        return navigates && isPlain;
    return qobject_cast<QAbstractItemView*>(widget) && isPlain &&
           (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Home || key == Qt::Key_End);
}

} // namespace

Actions::Entry& Actions::Entry::when(std::function<bool()> condition)
{
    enabled = std::move(condition);
    return *this;
}

Actions::Entry& Actions::Entry::ticked(std::function<bool()> condition)
{
    action->setCheckable(true);
    checked = std::move(condition);
    return *this;
}

Actions::Actions(QWidget& window) : m_window(window)
{
    QSettings settings;
    settings.beginGroup("keys");
    for (const QString& id : settings.allKeys())
        m_userKeys[id] = settings.value(id);
    qApp->installEventFilter(this);
}

Actions::Entry& Actions::add(QMenu* menu, Scope scope, const QString& id, const QString& name, const QString& keys,
                             std::function<void()> run)
{
    Entry& added = m_entries.emplace_back(Entry{id, name, scope});
    for (const QString& key : keys.split(' ', Qt::SkipEmptyParts))
        added.defaults.append(QKeySequence(key, QKeySequence::PortableText));
    added.keys = m_userKeys.contains(id) ? QKeySequence::listFromString(m_userKeys[id].toString()) : added.defaults;
    added.keys.removeAll(QKeySequence());
    added.action = new QAction(themedIcon(id.section('.', 1)), {}, this);
    added.action->setObjectName(id);
    added.action->setIconVisibleInMenu(false);
    label(added);
    connect(added.action, &QAction::triggered, this, [this, id, run = std::move(run)] {
        emit aboutToRun(id);
        if (const auto failure = failureOf([&] { withinMemory(run); }))
            emit refused(*failure);
        emit ran();
    });
    if (menu)
        menu->addAction(added.action);
    return added;
}

void Actions::removeAll(const QString& idPrefix)
{
    std::erase_if(m_entries, [&](const Entry& entry) {
        if (entry.id.startsWith(idPrefix))
            entry.action->deleteLater();
        return entry.id.startsWith(idPrefix);
    });
}

Actions::Entry& Actions::entry(const QString& id)
{
    return *std::ranges::find(m_entries, id, &Entry::id);
}

void Actions::label(const Entry& entry)
{
    const QString key = entry.keys.value(0).toString(QKeySequence::NativeText);
    entry.action->setText(key.isEmpty() ? entry.name : entry.name + '\t' + key);
    entry.action->setIconText(entry.plainName());
    entry.action->setToolTip(
        plainToolTip(key.isEmpty() ? entry.plainName() : entry.plainName() + " (" + entry.keysText() + ')'));
}

void Actions::rename(const QString& id, const QString& name)
{
    if (Entry& renamed = entry(id); std::exchange(renamed.name, name) != name)
        label(renamed);
}

void Actions::bind(const QString& id, const QList<QKeySequence>& keys)
{
    Entry& bound = entry(id);
    bound.keys = keys;
    m_userKeys[id] = QKeySequence::listToString(keys);
    if (keys == bound.defaults)
        QSettings().remove("keys/" + id);
    else
        QSettings().setValue("keys/" + id, m_userKeys[id]);
    label(bound);
    emit keysChanged();
}

QStringList Actions::conflictsOf(const Entry& entry) const
{
    QStringList names;
    for (const Entry& other : m_entries) {
        const bool meet = other.scope == entry.scope || other.scope == Always || entry.scope == Always;
        if (&other != &entry && meet &&
            std::ranges::any_of(other.keys, [&](const QKeySequence& key) { return entry.keys.contains(key); }))
            names.append(other.plainName());
    }
    return names;
}

void Actions::refresh()
{
    for (const Entry& entry : m_entries) {
        entry.action->setEnabled(isInScope(entry) && (!entry.enabled || entry.enabled()));
        if (entry.checked)
            entry.action->setChecked(entry.checked());
    }
}

const Actions::Entry* Actions::match(const QKeyEvent& event) const
{
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const auto typed = static_cast<Qt::Key>(event.key() == Qt::Key_Enter     ? Qt::Key_Return
                                            : event.key() == Qt::Key_Backtab ? Qt::Key_Tab
                                                                             : event.key());
    const Qt::Key placed = m_hasKnownKeyCodes == true ? keyByPosition(event) : Qt::Key_unknown;
    const auto find = [this](QKeyCombination key, bool byPosition) -> const Entry* {
        const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
            return isInScope(entry) && entry.keys.contains(key) &&
                   (entry.id.startsWith("command.") && entry.defaults.contains(key)) == byPosition;
        });
        return found == m_entries.end() ? nullptr : &*found;
    };
    const bool isLetter = typed >= Qt::Key_A && typed <= Qt::Key_Z;
    const bool goesByPosition = placed != Qt::Key_unknown && QChar::isLetter(static_cast<char32_t>(typed));
    const Entry* found = find(QKeyCombination(modifiers, goesByPosition ? placed : typed), true);
    if (!found)
        found = find(QKeyCombination(modifiers, typed), false);
    if (!found && !isLetter && typed < Qt::Key_Escape) // A sign may need Shift to be typed at all.
        found = find(QKeyCombination(modifiers & ~Qt::ShiftModifier, typed), false);
    if (!found && (!isLetter || find(QKeyCombination(modifiers, typed), true)))
        found = find(QKeyCombination(modifiers, placed), false);
    return found;
}

bool Actions::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    const QWidget* focus = QApplication::focusWidget();
    if (widget->window() != &m_window || (focus && widget->isAncestorOf(focus) && widget != focus) ||
        widget->inherits("QMenuBar"))
        return false;
    if (!m_hasKnownKeyCodes)
        m_hasKnownKeyCodes = hasKnownKeyCodes();
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const Entry* found = belongsToWidget(widget, key) ? nullptr : match(key);
    if (!found)
        return false;
    if (!found->enabled || found->enabled()) {
        found->action->setEnabled(true);
        found->action->trigger();
    }
    return true;
}

} // namespace mw
