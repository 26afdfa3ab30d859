#pragma once

#include "ui/widgets/common/Mode.h"

#include <QAction>
#include <QKeyCombination>
#include <functional>
#include <optional>

class QKeyEvent;
class QMenu;

namespace mw {

/// Everything that a menu, button or key can do, each under a stable id. Keys are Qt's own shortcuts, and an
/// action is hidden and disabled outside its mode, so one key can have a job in each.
class Actions : public QObject {
    Q_OBJECT
public:
    enum Scope : std::uint8_t { Always, InPlay, InEdit };
    struct Entry {
        QString id;
        QString name;
        Scope scope = Always;
        QList<QKeySequence> defaults;
        QList<QKeySequence> keys;
        QAction* action = nullptr;
        std::function<bool()> enabled;
        std::function<bool()> checked;
        std::function<QString(const QString& name)> obstacle;
        QString shownObstacle;

        bool isByPosition = false;
        bool leavesGesture = false;

        Entry& when(std::function<bool()> condition);
        /// Where `reason` gives any words for the action's name, it is disabled, and its tooltip has them.
        Entry& unless(std::function<QString(const QString& name)> reason);
        Entry& ticked(std::function<bool()> condition);
        /// Its default letters mean the keys in those places on a US keyboard, whatever they type.
        Entry& goesByPosition();
        /// It runs without `aboutToRun`, so that a stroke or a paste that is under way goes on.
        Entry& keepsGesture();
        QString plainName() const;
        QString keysText() const
        {
            return QKeySequence::listToString(keys, QKeySequence::NativeText).replace("; ", tr(" or "));
        }
    };

    explicit Actions(QWidget& window);

    /// `keys` are parted by spaces. An Error from `run` is announced by `refused`.
    Entry& add(QMenu* menu, Scope scope, const QString& id, const QString& name, const QString& keys,
               std::function<void()> run);
    /// The menu is on show only in that mode.
    void keepToMode(QMenu* menu, Mode mode);
    void remove(const QStringList& ids);
    QAction* operator[](const QString& id) { return entry(id).action; }
    Entry& entry(const QString& id);
    const std::list<Entry>& entries() const { return m_entries; }
    void rename(const QString& id, const QString& name);
    void bind(const QString& id, const QList<QKeySequence>& keys);
    /// The names of the other actions that share a key with this one in some mode.
    QStringList conflictsOf(const Entry& entry) const;

    Mode mode() const { return m_mode; }
    void setMode(Mode mode) { m_mode = mode; }
    void refresh();
    /// In place of asking the display.
    void assumeKnownKeyCodes(bool known) { m_hasKnownKeyCodes = known; }

signals:
    void aboutToRun();
    void ran();
    void refused(const QString& message);
    void keysChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isInScope(const Entry& entry) const
    {
        return entry.scope == Always || (entry.scope == InPlay) == (m_mode == Mode::Play);
    }
    /// Where the key's place says something else than what it types: the action that it means, or null for none.
    std::optional<const Entry*> meantByPosition(const QKeyEvent& event);
    const Entry* withKey(QKeyCombination key) const;
    void applyShortcuts(const Entry& entry);
    void applyAllShortcuts();
    /// A menu has tooltips only while one of its entries has an obstacle to tell of.
    void showObstacleTips(const Entry& entry) const;
    static void label(const Entry& entry);

    QWidget& m_window;
    std::list<Entry> m_entries;
    QList<std::pair<QMenu*, Mode>> m_modeMenus;
    QVariantMap m_userKeys;
    Mode m_mode = Mode::Play;
    std::optional<bool> m_hasKnownKeyCodes; ///< Asked for at the first key.
};

} // namespace mw
