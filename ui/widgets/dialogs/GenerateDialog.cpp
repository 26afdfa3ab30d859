#include "core/base/Limits.h"
#include "core/generate/Generator.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/Preview.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace mw {

namespace {

QLineEdit* seedField()
{
    auto* field = new QLineEdit;
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d{0,19})"), field));
    return field;
}

void reseed(QLineEdit& field)
{
    field.setText(QString::number(QRandomGenerator::global()->bounded(100'000)));
}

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
            mechanics.set(mechanic, boxes[static_cast<int>(mechanic)]->isChecked());
        return mechanics;
    }

    QList<QCheckBox*> boxes; ///< In the order of Mechanic.
};

} // namespace

std::optional<Level> contestDialog(QWidget* parent, const Look& look)
{
    FormDialog dialog(parent, Text::tr("Generate a Contest Maze"), Text::tr("Generate"));
    dialog.add({}, plainLabel(Text::tr("The maze has 16×16 cells, and keeps the rules of micromouse contests.")));
    const QCheckBox* isTrap = dialog.add({}, new QCheckBox(Text::tr("&Lead a plain flood fill far astray")));
    QLineEdit* seed = dialog.add(Text::tr("&Seed"), seedField());
    auto* preview = dialog.add({}, new Preview(look));
    const auto update = [=] {
        const Recipe recipe{.seed = seed->text().toULongLong(),
                            .contest = isTrap->isChecked() ? Contest::Trap : Contest::Legal};
        preview->remake([recipe](const Task& task) { return generate(recipe, task); });
    };
    QObject::connect(isTrap, &QCheckBox::toggled, preview, update);
    QObject::connect(seed, &QLineEdit::textChanged, preview, update);
    dialog.addButton(Text::tr("A&nother"), [seed] { reseed(*seed); });
    reseed(*seed);
    return dialog.exec() == QDialog::Accepted ? preview->awaitLevel(parent) : std::nullopt;
}

