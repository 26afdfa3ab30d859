#include "core/base/Files.h"
#include "ui/drawing/formats/Export.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QCheckBox>
#include <QDir>

namespace mw {

std::optional<QString> exportDialog(QWidget* parent, const Document& document,
                                    const std::function<void(const QString&)>& refuseOpenFile,
                                    const AnswersShown& answersShown)
{
    const QList<Format> choices = exportFormats();
    QStringList filters;
    for (const Format& choice : choices)
        filters.append(choice.filter());
    FormDialog dialog(parent, Text::tr("Export"), Text::tr("Export…"));
    const QComboBox* format = dialog.add(Text::tr("&Format"), comboBox(filters));
    QSpinBox* size =
        dialog.add(Text::tr("Longer &side"), spinBox(0, limits::pictureSide, 0, Text::tr("To suit the maze")));
    auto* lineArt = dialog.add({}, new QCheckBox(Text::tr("&Black and white")));
    auto* solution = dialog.add({}, new QCheckBox(Text::tr("With the s&olution")));
    size->setSuffix(Text::tr(" pixels"));
    size->setSingleStep(200);
    QObject::connect(format, &QComboBox::currentIndexChanged, &dialog, [=](int index) {
        for (QWidget* field : std::initializer_list<QWidget*>{size, lineArt, solution})
            field->setEnabled(choices[index].options.has(Format::Option::Picture));
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString ending = QString('.') + choices[format->currentIndex()].ending;
    QString stem =
        document.isPack() ? document.level().name : QFileInfo(safeFileName(document.name())).completeBaseName();
    if (document.name().compare(stem + ending, Qt::CaseInsensitive) == 0)
        stem = Text::tr("%1-copy").arg(stem);
    const QString path = askSavePath(parent, Text::tr("Export"), stem + ending, {format->currentText()});
    if (path.isEmpty())
        return std::nullopt;
    refuseOpenFile(path);
    if (solution->isChecked() || document.level().isPrediction())
        answersShown({document.level()});
    const PictureOptions options{lineArt->isChecked(), solution->isChecked(), size->value(), document.position().maze};
    const auto prepared = await(parent, Text::tr("Exporting…"),
                                [=, level = document.level()](const Task&) { return Export(level, path, options); });
    if (!prepared || (prepared->needsConsent() &&
                      ask(parent, Text::tr("This format would lose:\n\n• %1").arg(prepared->losses().join("\n• ")),
                          {Text::tr("&Export Anyway"), Text::tr("Cancel")}) != 0))
        return std::nullopt;
    if (prepared->replacesAnotherFile() && !mayReplace(parent, prepared->fileBeside()))
        return std::nullopt;
    return await(parent, Text::tr("Exporting…"), [prepared, path](const Task& task) {
        prepared->write(task);
        const QString written = QDir::toNativeSeparators(path);
        if (prepared->losses().isEmpty())
            return Text::tr("Exported as %1").arg(written);
        return Text::tr("Exported as %1, without %2.").arg(written, prepared->losses().join(", "));
    });
}

} // namespace mw
