#include "ui/widgets/common/Actions.h"

#include "core/base/Memory.h"
#include "ui/widgets/common/KeyOwnership.h"
#include "ui/widgets/common/KeyPositions.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/common/Theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QKeySequence>
#include <QMenu>
#include <QSettings>

namespace mw {
namespace {

bool shareAMode(const Actions::Entry& one, const Actions::Entry& other)
{
    return one.scope == other.scope || one.scope == Actions::Always || other.scope == Actions::Always;
}

bool isPositional(const Actions::Entry* entry, QKeyCombination key)
{
    return entry && entry->isByPosition && entry->defaults.contains(key);
}

} // namespace

QString Actions::Entry::plainName() const
{
    return withoutMnemonic(name).remove(u'…');
}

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

Actions::Entry& Actions::Entry::goesByPosition()
{
    isByPosition = true;
    return *this;
}

Actions::Entry& Actions::Entry::keepsGesture()
{
    leavesGesture = true;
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
    if (added.keys == added.defaults)
        applyShortcuts(added);
    else
        applyAllShortcuts();
    m_window.addAction(added.action);
    connect(added.action, &QAction::triggered, this, [this, id, run = std::move(run)] {
        if (!entry(id).leavesGesture)
            emit aboutToRun();
        if (const auto failure = failureOf([&] { withinMemory(run); }))
            emit refused(*failure);
        emit ran();
    });
    if (menu)
        menu->addAction(added.action);
    return added;
}

void Actions::keepToMode(QMenu* menu, Mode mode)
{
    m_modeMenus.append({menu, mode});
}

void Actions::remove(const QStringList& ids)
{
    for (const QString& id : ids) {
        QAction* action = entry(id).action;
        action->setEnabled(false);
        action->deleteLater(); // It may be the one that is running.
    }
    std::erase_if(m_entries, [&](const Entry& entry) { return ids.contains(entry.id); });
    if (!ids.isEmpty())
        applyAllShortcuts();
}

void Actions::applyShortcuts(const Entry& entry)
{
    QList<QKeySequence> keys = entry.keys;
    // Qt fires neither of two shortcuts that clash. A key that the user chose beats a default, which may be newer than
    // their choice; otherwise the earlier action keeps it.
    bool isEarlier = true;
    for (const Entry& other : m_entries) {
        isEarlier = isEarlier && &other != &entry;
        if (&other == &entry || !shareAMode(other, entry))
            continue;
        keys.removeIf([&](const QKeySequence& key) {
            if (!other.keys.contains(key))
                return false;
            return other.defaults.contains(key) == entry.defaults.contains(key) ? isEarlier
                                                                                : entry.defaults.contains(key);
        });
    }
    for (const QKeySequence& key : QList(keys)) {
        if (key[0].key() == Qt::Key_Return)
            keys.append(QKeyCombination(key[0].keyboardModifiers(), Qt::Key_Enter));
    }
    entry.action->setShortcuts(keys);
}

void Actions::applyAllShortcuts()
{
    for (const Entry& entry : m_entries)
        applyShortcuts(entry);
}

Actions::Entry& Actions::entry(const QString& id)
{
    return *std::ranges::find(m_entries, id, &Entry::id);
}

void Actions::label(const Entry& entry)
{
    entry.action->setText(entry.name);
    entry.action->setIconText(entry.plainName());
    if (!entry.shownObstacle.isEmpty())
        return entry.action->setToolTip(plainToolTip(entry.shownObstacle + '.'));
    entry.action->setToolTip(
        plainToolTip(entry.keys.isEmpty() ? entry.plainName() : entry.plainName() + " (" + entry.keysText() + ')'));
}

void Actions::rename(const QString& id, const QString& name)
{
    Entry& renamed = entry(id);
    if (renamed.name == name)
        return;
    renamed.name = name;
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
    applyAllShortcuts();
    emit keysChanged();
}

QStringList Actions::conflictsOf(const Entry& entry) const
{
    QStringList names;
    for (const Entry& other : m_entries) {
        if (&other != &entry && shareAMode(entry, other) &&
            std::ranges::any_of(other.keys, [&](const QKeySequence& key) { return entry.keys.contains(key); }))
            names.append(other.plainName());
    }
    return names;
}

Actions::Entry& Actions::Entry::unless(std::function<QString(const QString&)> reason)
{
    obstacle = std::move(reason);
    return *this;
}

void Actions::showObstacleTips(const Entry& entry) const
{
    for (QObject* owner : entry.action->associatedObjects()) {
        auto* menu = qobject_cast<QMenu*>(owner);
        const auto isHinderedInMenu = [menu](const Entry& other) {
            return !other.shownObstacle.isEmpty() && menu->actions().contains(other.action);
        };
        if (menu)
            menu->setToolTipsVisible(std::ranges::any_of(m_entries, isHinderedInMenu));
    }
}

void Actions::refresh()
{
    for (const auto& [menu, mode] : std::as_const(m_modeMenus))
        menu->menuAction()->setVisible(mode == m_mode);
    for (Entry& entry : m_entries) {
        const QString obstacle = entry.obstacle && isInScope(entry) ? entry.obstacle(entry.plainName()) : QString();
        if (obstacle != entry.shownObstacle) {
            entry.shownObstacle = obstacle;
            label(entry);
            showObstacleTips(entry);
        }
        entry.action->setVisible(isInScope(entry));
        entry.action->setEnabled(isInScope(entry) && obstacle.isEmpty() && (!entry.enabled || entry.enabled()));
        if (entry.checked)
            entry.action->setChecked(entry.checked());
    }
}

const Actions::Entry* Actions::withKey(QKeyCombination key) const
{
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return isInScope(entry) && entry.keys.contains(key); });
    return found == m_entries.end() ? nullptr : &*found;
}

