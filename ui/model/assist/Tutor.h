#pragma once

#include "core/play/Hint.h"
#include "ui/model/program/ProgramEditor.h"

namespace mw {

/// Gives hints, each a little more than the last: first the author's, then the place of a repair, and then the repair.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// What may follow on a piece of advice.
    enum class Sequel : std::uint8_t { None, TellMore, MakeChange };

    explicit Tutor(ProgramEditor& editor);

    /// Throws an Error for a refusal.
    void hint();
    /// The one that has just been described.
    void makeChange();

    QStringList authorsHintsGiven() const { return level().teaching.hints.mid(0, m_authorsHintsGiven); }

signals:
    void authorsHintsChanged();
    void advised(const QString& text, mw::Tutor::Sequel sequel);
    /// The row to look at, until the queue changes.
    void pointed(int row);
    void helped();

private:
    const Level& level() const { return m_player.game().level(); }
    void countHelp();
    void search();
    void take(const Advice& advice);
    void showPlace();

    ProgramEditor& m_editor;
    Player& m_player;
    int m_authorsHintsGiven = 0;
    std::optional<Repair> m_repair; ///< Of the game as it stands.
    bool m_isChangeTold = false;
    Job m_searching;
};

} // namespace mw
