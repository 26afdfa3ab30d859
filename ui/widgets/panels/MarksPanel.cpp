#include "core/base/Files.h"
#include "core/language/ProgramFile.h"
#include "core/play/Stars.h"
#include "core/teaching/Grading.h"
#include "ui/model/play/Demonstration.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/Prompts.h"
#include "ui/widgets/common/RoughRuler.h"
#include "ui/widgets/panels/MarksTables.h"
#include "ui/widgets/panels/Panels.h"
#include "ui/widgets/tabs/Workspace.h"

#include <QAbstractItemView>
#include <QAbstractTableModel>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QThreadPool>
#include <QVBoxLayout>

namespace mw {
namespace {

QList<int> headingWidths(const QAbstractTableModel& table, const QFontMetrics& metrics)
{
    RoughRuler ruler(metrics);
    QList<int> widths;
    for (int column = 0; column < table.columnCount(); ++column)
        widths.append(ruler.widthOf(table.headerData(column, Qt::Horizontal).toString() + "   M"));
    return widths;
}

/// The headings of up to a thousand levels. Qt would lay out two hundred of them each time that it asks for the size.
class LevelHeader : public QHeaderView {
public:
    LevelHeader(QList<int> widths, Qt::Orientation orientation) : QHeaderView(orientation), m_widths(std::move(widths))
    {
        setSectionsClickable(true);
        setHighlightSections(true);
    }

    QSize sizeHint() const override
    {
        const auto widest = static_cast<int>(std::ranges::max_element(m_widths) - m_widths.begin());
        return count() == 0 ? QSize() : sectionSizeFromContents(widest);
    }

    void fitColumns()
    {
        for (int level = 0; level < count(); ++level)
            resizeSection(level, m_widths[level]);
    }

private:
    QList<int> m_widths;
};

QTableView* tableOf(QAbstractTableModel& model, LevelHeader* levels, const QString& name)
{
    auto* table = new QTableView;
    if (levels->orientation() == Qt::Horizontal)
        table->setHorizontalHeader(levels);
    else
        table->setVerticalHeader(levels);
    table->setAccessibleName(name);
    table->setModel(&model);
    table->setTabKeyNavigation(false);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    return table;
}

class MarksPanel : public QWidget {
public:
    MarksPanel(const Marks& marks, Workspace& workspace)
        : m_marks(marks), m_workspace(workspace), m_homeTab(&workspace.tab().homeTab())
    {
        const QList<int> widths = headingWidths(m_students, fontMetrics());
        auto* columns = new LevelHeader(widths, Qt::Horizontal);
        QTableView* table = tableOf(m_students, columns, Text::tr("Marks"));
        table->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance(Text::tr("help same close")) +
                                                         12);
        table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2 + 6);
        QTableView* summary = tableOf(m_levels, new LevelHeader(widths, Qt::Vertical), Text::tr("Marks by level"));
        summary->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(Text::tr("One edit away")) +
                                                           20);
        summary->horizontalHeader()->setStretchLastSection(true);
        auto* pages = new QTabWidget;
        pages->setDocumentMode(true);
        pages->addTab(table, Text::tr("By Student"));
        pages->addTab(summary, Text::tr("By Level"));
        columns->fitColumns(); // By heading alone: measuring the cells of a thousand levels would hold up the window.
        setFocusProxy(table);
        connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarksPanel::describe);
        connect(table, &QTableView::clicked, this, &MarksPanel::replay);
        connect(table, &QTableView::activated, this, &MarksPanel::replay);
        connect(&m_opening, &Job::failed, m_note, &QLabel::setText);

        auto* strays =
            new QPushButton(Text::tr("%n note(s) on the files…", nullptr, static_cast<int>(marks.notes.size())));
        auto* saveMarkbook = new QPushButton(Text::tr("Save the Markbook…"));
        auto* saveDetails = new QPushButton(Text::tr("Save the Details…"));
        saveMarkbook->setToolTip(Text::tr("A spreadsheet of stars, with a row for each student"));
        saveDetails->setToolTip(Text::tr("A spreadsheet with a row for each student and level"));
        connect(strays, &QPushButton::clicked, this, &MarksPanel::showStrays);
        connect(saveMarkbook, &QPushButton::clicked, this, [this] { save(Text::tr("markbook"), &Marks::toMarkbook); });
        connect(saveDetails, &QPushButton::clicked, this, [this] { save(Text::tr("marks"), &Marks::toCsv); });
        auto* buttons = new QWidget;
        auto* row = new QHBoxLayout(buttons);
        row->setContentsMargins({});
        for (QPushButton* button : {strays, saveMarkbook, saveDetails})
            row->addWidget(button);
        pages->setCornerWidget(buttons);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 2, 6, 4);
        layout->addWidget(pages, 1);
        layout->addWidget(m_note);
        strays->setHidden(marks.notes.isEmpty());
    }

    ~MarksPanel() override
    {
        // Freeing the programs and replays of a whole class takes long enough to be felt.
        QThreadPool::globalInstance()->start([grades = std::move(m_marks.grades)] {});
    }

private:
    void describe(const QModelIndex& index)
    {
        if (index.isValid())
            m_note->setText(StudentsTable::describe(m_students.gradeAt(index)));
    }

    void replay(const QModelIndex& index)
    {
        const Grade& grade = m_students.gradeAt(index);
        m_opening.cancel();
        if (!grade.replay && (!grade.run || grade.program.isEmpty()))
            return replaceReplay(nullptr);
        m_opening.start(
            [level = m_marks.levels[grade.level], grade](const Task&) {
                return grade.replay ? withoutPauses(*grade.replay) : recordingOfRun(level, grade.program);
            },
            [this, student = grade.student](const Recording& attempt) {
                replaceReplay(&m_workspace.openReplay(attempt, student));
            });
    }

    void replaceReplay(Tab* opened)
    {
        if (opened)
            opened->setLevelSet({m_marks.levels, m_origin}, m_homeTab);
        const QPointer<Tab> before = std::exchange(m_replay, opened);
        if (before && m_workspace.indexOf(before) >= 0 && before->player().isWatching())
            m_workspace.closeTab(*before);
        setFocus();
    }

    void showStrays()
    {
        FormDialog dialog(this, Text::tr("Notes on the Files"));
        auto* text = dialog.add({}, new QPlainTextEdit(m_marks.notes.join('\n')));
        text->setAccessibleName(dialog.windowTitle());
        text->setReadOnly(true);
        text->setMinimumWidth(560);
        dialog.exec();
    }

    void save(const QString& stem, QByteArray (Marks::*toTable)() const)
    {
        const QString path =
            askSavePath(this, Text::tr("Save Marks"), stem + ".csv", {Text::tr("Spreadsheet (*.csv)")});
        if (!path.isEmpty() && awaitWriting(this, [=, marks = m_marks] { writeFile(path, (marks.*toTable)()); }))
            m_note->setText(Text::tr("Saved."));
    }

    Marks m_marks;
    StudentsTable m_students{m_marks};
    LevelsTable m_levels{m_marks};
    Workspace& m_workspace;
    QPointer<Tab> m_homeTab;
    LevelOrigin m_origin = m_workspace.tab().levelSet().origin;
    QLabel* m_note =
        plainLabel(Text::tr("Click a mark to replay it. 'Help' means that the student took help, 'same' that another "
                            "has the same program, and 'close' that one edit would make it right."));
    QPointer<Tab> m_replay;
    Job m_opening;
};

} // namespace

QWidget* makeMarksPanel(const Marks& marks, Workspace& workspace)
{
    return new MarksPanel(marks, workspace);
}

} // namespace mw
