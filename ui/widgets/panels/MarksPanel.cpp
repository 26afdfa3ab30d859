#include "core/base/Files.h"
#include "core/language/ProgramFile.h"
#include "core/play/Stars.h"
#include "core/teaching/Grading.h"
#include "ui/model/play/Demonstration.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/Prompts.h"
#include "ui/widgets/panels/Panels.h"
#include "ui/widgets/tabs/Workspace.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

namespace mw {
namespace {

QString failureWord(const Grade& grade)
{
    if (!grade.run)
        return grade.isMissing ? Text::tr("missing") : Text::tr("error");
    if (grade.run->outcome == Outcome::Error)
        return Text::tr("error");
    if (grade.run->outcome == Outcome::Endless)
        return Text::tr("endless");
    return grade.run->outcome == Outcome::Fell ? Text::tr("fell") : Text::tr("no win");
}

class MarksModel : public QAbstractTableModel {
public:
    explicit MarksModel(Marks shown) : marks(std::move(shown)) {}

    int rowCount(const QModelIndex&) const override { return static_cast<int>(marks.students.size()); }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(marks.levels.size()); }
    const Grade& gradeAt(const QModelIndex& index) const
    {
        return marks.grades[index.row() * marks.levels.size() + index.column()];
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Grade& grade = gradeAt(index);
        if (role == Qt::DisplayRole)
            return grade.stars > 0 ? starText(grade.stars) : failureWord(grade);
        if (role == Qt::ToolTipRole)
            return plainToolTip(grade.message);
        return role == Qt::TextAlignmentRole ? QVariant(static_cast<int>(Qt::AlignCenter)) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return orientation == Qt::Vertical ? marks.students[section] : marks.levels[section].name;
    }

    const Marks marks;
};

class MarksPanel : public QWidget {
public:
    MarksPanel(const Marks& marks, Workspace& workspace)
        : m_model(marks), m_workspace(workspace), m_homeTab(&workspace.tab().homeTab())
    {
        auto* table = new QTableView;
        table->setAccessibleName(Text::tr("Marks"));
        table->setModel(&m_model);
        table->setTabKeyNavigation(false);
        table->setSelectionMode(QAbstractItemView::SingleSelection);

        table->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance(Text::tr("missing")) + 16);
        table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        // By name alone: measuring the cells of a thousand levels would hold up the window.
        for (int column = 0; column < marks.levels.size(); ++column)
            table->setColumnWidth(column, fontMetrics().horizontalAdvance(marks.levels[column].name) + 20);
        setFocusProxy(table);
        connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarksPanel::describe);
        connect(table, &QTableView::clicked, this, &MarksPanel::replay);
        connect(table, &QTableView::activated, this, &MarksPanel::replay);
        connect(&m_opening, &Job::failed, m_note, &QLabel::setText);

        auto* strays =
            new QPushButton(Text::tr("%n note(s) on the files…", nullptr, static_cast<int>(marks.notes.size())));
        auto* save = new QPushButton(Text::tr("Save as CSV…"));
        connect(strays, &QPushButton::clicked, this, &MarksPanel::showStrays);
        connect(save, &QPushButton::clicked, this, &MarksPanel::save);

        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(6, 2, 6, 4);
        layout->setColumnStretch(0, 1);
        layout->addWidget(table, 0, 0, 1, 3);
        layout->addWidget(m_note, 1, 0);
        layout->addWidget(strays, 1, 1);
        layout->addWidget(save, 1, 2);
        strays->setHidden(marks.notes.isEmpty());
    }

private:
    void describe(const QModelIndex& index)
    {
        if (!index.isValid())
            return;
        const Grade& grade = m_model.gradeAt(index);
        m_note->setText(grade.student + ": " +
                        (grade.message.isEmpty() ? Text::tr("won in %n command(s)", nullptr, grade.run->commands)
                                                 : grade.message.left(300)));
    }

    void replay(const QModelIndex& index)
    {
        const Grade& grade = m_model.gradeAt(index);
        m_opening.cancel();
        if (!grade.run)
            return replaceReplay(nullptr);
        m_opening.start(
            [level = m_model.marks.levels[grade.level], grade](const Task&) {
                return recordingOfRun(level, readProgram(readNativeFile(grade.file, limits::programBytes), level));
            },
            [this, student = grade.student](const Recording& attempt) {
                replaceReplay(&m_workspace.openReplay(attempt, student));
            });
    }

    void replaceReplay(Tab* opened)
    {
        if (opened)
            opened->setLevelSet({m_model.marks.levels, m_origin}, m_homeTab);
        const QPointer<Tab> before = std::exchange(m_replay, opened);
        if (before && m_workspace.indexOf(before) >= 0 && before->player().isWatching())
            m_workspace.closeTab(*before);
        setFocus();
    }

    void showStrays()
    {
        FormDialog dialog(this, Text::tr("Notes on the Files"));
        auto* text = dialog.add({}, new QPlainTextEdit(m_model.marks.notes.join('\n')));
        text->setAccessibleName(dialog.windowTitle());
        text->setReadOnly(true);
        text->setMinimumWidth(560);
        dialog.exec();
    }

    void save()
    {
        const QString path =
            askSavePath(this, Text::tr("Save Marks"), Text::tr("marks") + ".csv", {Text::tr("Spreadsheet (*.csv)")});
        if (!path.isEmpty() && awaitWriting(this, [path, marks = m_model.marks] { writeFile(path, marks.toCsv()); }))
            m_note->setText(Text::tr("Saved."));
    }

    MarksModel m_model;
    Workspace& m_workspace;
    QPointer<Tab> m_homeTab;
    LevelOrigin m_origin = m_workspace.tab().levelSet().origin;
    QLabel* m_note = plainLabel(Text::tr("Click a mark to replay that attempt."));
    QPointer<Tab> m_replay;
    Job m_opening;
};

} // namespace

QWidget* makeMarksPanel(const Marks& marks, Workspace& workspace)
{
    return new MarksPanel(marks, workspace);
}

} // namespace mw
