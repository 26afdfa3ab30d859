#include "core/base/Limits.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/RecipeFields.h"

namespace mw {

std::optional<Level> blankShapeDialog(QWidget* parent)
{
    FormDialog dialog(parent, Text::tr("Start with an Empty Shape"), Text::tr("Replace the Maze"));
    QComboBox* shape = dialog.add(Text::tr("Shape of &cell"), shapeBox());
    QSpinBox* width = dialog.add(Text::tr("Cells &across"), spinBox(2, limits::shapedSide, 12));
    QSpinBox* height = dialog.add(Text::tr("Cells &down"), spinBox(2, limits::shapedSide, 9));
    const auto kind = [shape] { return static_cast<ShapeKind>(shape->currentIndex()); };
    QObject::connect(shape, &QComboBox::currentIndexChanged, &dialog, [&] {
        const bool isCircle = kind() == ShapeKind::Circle;
        width->setEnabled(!isCircle);
        height->setMaximum(isCircle ? limits::rings : limits::shapedSide);
        dialog.relabel(height, isCircle ? Text::tr("&Rings") : Text::tr("Cells &down"));
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    Grid grid(kind(), {width->value(), height->value()});
    placeEnds(grid, EndPlaces::Corners);
    return Level(grid);
}

} // namespace mw
