#pragma once

#include "core/language/Faults.h"
#include "core/language/Remarks.h"
#include "ui/model/play/FailureWatch.h"
#include "ui/model/program/Outline.h"
#include "ui/model/program/ProgramEditor.h"

namespace mw {

/// A few words beside a line.
struct LineNote {
    enum class Kind : std::uint8_t { Badge, Remark, Trouble };

    QString text;
    Kind kind = Kind::Badge;
};

/// What every view of the program shows: the queue, or the program of the run being watched, with all that is known of
/// its lines. It copies none of them.
class Listing : public QObject {
    Q_OBJECT

public:
    Listing(ProgramEditor& editor, const FailureWatch& failures);

    ProgramEditor& editor() const { return m_editor; }
    const Program& program() const;
    const Outline& outline() const { return m_outline; }
    bool hasDefs() const { return m_hasDefs; }
    /// It goes up whenever the lines may have changed.
    int revision() const { return m_revision; }
    /// Null unless a run is on show.
    const Machine* machine() const;
    /// Whether a run is on show that has variables or calls for the debugger to list.
    bool needsDebugger() const { return machine() && (m_hasDefs || !machine()->variables().isEmpty()); }
    /// In a prediction, the program is only there to be read.
    bool isFixed() const { return m_editor.player().game().level().isPrediction(); }
    bool isEditable() const { return !m_editor.player().isLocked() && !machine() && !isFixed(); }

    /// The lines of a plain list leave it as they run. This is the first that is left.
    int firstRow() const { return m_firstRow; }
    /// While a run goes on, the row that the bot is acting out; while it waits, the row to come. Otherwise -1.
    int litRow() const { return m_litRow; }
    /// The row that has just failed or would keep the program from running, or -1.
    int troubledRow() const;
    /// Makes it the troubled row, until the program changes.
    void pointAt(int row);
    /// What would keep the program from running.
    const std::optional<Fault>& fault() const { return m_fault; }
    /// A `def` that is not called yet does not count, since it is most likely still being written.
    bool neverRuns(int row) const { return remarkOn(row) == Remark::NeverRuns; }
    LineNote noteOn(int row) const;
    /// What can be added at the caret, in the order of a palette. In direct play, that is only commands.
    const QList<Offer>& offers();
    /// For a beginner, who has not met the controls that the level allows.
    void offerOnlyCommands() { m_offersOnlyCommands = true; }
    bool offersOnlyCommands() const { return m_offersOnlyCommands || m_editor.player().isDirect(); }

signals:
    /// Anything that is shown has changed, such as the line that is lit.
    void changed();
    /// Other lines are listed, so a row may no longer mean what it did.
    void linesChanged();

private:
    void refresh();
    void study();
    void followRun();
    QString troubleText() const;
    Remark remarkOn(int row) const { return row >= 0 && row < std::ssize(m_remarks) ? m_remarks[row] : Remark::None; }

    ProgramEditor& m_editor;
    const FailureWatch& m_failures;
    Outline m_outline;
    std::vector<Remark> m_remarks;
    std::optional<Fault> m_fault;
    QHash<int, QString> m_badges;
    QList<Offer> m_offers;
    std::tuple<int, int, bool> m_offersKey{-1, 0,
                                           false}; ///< The revision, caret and way of play that they were found for.
    int m_revision = 0;
    int m_firstRow = 0;
    int m_litRow = -1;
    std::optional<int> m_hintedRow;
    bool m_offersOnlyCommands = false;
    bool m_hasDefs = false;
    bool m_isOutdated = true;
    bool m_showsDrive = false; ///< The program is that of a direct run, and not the queue.
};

} // namespace mw
