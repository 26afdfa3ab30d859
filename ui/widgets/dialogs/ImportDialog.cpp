#include "core/base/Limits.h"
#include "ui/drawing/formats/Import.h"
#include "ui/drawing/formats/PictureImport.h"
#include "ui/model/jobs/Job.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/common/PlainText.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/SourceView.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSpinBox>

namespace mw {
namespace {

/// What the file gives when each doubt that the user has left open takes its likeliest answer.
struct Guess {
    std::optional<Imported> imported;
    QStringList doubts; ///< Or the reason why there is no maze.
    ImportOptions options;
    QList<ImportOptions> answers; ///< To the first doubt.
    QImage picture;
    QSize pictureSize;
};

Guess guessAt(const QByteArray& bytes, const ImportOptions& chosen, bool wantsPicture)
{
    constexpr int mostDoubts = 4;
    Guess guess{.options = chosen};
    for (bool isDone = false; !isDone;) {
        try {
            guess.imported = importContent(bytes, guess.options);
            isDone = true;
        } catch (const Ambiguity& doubt) {
            guess.doubts.append(capitalised(doubt.question) + '.');
            guess.answers = guess.answers.isEmpty() ? doubt.answers : guess.answers;
            isDone = doubt.answers.isEmpty() || guess.doubts.size() == mostDoubts;
            guess.options = doubt.answers.value(0);
        } catch (const Error& error) {
            guess.doubts.append(capitalised(error.message()) + '.');
            isDone = true;
        }
    }
    if (wantsPicture)
        failureOf([&] { guess.picture = pictureIn(bytes).value_or(QImage()); });
    guess.pictureSize = guess.picture.size();
    if (constexpr int mostShown = 2000; std::max(guess.picture.width(), guess.picture.height()) > mostShown)
        guess.picture = guess.picture.scaled(mostShown, mostShown, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return guess;
}

class ImportDialog : public FormDialog {
public:
    ImportDialog(QWidget* parent, QByteArray bytes)
        : FormDialog(parent, Text::tr("Is This the Maze?"), Text::tr("Open")), m_bytes(std::move(bytes))
    {
        auto* body = add({}, new QWidget);
        body->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        auto* side = new QWidget;
        side->setFixedWidth(fontMetrics().height() * 20);
        side->setLayout(m_form);
        auto* row = new QHBoxLayout(body);
        row->setContentsMargins({});
        row->addWidget(m_view, 1);
        row->addWidget(side);

        m_form->setContentsMargins(6, 0, 0, 0);
        m_form->addRow(
            plainLabel(Text::tr("The pink walls are what was read. Correct them here if they do not match the file.")));
        addWallFields();
        addTools();
        m_doubts->setObjectName("hints");
        m_form->addRow(m_doubts);
        m_form->addRow(m_other);
        m_form->addRow(m_notes);
        m_other->setAutoDefault(false);
        m_other->hide();
        connect(m_other, &QPushButton::clicked, this, [this] {
            m_answer = (m_answer + 1) % m_answers.size();
            m_chosen = m_answers[m_answer];
            reread();
        });
        connect(&m_reading, &Job::failed, m_notes, &QLabel::setText);
        resize(screen()->availableSize().boundedTo({1200, 800}) * 0.85);
        reread();
    }

    const std::optional<Imported>& imported() const { return m_guess.imported; }

private:
    template <class Field>
    Field* addField(const QString& label, Field* field)
    {
        m_form->addRow(label, field);
        field->setAccessibleName(withoutMnemonic(label));
        return field;
    }

    void addWallFields()
    {
        m_walls = addField(Text::tr("&Walls are"), comboBox({}));
        m_walls->setEditable(true);
        m_walls->setCompleter(nullptr);
        m_shade = addField(Text::tr("&Walls are"), comboBox({Text::tr("The dark parts"), Text::tr("The light parts")}));
        m_threshold = addField(Text::tr("&Dark is below"), spinBox(0, 255, 0, Text::tr("Automatic")));
        m_across = addField(Text::tr("Cells &across"), spinBox(1, limits::side, 1));
        m_down = addField(Text::tr("Cells dow&n"), spinBox(1, limits::side, 1));
        showFieldsFor(false);

        connect(m_walls, &QComboBox::editTextChanged, this,
                [this](const QString& text) { changeMaze([&] { m_chosen.walls = text; }); });
        connect(m_shade, &QComboBox::activated, this, [this](int index) {
            changeMaze([&] { m_chosen.walls = index == 0 ? ImportOptions::darkWalls : ImportOptions::lightWalls; });
        });
        connect(m_threshold, &QSpinBox::valueChanged, this, [this](int grey) {
            changeMaze([&] { m_chosen.threshold = grey > 0 ? std::optional(grey) : std::nullopt; });
        });
        for (QSpinBox* box : {m_across, m_down}) {
            box->setKeyboardTracking(false);
            connect(box, &QSpinBox::valueChanged, this,
                    [this] { changeMaze([&] { m_chosen.cells = QSize(m_across->value(), m_down->value()); }); });
        }
    }

    void addTools()
    {
        auto* tools = new QButtonGroup(this);
        for (const QString& words :
             {Text::tr("Click the &start"), Text::tr("Click the &goal"), Text::tr("Drag to &crop")}) {
            auto* button = new QRadioButton(words);
            tools->addButton(button, static_cast<int>(tools->buttons().size()));
            m_form->addRow(button);
        }
        connect(tools, &QButtonGroup::idToggled, this,
                [this, tools] { m_view->setTool(static_cast<SourceView::Tool>(tools->checkedId())); });
        tools->button(0)->setChecked(true);

        connect(m_view, &SourceView::cellClicked, this, [this, tools](QPoint cell) {
            const bool isStart = tools->checkedId() == 0;
            // The other end stays where it is shown, unless this one takes its place.
            const auto endAt = [&](Tile end) {
                return m_guess.imported ? m_guess.imported->level().grid().find(end) : std::nullopt;
            };
            const bool swaps = endAt(isStart ? Tile::Goal : Tile::Start) == cell;
            if (swaps)
                (isStart ? m_chosen.to : m_chosen.from) = endAt(isStart ? Tile::Start : Tile::Goal);
            (isStart ? m_chosen.from : m_chosen.to) = cell;
            tools->button(1)->setChecked(true);
            reread();
        });
        connect(m_view, &SourceView::cropped, this, [this](QRect area) {
            changeMaze([&] {
                m_chosen.crop = area.isEmpty() ? std::nullopt : std::optional(area);
                m_chosen.cells.reset();
            });
        });
        addButton(Text::tr("&Reset"), [this] { changeMaze([&] { m_chosen = {.wantsTokens = true}; }); });
    }

    void showFieldsFor(bool isPicture)
    {
        m_form->setRowVisible(m_walls, !isPicture);
        for (QWidget* field : std::initializer_list<QWidget*>{m_shade, m_threshold, m_across, m_down})
            m_form->setRowVisible(field, isPicture);
    }

    /// Ends that were clicked in one maze mean nothing in another.
    void changeMaze(const std::function<void()>& change)
    {
        if (m_isShowing)
            return;
        change();
        m_chosen.from = m_chosen.to = std::nullopt;
        reread();
    }

    void reread()
    {
        setAcceptable(false);

        m_reading.start([bytes = m_bytes, chosen = m_chosen,
                         wantsPicture = !m_hasPicture](const Task&) { return guessAt(bytes, chosen, wantsPicture); },
                        [this](const Guess& guess) { showGuess(guess); });
    }

    void showGuess(const Guess& guess)
    {
        const QScopedValueRollback showing(m_isShowing, true);
        m_guess = guess;
        if (!guess.picture.isNull()) {
            m_hasPicture = true;
            m_view->setPicture(guess.picture, guess.pictureSize);
            showFieldsFor(true);
        }
        const Imported shown = guess.imported.value_or(Imported{.pack = {.levels = {Level()}}});
        m_view->setReading(shown.level().grid(), shown.tracing);
        m_view->setCrop(guess.options.crop);
        m_doubts->setText(guess.doubts.join('\n'));
        m_doubts->setVisible(!guess.doubts.isEmpty());
        m_notes->setText(shown.notes.join(' ').left(600));

        if (!guess.answers.isEmpty()) {
            m_answers = guess.answers;
            m_answer = 0;
        }
        m_other->setVisible(m_answers.size() > 1);
        for (const ImportOptions& answer : guess.answers) {
            if (!answer.walls.isEmpty() && m_walls->findText(answer.walls) < 0)
                m_walls->addItem(answer.walls);
        }
        if (!m_walls->hasFocus() || m_chosen.walls.isEmpty() != m_walls->currentText().isEmpty())
            m_walls->setEditText(guess.options.walls);
        m_walls->lineEdit()->setPlaceholderText(Text::tr("Automatic"));
        m_shade->setCurrentIndex(shown.tracing.hasLightWalls ? 1 : 0);
        m_threshold->setValue(m_chosen.threshold.value_or(0));
        if (guess.imported) {
            m_across->setValue(shown.level().grid().width());
            m_down->setValue(shown.level().grid().height());
        }
        setAcceptable(guess.imported.has_value());
    }

    const QByteArray m_bytes;
    ImportOptions m_chosen{.wantsTokens = true};
    Guess m_guess;
    QList<ImportOptions> m_answers;
    qsizetype m_answer = 0;
    bool m_hasPicture = false;
    bool m_isShowing = false;
    SourceView* m_view = new SourceView;
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_walls = nullptr;
    QComboBox* m_shade = nullptr;
    QSpinBox* m_threshold = nullptr;
    QSpinBox* m_across = nullptr;
    QSpinBox* m_down = nullptr;
    QLabel* m_doubts = plainLabel();
    QPushButton* m_other = new QPushButton(Text::tr("Show the &Other Reading"));
    QLabel* m_notes = plainLabel();
    Job m_reading;
};

} // namespace

std::optional<Imported> importDialog(QWidget* parent, const QByteArray& bytes)
{
    ImportDialog dialog(parent, bytes);
    return dialog.exec() == QDialog::Accepted ? dialog.imported() : std::nullopt;
}

} // namespace mw