std::optional<Level> generateDialog(QWidget* parent, QSize area, const Look& look)
{
    static constexpr QSize plainRooms(16, 12);

    FormDialog dialog(parent, area.isEmpty() ? Text::tr("Generate a Maze") : Text::tr("Generate into the Selection"),
                      Text::tr("Generate"));
    QComboBox* algorithm =
        dialog.add(Text::tr("&Algorithm"),
                   comboBox({Text::tr("Backtracker: long, winding ways"), Text::tr("Kruskal: many short dead ends"),
                             Text::tr("Prim: spreads from one place"), Text::tr("Wilson: every maze is as likely"),
                             Text::tr("Eller: row by row"), Text::tr("Division: long, straight walls"),
                             Text::tr("Hunt and kill: few dead ends"), Text::tr("Growing tree: winding and branching"),
                             Text::tr("Sidewinder: an open top row"), Text::tr("Binary tree: two open sides"),
                             Text::tr("Rooms: halls and passages")}));
    QComboBox* style = dialog.add(Text::tr("Wa&lls"), comboBox({Text::tr("Thin lines"), Text::tr("Blocks")}));
    QSpinBox* width = dialog.add(Text::tr("Rooms acr&oss"), spinBox(1, limits::side, plainRooms.width()));
    QSpinBox* height = dialog.add(Text::tr("Rooms &down"), spinBox(1, limits::side, plainRooms.height()));
    QSpinBox* braid = dialog.add(Text::tr("Dead ends o&pened"), spinBox(0, 100, 0));
    QComboBox* puzzle =
        dialog.add(Text::tr("Pu&zzle"),
                   comboBox({Text::tr("None: only walls"), Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard")}));
    const MechanicBoxes* mechanics = dialog.add(Text::tr("With"), new MechanicBoxes);
    const auto suggestedRooms = [mechanics](int puzzleIndex) {
        return puzzleIndex > 0 ? roomsFor(static_cast<Difficulty>(puzzleIndex - 1), mechanics->chosen()) : plainRooms;
    };
    QLineEdit* seed = dialog.add(Text::tr("&Seed"), seedField());
    auto* shape = dialog.add(Text::tr("S&hape"), new QPushButton(Text::tr("Rectangle…")));
    auto* preview = dialog.add({}, new Preview(look));
    braid->setSuffix(" %");
    shape->setAutoDefault(false);
    shape->setToolTip(Text::tr("Choose a picture whose dark part the maze fills; Cancel gives the rectangle"));

    width->setEnabled(area.isEmpty());
    height->setEnabled(area.isEmpty());

    dialog.rememberFields("generate", {{"algorithm", algorithm},
                                       {"style", style},
                                       {"braid", braid},
                                       {"puzzle", puzzle},
                                       {"width", width},
                                       {"height", height}});

    QImage mask;
    const auto update = [&] {
        Recipe recipe{static_cast<Algorithm>(algorithm->currentIndex()),
                      {width->value(), height->value()},
                      seed->text().toULongLong(),
                      static_cast<WallStyle>(style->currentIndex()),
                      braid->value()};
        if (!area.isEmpty()) {
            recipe.rooms =
                recipe.style == WallStyle::Blocks ? QSize((area.width() - 1) / 2, (area.height() - 1) / 2) : area;
            const QSignalBlocker quietWidth(width);
            const QSignalBlocker quietHeight(height);
            width->setValue(recipe.rooms.width());
            height->setValue(recipe.rooms.height());
        }
        if (puzzle->currentIndex() > 0)
            recipe.puzzle = static_cast<Difficulty>(puzzle->currentIndex() - 1);
        recipe.mechanics = mechanics->chosen();
        preview->remake([recipe, mask](const Task& task) {
            Recipe shaped = recipe;
            shaped.mask = mask.isNull() ? QByteArray() : maskOf(mask, recipe.rooms);
            return generate(shaped, task);
        });
    };

    QSize suggested = suggestedRooms(puzzle->currentIndex());
    const auto suggestSize = [&] {
        const bool isUsersOwnSize = suggested != QSize(width->value(), height->value());
        suggested = suggestedRooms(puzzle->currentIndex());
        if (isUsersOwnSize)
            return;
        width->setValue(suggested.width());
        height->setValue(suggested.height());
    };
    QObject::connect(puzzle, &QComboBox::currentIndexChanged, preview, [&](int index) {
        for (QCheckBox* box : mechanics->boxes)
            box->setChecked(box->isChecked() && index > 0);
        suggestSize();
    });
    for (const QCheckBox* box : mechanics->boxes) {
        QObject::connect(box, &QCheckBox::clicked, preview, [&] {
            puzzle->setCurrentIndex(std::max(puzzle->currentIndex(), 1));
            suggestSize();
            update();
        });
    }
    for (const QComboBox* box : {algorithm, style, puzzle})
        QObject::connect(box, &QComboBox::currentIndexChanged, preview, update);
    for (const QSpinBox* box : {width, height, braid})
        QObject::connect(box, &QSpinBox::valueChanged, preview, update);
    QObject::connect(seed, &QLineEdit::textChanged, preview, update);
    QObject::connect(shape, &QPushButton::clicked, preview, [&] {
        const QString path = askOpenPath(&dialog, Text::tr("Choose a Mask Picture"));
        mask = {};
        const bool chosen = !path.isEmpty() && attempt(&dialog, [&] { mask = readPicture(path); });
        if (chosen && area.isEmpty() &&
            QSize(width->value(), height->value()) == suggestedRooms(puzzle->currentIndex())) {
            Recipe usual{.rooms = suggestedRooms(puzzle->currentIndex())};
            if (puzzle->currentIndex() > 0)
                usual.puzzle = static_cast<Difficulty>(puzzle->currentIndex() - 1);
            const QSize rooms = roomsInProportion(usual, mask.size());
            width->setValue(rooms.width());
            height->setValue(rooms.height());
        }
        shape->setText((chosen ? plainCaption(QFileInfo(path).fileName()) : Text::tr("Rectangle")) + "…");
        update();
    });
    QObject::connect(preview, &Preview::usableChanged, &dialog, &FormDialog::setAcceptable);
    dialog.addButton(Text::tr("A&nother"), [seed] { reseed(*seed); });
    reseed(*seed);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    return preview->awaitLevel(parent);
}

} // namespace mw
