#include "ui/widgets/dialogs/RecipeFields.h"

#include "ui/widgets/common/FormDialog.h"

#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QStandardItemModel>

namespace mw {

QLineEdit* seedField()
{
    auto* field = new QLineEdit;
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(\d{0,19})"), field));
    field->setToolTip(Text::tr("The same seed and the same choices always give the same maze."));
    return field;
}

void reseed(QLineEdit& field)
{
    field.setText(QString::number(QRandomGenerator::global()->bounded(100'000)));
}

QComboBox* shapeBox()
{
    return comboBox({Text::tr("Squares"), Text::tr("Hexagons"), Text::tr("Triangles"), Text::tr("Rings of a circle")});
}

QComboBox* algorithmBox()
{
    QStringList choices;
    for (const Algorithm algorithm : algorithmNames.values())
        choices.append(wordsOf(algorithm));
    return comboBox(choices);
}

void offerAlgorithms(QComboBox& box, bool hasRows)
{
    for (const Algorithm algorithm : algorithmNames.values()) {
        QStandardItem* item = qobject_cast<QStandardItemModel*>(box.model())->item(static_cast<int>(algorithm));
        item->setEnabled(hasRows || !needsRows(algorithm));
        item->setToolTip(item->isEnabled() ? QString() : Text::tr("It goes row by row, so it needs squares."));
        if (!item->isEnabled() && box.currentIndex() == item->row())
            box.setCurrentIndex(0);
    }
}

} // namespace mw
