#pragma once

#include "ui/model/settings/Settings.h"

#include <QAction>

class QKeyEvent;
class QMenu;

namespace mw {

/// Everything that a menu, button or key can do, each under a stable id, and the one place where keys are matched.
/// Qt's own shortcuts cannot go by a key's position, nor give one key a job in each mode.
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

        Entry& when(std::function<bool()> condition);
        Entry& ticked(std::function<bool()> condition);
        QString plainName() const { return QString(name).remove('&').remove(u'…'); }
        QString keysText() const
        {
            return QKeySequence::listToString(keys, QKeySequence::NativeText).replace("; ", tr(" or "));
        }
    };

    explicit Actions(QWidget& window);

    /// `keys` are parted by spaces. An Error from `run` is announced by `refused`.
    Entry& add(QMenu* menu, Scope scope, const QString& id, const QString& name, const QString& keys,
               std::function<void()> run);
    void removeAll(const QString& idPrefix);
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
    void aboutToRun(const QString& id);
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
    const Entry* match(const QKeyEvent& event) const;
    static void label(const Entry& entry);

    QWidget& m_window;
    std::list<Entry> m_entries;
    QVariantMap m_userKeys;
    Mode m_mode = Mode::Play;
    std::optional<bool> m_hasKnownKeyCodes; ///< Asked for at the first key.
};

/// Marks a widget in which the arrows, Enter and Space are the window's keys rather than its own.
inline constexpr const char* sharesKeys = "sharesKeys";

} // namespace mw
