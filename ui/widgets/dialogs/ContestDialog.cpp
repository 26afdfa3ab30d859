#include "core/generate/Generator.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/Preview.h"
#include "ui/widgets/dialogs/RecipeFields.h"

#include <QCheckBox>

namespace mw {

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

} // namespace mw
