#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/Preview.h"

namespace mw {

std::optional<Imported> askImportChoice(QWidget* parent, const QByteArray& bytes, const Ambiguity& doubt,
                                        const Look& look)
{
    FormDialog dialog(parent, Text::tr("Which Maze Is Meant?"), Text::tr("Open"));
    const bool isText = !doubt.wallChoices.isEmpty();
    dialog.add(
        {}, plainLabel(isText ? Text::tr("The file does not say which characters are walls.")
                              : Text::tr("It is not clear which parts of the picture are walls. Change the value until "
                                         "the preview is right, or crop the picture to the maze and open it again.")));
    QComboBox* walls = isText ? dialog.add(Text::tr("&Wall characters"), comboBox(doubt.wallChoices)) : nullptr;
    const QSpinBox* threshold =
        isText ? nullptr : dialog.add(Text::tr("&Wall is darker than"), spinBox(1, 255, doubt.threshold));
    auto* preview = dialog.add({}, new Preview(look));
    const auto options = [=] {
        return isText ? ImportOptions{.wallCharacters = walls->currentText()}
                      : ImportOptions{.threshold = threshold->value()};
    };
    const auto update = [=] {
        preview->remake([bytes, chosen = options()](const Task&) { return importContent(bytes, chosen).level(); });
    };
    if (isText) {
        walls->setEditable(true);
        QObject::connect(walls, &QComboBox::currentTextChanged, preview, update);
    } else {
        QObject::connect(threshold, &QSpinBox::valueChanged, preview, update);
    }
    QObject::connect(preview, &Preview::usableChanged, &dialog, &FormDialog::setAcceptable);
    update();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return await(parent, Text::tr("Opening…"),
                 [bytes, chosen = options()](const Task&) { return importContent(bytes, chosen); });
}

} // namespace mw
