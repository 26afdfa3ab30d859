#include "core/base/Limits.h"
#include "ui/drawing/Stencils.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/Preview.h"
#include "ui/widgets/dialogs/RecipeFields.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QSettings>

namespace mw {

namespace {

constexpr QSize plainRooms(16, 12);

class MechanicBoxes : public QWidget {
public:
    MechanicBoxes()
    {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        for (const QString& name :
             {Text::tr("One-ways"), Text::tr("Ice"), Text::tr("Portals"), Text::tr("Crates"), Text::tr("Levers")}) {
            boxes.append(new QCheckBox(name));
            row->addWidget(boxes.back());
        }
    }

    Mechanics chosen() const
    {
        Mechanics mechanics;
        for (const Mechanic mechanic : mechanicNames.values())
            mechanics.set(mechanic, boxOf(mechanic)->isChecked() && boxOf(mechanic)->isEnabled());
        return mechanics;
    }

    QCheckBox* boxOf(Mechanic mechanic) const { return boxes[static_cast<int>(mechanic)]; }

    QList<QCheckBox*> boxes; ///< In the order of Mechanic.
};

class GenerateDialog : public FormDialog {
public:
    GenerateDialog(QWidget* parent, QSize area, const Look& look)
        : FormDialog(parent, area.isEmpty() ? Text::tr("Generate a Maze") : Text::tr("Generate into the Selection"),
                     Text::tr("Generate")),
          m_area(area), m_preview(new Preview(look))
    {
        addBeside(m_preview);
        m_braid->setSuffix(" %");
        m_weave->setSuffix(" %");
        m_words->setPlaceholderText(Text::tr("For an outline of words"));
        m_braid->setToolTip(Text::tr("Each dead end that is opened makes a loop, and so another way round."));
        m_weave->setToolTip(Text::tr("At a crossing, one passage goes over another."));
        m_words->setMaxLength(limits::outlineLetters);
        m_rating->setToolTip(Text::tr("From 1 to 10. Each point means about twice as much wandering."));
        rememberFields("generate", {{"shape", m_shape},
                                    {"algorithm", m_algorithm},
                                    {"style", m_style},
                                    {"braid", m_braid},
                                    {"weave", m_weave},
                                    {"ends", m_ends},
                                    {"puzzle", m_puzzle},
                                    {"width", m_width},
                                    {"height", m_height}});
        if (!area.isEmpty())
            m_shape->setCurrentIndex(0);
        m_suggested = QSettings().contains("generate/width") ? suggestedRooms() : plainRooms;
        m_sizedFor = {shape(), NoOutline};
        connect(this, &QDialog::accepted, this, &GenerateDialog::forgetSuggestedSize);

        connect(m_outline, &QComboBox::activated, this, &GenerateDialog::choosePicture);
        connect(m_puzzle, &QComboBox::currentIndexChanged, this, [this](int index) {
            for (QCheckBox* box : std::as_const(m_mechanics->boxes))
                box->setChecked(box->isChecked() && index > 0);
        });
        for (const QCheckBox* box : std::as_const(m_mechanics->boxes)) {
            connect(box, &QCheckBox::clicked, this, [this] {
                m_puzzle->setCurrentIndex(std::max(m_puzzle->currentIndex(), 1));
                refresh();
            });
        }
        onAnyChange([this] { refresh(); });
        connect(m_preview, &Preview::usableChanged, this, &FormDialog::setAcceptable);
        addButton(Text::tr("A&nother"), [this] { reseed(*m_seed); });
        reseed(*m_seed);
    }

    std::optional<Level> ask() { return exec() == Accepted ? m_preview->awaitLevel(parentWidget()) : std::nullopt; }

private:
    enum OutlineChoice : std::uint8_t { NoOutline, Words, Picture, FirstBuiltIn };

    static QComboBox* outlineBox()
    {
        QComboBox* box = comboBox({Text::tr("None"), Text::tr("Words"), Text::tr("The dark part of a picture…")});
        for (const QString& word : outlineWords())
            box->addItem(capitalised(word));
        return box;
    }

