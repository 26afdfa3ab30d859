#include "core/generate/Series.h"
#include "ui/drawing/Paper.h"
#include "ui/drawing/sheets/Worksheet.h"
#include "ui/widgets/dialogs/Dialogs.h"
#include "ui/widgets/dialogs/Printing.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace mw {

void worksheetDialog(QWidget* parent, const Document& document, const AnswersShown& answersShown)
{
    enum Source { ThisLevel, Easy, Medium, Hard, Plain, WholePack };
    QStringList sources{Text::tr("This level"), Text::tr("New easy puzzles"), Text::tr("New medium puzzles"),
                        Text::tr("New hard puzzles"), Text::tr("New plain mazes")};
    if (document.isPack())
        sources.append(Text::tr("The whole pack"));
    FormDialog dialog(parent, Text::tr("Print Worksheets"), Text::tr("Preview and Print…"));
    const QComboBox* source =
        dialog.add(Text::tr("&Mazes"), comboBox(sources, document.isPack() ? WholePack : ThisLevel));
    QSpinBox* count = dialog.add(Text::tr("&How many"), spinBox(1, 1000, 30));
    QSpinBox* seed =
        dialog.add(Text::tr("&First seed"), spinBox(0, 2'000'000'000, QRandomGenerator::global()->bounded(10'000)));
    const auto* title = dialog.add(Text::tr("&Title"), new QLineEdit(document.pack().title));
    QSpinBox* perPage = dialog.add(Text::tr("On each pa&ge"), spinBox(1, 6, 1));
    QComboBox* paper = dialog.add(Text::tr("&Paper"), comboBox({Text::tr("A4"), Text::tr("Letter")},
                                                               localPaper().id() == QPageSize::Letter ? 1 : 0));
    auto* answers = dialog.add({}, new QCheckBox(Text::tr("&Answer pages at the end")));
    answers->setEnabled(std::ranges::none_of(document.pack().levels, &Level::isStudentCopy));
    const auto generates = [source] {
        return source->currentIndex() != ThisLevel && source->currentIndex() != WholePack;
    };
    QPushButton* newSeed = dialog.addButton(Text::tr("&New Seed"),
                                            [seed] { seed->setValue(QRandomGenerator::global()->bounded(10'000)); });
    const auto enableFields = [=] {
        newSeed->setEnabled(generates());
        count->setEnabled(generates());
        seed->setEnabled(generates());
    };
    QObject::connect(source, &QComboBox::currentIndexChanged, &dialog, enableFields);
    enableFields();

    const auto makeSheet = [&](const QString& path) {
        Recipe recipe{.rooms = {12, 12}, .seed = static_cast<std::uint64_t>(seed->value())};
        if (generates() && source->currentIndex() != Plain) {
            recipe.puzzle = static_cast<Difficulty>(source->currentIndex() - Easy);
            recipe.rooms = roomsFor(*recipe.puzzle);
        }
        const SheetOptions options{title->text(), paper->currentIndex() == 1 ? QPageSize::Letter : QPageSize::A4,
                                   perPage->value(), answers->isChecked()};
        const QList<Level> levels =
            source->currentIndex() == WholePack ? document.pack().levels : QList{document.level()};
        if (options.answers && !generates())
            answersShown(levels);
        return await(parent, Text::tr("Making the sheets…"),
                     [=, total = generates() ? count->value() : 0](const Task& task) {
                         Worksheet sheet(total > 0 ? generateSet(recipe, total, task) : levels, options, task);
                         if (!path.isEmpty() && !task.stopped())
                             sheet.writePdf(path);
                         return sheet;
                     });
    };
    dialog.addButton(Text::tr("&Save as PDF…"), [&] {
        if (const QString path = askSavePath(&dialog, Text::tr("Save Worksheets"), Text::tr("worksheets") + ".pdf",
                                             {Text::tr("PDF (*.pdf)")});
            !path.isEmpty() && makeSheet(path)) {
            dialog.storeFields();
            dialog.reject();
        }
    });
    dialog.rememberFields("worksheets", {{"count", count}, {"seed", seed}, {"perPage", perPage}, {"paper", paper}});
    // Closing the preview comes back here, to the same choices.
    while (dialog.exec() == QDialog::Accepted) {
        const auto sheet = makeSheet({});
        if (sheet && previewAndPrint(parent, *sheet))
            return;
    }
}

} // namespace mw
