#include "ui/widgets/dialogs/PictureFields.h"

#include "core/base/Limits.h"
#include "ui/drawing/Paper.h"
#include "ui/drawing/formats/Formats.h"

#include <QColorDialog>
#include <QListView>

namespace mw {
namespace {

constexpr const char* chosenColour = "colour";

/// Cancel gives the usual colour back.
QPushButton* colourButton()
{
    auto* button = new QPushButton(Text::tr("As usual…"));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [button] {
        const QColor colour = QColorDialog::getColor(button->property(chosenColour).value<QColor>(), button);
        QPixmap swatch(button->iconSize());
        swatch.fill(colour.isValid() ? colour : Qt::transparent);
        button->setProperty(chosenColour, colour);
        button->setIcon(swatch);
        button->setText(colour.isValid() ? colour.name() + "…" : Text::tr("As usual…"));
    });
    return button;
}

} // namespace

PictureFields::PictureFields(FormDialog& dialog)
    : m_style(dialog.add(Text::tr("S&tyle"), comboBox({Text::tr("In colour"), Text::tr("Black and white"),
                                                       Text::tr("Plain: only the walls"),
                                                       Text::tr("The edges of the walls, for a cutter")}))),
      m_solution(dialog.add({}, new QCheckBox(Text::tr("With the s&olution")))),
      m_arrows(dialog.add({}, new QCheckBox(Text::tr("With &arrows at the way in and out")))),
      m_pixels(dialog.add(Text::tr("Longer &side"), spinBox(0, limits::pictureSide, 0, Text::tr("To suit the maze")))),
      m_millimetres(dialog.add(Text::tr("Printed si&ze"),
                               spinBox(0, limits::pictureMillimetres, 0, Text::tr("To suit the maze")))),
      m_paper(
          dialog.add(Text::tr("&Paper"), comboBox(QStringList{Text::tr("The usual one here")} + commonPaperWords()))),
      m_thickness(dialog.add(Text::tr("Wall t&hickness"), spinBox(0, 60, 0, Text::tr("As usual")))),
      m_corners(dialog.add(Text::tr("&Corners"),
                           comboBox({Text::tr("To suit the cells"), Text::tr("Round"), Text::tr("Square")}))),
      m_wallColour(dialog.add(Text::tr("&Wall colour"), colourButton())),
      m_paperColour(dialog.add(Text::tr("&Background"), colourButton())),
      m_solutionColour(dialog.add(Text::tr("So&lution colour"), colourButton()))
{
    m_pixels->setSuffix(Text::tr(" pixels"));
    m_pixels->setSingleStep(200);
    m_millimetres->setSuffix(Text::tr(" mm"));
    m_millimetres->setSingleStep(10);
    m_thickness->setSuffix(Text::tr(" % of a cell"));
}

void PictureFields::enableFor(const QString& ending)
{
    const bool isPicture = heeds(ending, Format::Option::Picture);
    qobject_cast<QListView*>(m_style->view())->setRowHidden(CutLines, ending != "svg");
    if (ending != "svg" && m_style->currentIndex() == CutLines)
        m_style->setCurrentIndex(Plain);
    for (QWidget* field : std::initializer_list<QWidget*>{m_style, m_millimetres, m_thickness, m_wallColour})
        field->setEnabled(isPicture);
    for (QWidget* field : std::initializer_list<QWidget*>{m_solution, m_corners, m_paperColour})
        field->setEnabled(isPicture && m_style->currentIndex() != CutLines);
    m_arrows->setEnabled(isPicture && m_style->currentIndex() == Plain);
    m_pixels->setEnabled(isPicture && ending != "pdf" && m_millimetres->value() == 0);
    m_paper->setEnabled(ending == "pdf");
    m_solutionColour->setEnabled(m_solution->isEnabled() && m_solution->isChecked());
}

PictureOptions PictureFields::options() const
{
    if (!m_style->isEnabled())
        return {};
    const auto colourOf = [](const QPushButton* button) { return button->property(chosenColour).value<QColor>(); };
    return {.lineArt = m_style->currentIndex() == LineArt,
            .solution = m_solution->isEnabled() && m_solution->isChecked(),
            .size = m_pixels->isEnabled() ? m_pixels->value() : 0,
            .plain = m_style->currentIndex() == Plain,
            .arrows = m_arrows->isChecked(),
            .cutLines = m_style->currentIndex() == CutLines,
            .millimetres = static_cast<qreal>(m_millimetres->value()),
            .thickness = m_thickness->value() > 0 ? m_thickness->value() / 100.0 : thinWallUnits,
            .corners = static_cast<MazeStyle::Corners>(m_corners->currentIndex()),
            .wallColour = colourOf(m_wallColour),
            .paperColour = colourOf(m_paperColour),
            .solutionColour = colourOf(m_solutionColour),
            .page = commonPapers().value(m_paper->currentIndex() - 1)};
}

QMap<QString, QWidget*> PictureFields::remembered() const
{
    return {{"style", m_style}, {"arrows", m_arrows},       {"millimetres", m_millimetres},
            {"paper", m_paper}, {"thickness", m_thickness}, {"corners", m_corners}};
}

} // namespace mw
