#include "core/base/Files.h"
#include "core/base/ListText.h"
#include "ui/drawing/formats/Export.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/PictureFields.h"

#include <QDir>
#include <QStandardItemModel>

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
    for (int index = 0; index < choices.size(); ++index) {
        QStandardItem* item = qobject_cast<QStandardItemModel*>(format->model())->item(index);
        item->setToolTip(choices[index].holdsAnyShape ? QString()
                                                      : lackOfSquares(document.grid(), Text::tr("This format")));
        item->setEnabled(item->toolTip().isEmpty());
    }
    PictureFields fields(dialog);
    dialog.rememberFields("export", fields.remembered());
    const auto enableFields = [&] { fields.enableFor(choices[format->currentIndex()].ending); };
    dialog.onAnyChange(enableFields);
    enableFields();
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
    PictureOptions options = fields.options();
    options.maze = document.position().maze;
    if (options.solution || document.level().isPrediction())
        answersShown({document.level()});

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
        return Text::tr("Exported as %1, without %2.").arg(written, listText(prepared->losses()));
    });
}

} // namespace mw