std::optional<const Actions::Entry*> Actions::meantByPosition(const QKeyEvent& event)
{
    const auto typedKey = static_cast<Qt::Key>(event.key());
    const Qt::Key placedKey = keyByPosition(event);
    if (placedKey == Qt::Key_unknown || placedKey == typedKey)
        return std::nullopt;
    if (!m_hasKnownKeyCodes)
        m_hasKnownKeyCodes = hasKnownKeyCodes();
    if (!*m_hasKnownKeyCodes)
        return std::nullopt;

    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const QKeyCombination typed(modifiers, typedKey);
    const QKeyCombination placed(modifiers, placedKey);
    const bool isLetter = QChar::isLetter(static_cast<char32_t>(typedKey));
    const Entry* byPlace = withKey(placed);
    if (isPositional(byPlace, placed))
        return isLetter ? std::optional(byPlace) : std::nullopt;
    // That letter's command lies elsewhere on this keyboard.
    if (isPositional(withKey(typed), typed))
        return byPlace;
    // A sign may need Shift to be typed at all.
    const bool hasOwnAction =
        withKey(typed) || (!isLetter && withKey(QKeyCombination(modifiers & ~Qt::ShiftModifier, typedKey)));
    const bool isLatinLetter = typedKey >= Qt::Key_A && typedKey <= Qt::Key_Z;
    return byPlace && !hasOwnAction && !isLatinLetter ? std::optional(byPlace) : std::nullopt;
}

bool Actions::eventFilter(QObject* watched, QEvent* event)
{
    const bool offersShortcut = event->type() == QEvent::ShortcutOverride;
    if ((!offersShortcut && event->type() != QEvent::KeyPress) || !watched->isWidgetType())
        return false;
    const auto* widget = static_cast<QWidget*>(watched);
    if (widget->window() != &m_window)
        return false;
    const QWidget* focus = QApplication::focusWidget();
    const bool wasPassedOn = focus && widget != focus && widget->isAncestorOf(focus);
    if (wasPassedOn)
        return false;

    const auto& key = static_cast<const QKeyEvent&>(*event);
    const bool isWidgets = belongsToWidget(*widget, key);
    const std::optional<const Entry*> meant = isWidgets ? std::nullopt : meantByPosition(key);
    if (offersShortcut) {
        if (!isWidgets)
            refresh();
        // Accepting it keeps the shortcuts out, and has the key come again as a press.
        event->setAccepted(isWidgets || meant.has_value());
        return true;
    }
    if (meant && *meant)
        (*meant)->action->trigger();
    return meant.has_value();
}

} // namespace mw