    ShapeKind shape() const { return static_cast<ShapeKind>(m_shape->currentIndex()); }
    QSize rooms() const
    {
        return {shape() == ShapeKind::Circle ? m_height->value() : m_width->value(), m_height->value()};
    }

    std::optional<Difficulty> puzzle() const
    {
        return m_puzzle->currentIndex() > 0 ? std::optional(static_cast<Difficulty>(m_puzzle->currentIndex() - 1))
                                            : std::nullopt;
    }

    /// Nothing, too, until there are words that can be drawn.
    std::optional<Stencil> stencil() const
    {
        const int choice = m_outline->currentIndex();
        std::optional<Stencil> chosen;
        if (choice >= FirstBuiltIn)
            chosen = builtInOutline(outlineNames()[choice - FirstBuiltIn]);
        else if (choice == Picture && !m_picture.isNull())
            chosen = pictureStencil(m_picture);
        else if (choice == Words)
            failureOf([&] { chosen = textStencil(m_words->text()); });
        return chosen;
    }

    void choosePicture(int choice)
    {
        if (choice != Picture)
            return;
        const QString path = askOpenPath(this, Text::tr("Choose a Picture for the Outline"));
        m_picture = {};
        if (path.isEmpty() || !attempt(this, [&] { m_picture = readPicture(path); }))
            m_outline->setCurrentIndex(NoOutline);
        refresh();
    }

    QSize suggestedRooms() const
    {
        const std::optional<Difficulty> difficulty = puzzle();
        const std::optional<Stencil> outline = stencil();
        const QSizeF usual = difficulty ? roomsFor(*difficulty, m_mechanics->chosen()) : plainRooms;
        if (outline)
            return roomsCovering(shape(), difficulty ? outline->extent.scaled(usual, Qt::KeepAspectRatioByExpanding)
                                                     : outline->extent);
        return roomsCovering(shape(), usual);
    }

    /// Only a size that the user has set is theirs to find again.
    void forgetSuggestedSize() const
    {
        if (m_suggested != QSize(m_width->value(), m_height->value()))
            return;
        QSettings().remove("generate/width");
        QSettings().remove("generate/height");
    }

    /// The size follows the other choices until the user has set one, and again when they choose another shape or
    /// outline.
    void settleSize()
    {
        const QSize suggested = suggestedRooms();
        const std::pair sizedFor(shape(), m_outline->currentIndex());
        const bool isUsersOwn = m_suggested != QSize(m_width->value(), m_height->value()) && m_sizedFor == sizedFor;
        m_suggested = suggested;
        m_sizedFor = sizedFor;
        QSize size = isUsersOwn ? QSize(m_width->value(), m_height->value()) : suggested;
        if (!m_area.isEmpty())
            size = m_style->currentIndex() == static_cast<int>(WallStyle::Blocks)
                       ? QSize((m_area.width() - 1) / 2, (m_area.height() - 1) / 2)
                       : m_area;
        const QSignalBlocker quietWidth(m_width);
        const QSignalBlocker quietHeight(m_height);
        m_width->setValue(size.width());
        m_height->setValue(size.height());
    }

    void enableFields()
    {
        const bool isSquare = shape() == ShapeKind::Square;
        offerAlgorithms(*m_algorithm, isSquare);
        for (QWidget* field :
             std::initializer_list<QWidget*>{m_style, m_weave, m_mechanics->boxOf(Mechanic::OneWays),
                                             m_mechanics->boxOf(Mechanic::Ice), m_mechanics->boxOf(Mechanic::Crates)}) {
            field->setEnabled(isSquare);
            field->setToolTip(isSquare ? QString() : Text::tr("This needs squares."));
        }
        m_shape->setEnabled(m_area.isEmpty());
        m_words->setEnabled(m_outline->currentIndex() == Words);
        m_rating->setEnabled(!puzzle());
        const bool hasOwnSize = m_area.isEmpty() && !aimsAtRating();
        m_width->setEnabled(hasOwnSize && shape() != ShapeKind::Circle);
        m_height->setEnabled(hasOwnSize);
        // Between blocks, the walls take cells too.
        const bool countsRooms = isSquare && m_style->currentIndex() == static_cast<int>(WallStyle::Blocks);
        const QString down = countsRooms ? Text::tr("Rooms &down") : Text::tr("Cells &down");
        relabel(m_width, countsRooms ? Text::tr("Rooms &across") : Text::tr("Cells &across"));
        relabel(m_height, shape() == ShapeKind::Circle ? Text::tr("&Rings") : down);
    }

    bool aimsAtRating() const { return m_rating->value() > 0 && !puzzle(); }

    void refresh()
    {
        enableFields();
        settleSize();
        const bool isSquare = shape() == ShapeKind::Square;
        const Recipe recipe{.algorithm = static_cast<Algorithm>(m_algorithm->currentIndex()),
                            .rooms = rooms(),
                            .seed = m_seed->text().toULongLong(),
                            .style = isSquare ? static_cast<WallStyle>(m_style->currentIndex()) : WallStyle::Lines,
                            .braidPercent = m_braid->value(),
                            .shape = shape(),
                            .stencil = stencil(),
                            .weavePercent = isSquare ? m_weave->value() : 0,
                            .ends = static_cast<EndPlaces>(m_ends->currentIndex()),
                            .rating = aimsAtRating() ? std::optional<double>(m_rating->value()) : std::nullopt,
                            .sizeFollowsRating = m_area.isEmpty(),
                            .puzzle = puzzle(),
                            .mechanics = m_mechanics->chosen()};
        const QString words = m_outline->currentIndex() == Words ? m_words->text().trimmed() : QString();
        const auto fault = words.isEmpty() || recipe.stencil ? std::nullopt : failureOf([&] { textStencil(words); });
        m_preview->remake([recipe, fault](const Task& task) {
            if (fault)
                throw Error(*fault);
            return generate(recipe, task);
        });
    }

    QSize m_area;
    Preview* m_preview;
    QLabel* m_shapeHeading = addHeading(Text::tr("Shape and size"));
    QComboBox* m_shape = add(Text::tr("Shape of &cell"), shapeBox());
    QSpinBox* m_width = add(Text::tr("Cells &across"), spinBox(1, limits::side, plainRooms.width()));
    QSpinBox* m_height = add(Text::tr("Cells &down"), spinBox(1, limits::side, plainRooms.height()));
    QComboBox* m_outline = add(Text::tr("O&utline"), outlineBox());
    QLineEdit* m_words = add(Text::tr("&Words"), new QLineEdit);
    QComboBox* m_style = add(Text::tr("Wa&lls"), comboBox({Text::tr("Thin lines"), Text::tr("Blocks")}));
    QLabel* m_waysHeading = addHeading(Text::tr("Passages"));
    QComboBox* m_algorithm = add(Text::tr("Alg&orithm"), algorithmBox());
    QSpinBox* m_rating = add(Text::tr("D&ifficulty"), spinBox(0, 10, 0, Text::tr("Whatever the size gives")));
    QSpinBox* m_braid = add(Text::tr("Dead ends o&pened"), spinBox(0, 100, 0));
    QSpinBox* m_weave = add(Text::tr("Crossin&gs"), spinBox(0, 100, 0));
    QComboBox* m_ends = add(Text::tr("Star&t and goal"),
                            comboBox({Text::tr("In their usual places"), Text::tr("Far apart, on the outline"),
                                      Text::tr("As far apart as can be"), Text::tr("At the left and the right")}));
    QLineEdit* m_seed = add(Text::tr("&Seed"), seedField());
    QLabel* m_itemsHeading = addHeading(Text::tr("Keys, gems and other items"));
    QComboBox* m_puzzle =
        add(Text::tr("Pu&zzle"),
            comboBox({Text::tr("None: only walls"), Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard")}));
    MechanicBoxes* m_mechanics = add(Text::tr("Also with"), new MechanicBoxes);

    QImage m_picture;
    QSize m_suggested;
    std::pair<ShapeKind, int> m_sizedFor; ///< With the choice of outline.
};

} // namespace

std::optional<Level> generateDialog(QWidget* parent, QSize area, const Look& look)
{
    return GenerateDialog(parent, area, look).ask();
}

} // namespace mw
